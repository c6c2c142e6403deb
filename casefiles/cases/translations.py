"""A translation beside its original: whether it has the same structure, and what has changed since."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from casefiles.cases import models
from casefiles.cases.bulk import Writes
from casefiles.cases.draft_reader import OWN_PAGES
from casefiles.cases.recent import current_content
from casefiles.cases.stories import original_of, readable_original, why_unlinked
from casefiles.checker.translation import differences
from casefiles.formats.problems import Problem
from casefiles.rules.case import Case, Page, Question
from casefiles.rules.stored import case_from_stored

DETAILS, CAST = "details", "cast"
# The texts on one of the admin's pages, by the name of each one's field.
Texts = dict[str, str]


class Original(NamedTuple):
    text: str
    language: str
    # What it said when the translator last saved this page; None if it has not changed.
    was: str | None


def structure_problems(draft: models.Case, case: Case) -> list[Problem]:
    """It may follow the original's draft or its published edition, since either can be ahead of it."""
    original = original_of(draft)
    if original is None:
        return []
    if original.published and not differences(case_from_stored(original.published.data), case):
        return []
    theirs = current_content(original).case
    # With a card or a question more or fewer it is another game, and must not share the original's scores.
    same_parts = theirs.pages.keys() == case.pages.keys() and len(theirs.questions) == len(case.questions)
    return [one if same_parts else replace(one, level="error") for one in differences(theirs, case)]


def link_warnings(draft: models.Case) -> list[Problem]:
    reason = why_unlinked(draft, draft.translation_of) if draft.translation_of else ""
    if not reason or draft.is_translation:
        return []
    message = "This translation is not linked to its original, so it has a place and scores of its own."
    return [Problem("warning", "unlinked", message, reason, ("translation_of",))]


def originals(draft: models.Case, page: str) -> dict[str, Original]:
    if (original := readable_original(draft)) is None:
        return {}
    now = texts_of(current_content(original).case).get(page, {})
    seen = draft.translated_from.filter(page=page).values_list("texts", flat=True).first() or now
    return {
        name: Original(text, original.language, None if seen.get(name, "") == text else seen.get(name, ""))
        for name, text in now.items()
        if text or seen.get(name)
    }


def changed_pages(draft: models.Case) -> list[str]:
    """Those whose original has changed since the translator last saved them."""
    if (original := readable_original(draft)) is None:
        return []
    seen = dict(draft.translated_from.values_list("page", "texts"))
    return [
        page
        for page, texts in texts_of(current_content(original).case).items()
        if seen.get(page, texts) != texts
    ]


def note_original(draft: models.Case, saved_page: str = "") -> None:
    """Remember how the original reads on the page just saved, and on each that has no record yet."""
    if (original := readable_original(draft)) is None:
        return
    pages = texts_of(current_content(original).case)
    if saved_page:
        draft.translated_from.filter(page=saved_page).delete()
    known = set(draft.translated_from.values_list("page", flat=True))
    if new := [page for page in pages if page not in known]:
        records, writes = (
            [{"case_id": draft.pk, "page": page, "texts": pages[page]} for page in new],
            Writes(),
        )
        writes.insert(models.TranslatedFrom, records, skip_duplicates=True)
        writes.run()


def texts_of(case: Case) -> dict[str, Texts]:
    pages = {key: _page_texts(case.pages[key], f"{key}_") for key in OWN_PAGES}
    pages["solution"] |= _rows("scenes", ({"text": one.text, "alt": one.alt} for one in case.scenes))
    pages[DETAILS] = {"title": case.title, "series": case.series, "content_note": case.content_note}
    pages[DETAILS] |= _rows("ratings", ({"text": one.text} for one in case.ratings))
    people = ({"name": one.name, "role": one.role, "aliases": ", ".join(one.aliases)} for one in case.cast)
    pages[CAST] = _rows("cast", people)
    for card in case.cards:
        pages[f"card {card.number}"] = {
            "title": card.title,
            **_page_texts(card),
            "symbols": "\n".join(card.symbols),
            "shrug": card.shrug,
            "unlock_label": card.unlock.label if card.unlock else "",
            "unlock_words": ", ".join(card.unlock.word) if card.unlock else "",
        }
    pages |= {f"document {one.letter}": {"title": one.title, **_page_texts(one)} for one in case.documents}
    pages |= {f"link {link.id}": {"conclusion": link.conclusion} for link in case.links}
    pages |= {f"question {n}": dict(_question_texts(one)) for n, one in enumerate(case.questions, 1)}
    return pages


def _page_texts(page: Page, prefix: str = "") -> Texts:
    labels = _rows("actions", ({"label": action.label} for action in page.actions))
    return {f"{prefix}text": page.text, f"{prefix}alt": page.alt, **labels}


def _question_texts(question: Question) -> Iterator[tuple[str, str]]:
    yield from {"text": question.text, "answer": question.answer}.items()
    lists = {
        "accept": tuple(", ".join(line) for line in question.accept),
        "reject": question.reject,
        "hints": question.hints,
        "options": question.options,
        "right_examples": question.examples.right,
        "wrong_examples": question.examples.wrong,
    }
    yield from ((name, "\n".join(lines)) for name, lines in lists.items())
    yield from _rows("reasoning", ({"text": step.text} for step in question.reasoning)).items()


def _rows(prefix: str, rows: Iterable[Texts]) -> Texts:
    return {f"{prefix}-{index}-{name}": text for index, row in enumerate(rows) for name, text in row.items()}
