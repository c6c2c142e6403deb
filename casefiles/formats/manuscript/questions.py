"""A manuscript's questions, each with the evidence, hints and spellings that it has in the case."""

from dataclasses import replace
from difflib import SequenceMatcher

from casefiles.formats import limits
from casefiles.formats.manuscript.outline import Asked, Section, questions_in
from casefiles.formats.problems import FileError
from casefiles.formats.prose import in_format
from casefiles.rules.case import Case, Question

ALIKE = 0.7


def with_questions(case: Case, section: Section, exported: Section, notes: list[str]) -> Case:
    asked, before = questions_in(section, notes), questions_in(exported, [])
    if section.leads or section.picture:
        notes.append(f"Leads and pictures under “{section.heading}” are not read.")
    if not asked or asked == before:
        return case
    if len(asked) > limits.MAX_QUESTIONS:
        raise FileError(f"there are {len(asked):,} questions; the limit is {limits.MAX_QUESTIONS}")
    if any(len(text) > limits.MAX_TEXT for one in asked for text in one):
        raise FileError(f"a question or an answer has more than the limit of {limits.MAX_TEXT:,} characters")
    origins = _origins(asked, before)
    questions = []
    for index, one in enumerate(asked):
        was = before[origins[index]] if index in origins else Asked("", "")
        question = case.questions[origins[index]] if index in origins else Question("")
        if one.question != was.question:
            question = replace(question, text=one.question)
        if one.answer != was.answer:
            question = replace(question, answer=in_format(one.answer, case.format))
            if question.accept or question.reject or question.options:
                notes.append(f"Question {index + 1} has a new answer. Check the answers that count as right.")
        questions.append(question)
    moved = {old + 1: new + 1 for new, old in origins.items()}
    scenes = (replace(one, settles=tuple(moved[n] for n in one.settles if n in moved)) for one in case.scenes)
    return replace(case, questions=tuple(questions), scenes=tuple(scenes))


def _origins(asked: list[Asked], before: list[Asked]) -> dict[int, int]:
    """Which question each one was: by its words, then by its answer, then by its place."""

    def likeness(new: int, old: int) -> float:
        words = SequenceMatcher(None, asked[new].question[:200], before[old].question[:200]).ratio()
        same_answer = bool(asked[new].answer) and asked[new].answer == before[old].answer
        same_place = new == old and len(asked) == len(before)
        return 4 * (words == 1) + (words if words >= ALIKE else 0) + same_answer + same_place / 10

    pairs = [(likeness(new, old), new, old) for new in range(len(asked)) for old in range(len(before))]
    origins: dict[int, int] = {}
    for score, new, old in sorted(pairs, key=lambda pair: -pair[0]):
        if score and new not in origins and old not in origins.values():
            origins[new] = old
    return origins
