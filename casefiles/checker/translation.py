"""Whether a translation is the same game as its original. Only its words and pictures may differ."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from casefiles.checker.places import page_name, warning_at
from casefiles.formats.bundle import page_paths
from casefiles.formats.problems import DataPath, Problem
from casefiles.rules.case import Card, Case, Document, Lock, Question


class _Part(NamedTuple):
    path: DataPath
    # What must be equal, under the name by which an author knows it.
    traits: Mapping[str, object]


def _lock(case: Case, lock: Lock) -> object:
    """Symbols and links may be renamed, so each stands for the cards that it is on."""
    return (
        frozenset((tuple(sorted(case.carriers.get(symbol, ()))), need) for symbol, need in lock.symbols),
        frozenset(lock.cards),
        _links(case, lock.links),
        frozenset(_lock(case, one) for one in lock.any),
        bool(lock.word),
        lock.shown,
    )


def _links(case: Case, names: tuple[str, ...]) -> object:
    return frozenset(frozenset(case.link[name].cards) if name in case.link else name for name in names)


def _question(case: Case, question: Question) -> dict[str, object]:
    return {
        "evidence": {
            (frozenset(one.cards), frozenset(one.documents), _links(case, one.links))
            for one in question.proofs
        },
        "points": question.points,
        "number of hints": len(question.hints),
        "number of options": len(question.options),
        "number of steps of reasoning": len(question.reasoning),
    }


def _parts(case: Case) -> Iterator[tuple[str, _Part]]:
    whole = {
        "thresholds": case.thresholds,
        "deck size": case.deck,
        "choices": set(map(frozenset, case.only_one)),
        "cast": Counter(person.card for person in case.cast),
        "scenes": [scene.settles for scene in case.scenes],
        "ratings": sorted(rating.minimum for rating in case.ratings),
    }
    yield "case", _Part((), whole)
    for path, page in page_paths(case):
        traits: dict[str, object] = {"leads": Counter((one.kind, one.target) for one in page.actions)}
        if isinstance(page, Card):
            traits["kind"] = case.kinds[page.number]
            traits["number of symbols"] = len(page.symbols)
            traits["marks"] = sorted(page.marks)
            traits["lock"] = page.unlock and _lock(case, page.unlock)
            yield page_name(page.number), _Part(path, traits)
        elif isinstance(page, Document):
            yield page_name(page.letter), _Part(path, traits)
        elif path == ("introduction",):
            yield "introduction", _Part((*path, "actions"), traits)
    for index, link in enumerate(case.links):
        name = f"{link.colour} link between cards {min(link.cards)} and {max(link.cards)}"
        yield name, _Part(("links", index), {})
    for index, question in enumerate(case.questions):
        yield f"question {index + 1}", _Part(("questions", index), _question(case, question))


def differences(original: Case, translation: Case) -> list[Problem]:
    """Warnings, placed in the translation."""
    theirs, ours = dict(_parts(original)), dict(_parts(translation))
    found: list[tuple[DataPath, str]] = [
        ((), f"lacks the original's {name}") for name in theirs if name not in ours
    ]
    for name, part in ours.items():
        if name not in theirs:
            found.append((part.path, "is not in the original"))
        elif unlike := [trait for trait, value in part.traits.items() if value != theirs[name].traits[trait]]:
            found.append((part.path, f"differs from the original in its {', '.join(unlike)}"))
    fix = f"Make it match '{original.title}', since the two share their scores."
    return [warning_at(translation, path, "unlike-original", predicate, fix) for path, predicate in found]
