"""Problems that name the part of the case which they are about."""

from typing import Any

from casefiles.formats.problems import DataPath, Problem
from casefiles.rules.case import Case, PageKey

PLACES = {"cards": ("card", "number"), "documents": ("document", "letter"), "links": ("link", "id")}


def problem_at(
    case: Case, path: DataPath, code: str, predicate: str, fix: str, level: str = "error"
) -> Problem:
    """A problem whose message starts with the thing at `path`: "Card 4" + " has no title."."""
    place: dict[str, Any] = {}
    subject = "The case"
    match path:
        case str(section), int(index), *_ if section in PLACES:
            noun, attribute = PLACES[section]
            place[noun] = getattr(getattr(case, section)[index], attribute)
            subject = f"Link '{place[noun]}'" if noun == "link" else f"{noun.title()} {place[noun]}"
        case "questions", int(index), *_:
            place["question"] = index + 1
            subject = f"Question {index + 1}"
        case "cast", int(index), *_:
            subject = f"'{case.cast[index].name}', in the cast,"
        case "symbols", str(name), *_:
            subject = f"The symbol '{name}'"
        case "solution", "scenes", int(index), *_:
            # The solution's own text is scene 1, as in manuscripts and on paper.
            subject = f"Scene {index + 2} of the solution"
        case ("cover" | "introduction" | "solution") as section, _, *_:
            subject = f"The {section}"
    return Problem(level, code, f"{subject} {predicate}.", fix, path, **place)


def warning_at(case: Case, path: DataPath, code: str, predicate: str, fix: str) -> Problem:
    return problem_at(case, path, code, predicate, fix, "warning")


def lacks(case: Case, path: DataPath, what: str) -> Problem:
    return problem_at(case, path, "invalid", f"has no {what}", "Write it.")


def page_name(key: PageKey) -> str:
    return f"card {key}" if isinstance(key, int) else f"document {key}"


def card_paths(case: Case) -> dict[int, DataPath]:
    return {card.number: ("cards", index) for index, card in enumerate(case.cards)}
