"""Every problem of a case that can be found without solving it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from casefiles.checker.reach import Graph
from casefiles.formats.bundle import page_paths
from casefiles.formats.problems import DataPath, Problem
from casefiles.rules.case import COLOURS, Case, PageKey
from casefiles.rules.lines import MAX_PLAIN_LINKS

PLACES = {"cards": ("card", "number"), "documents": ("document", "letter"), "links": ("link", "id")}


def problem_at(
    case: Case, path: DataPath, code: str, predicate: str, fix: str, level: str = "error"
) -> Problem:
    """A problem whose message starts with the thing at `path`: "Card 4" + " has no title."."""
    place: dict[str, Any] = {}
    section = str(path[0]) if path else ""
    if len(path) > 1 and section in PLACES:
        noun, attribute = PLACES[section]
        place[noun] = getattr(getattr(case, section)[path[1]], attribute)
        subject = f"Link '{place[noun]}'" if noun == "link" else f"{noun.title()} {place[noun]}"
    elif len(path) > 1 and section == "questions":
        place["question"] = int(path[1]) + 1
        subject = f"Question {place['question']}"
    else:
        subject = (
            f"The {section}"
            if section in ("cover", "introduction", "solution") and len(path) > 1
            else "The case"
        )
    return Problem(level, code, f"{subject} {predicate}.", fix, path, **place)


def _name(key: PageKey) -> str:
    return f"card {key}" if isinstance(key, int) else f"document {key}"


def gaps(case: Case) -> Iterator[Problem]:
    """What a draft may still lack, but a published case may not."""

    def lacks(path: DataPath, what: str) -> Problem:
        return problem_at(case, path, "invalid", f"has no {what}", "Write it.")

    if case.boxed and case.cards:
        fix = "Remove the deck size to play on screen, or the cards to play from a box."
        yield problem_at(case, ("deck",), "invalid", "has both a deck size and cards", fix)
    if not case.boxed:
        for name, page in (("introduction", case.introduction), ("solution", case.solution)):
            if not (page.text or page.image):
                yield lacks((name,), name)
        for name in ("cards", "questions"):
            if not getattr(case, name):
                yield problem_at(case, (name,), "invalid", f"has no {name}", "Add at least one.")
    for path, page in page_paths(case):
        if path[0] in PLACES:
            if not getattr(page, "title", ""):
                yield lacks((*path, "title"), "title")
            if not (page.text or page.image or case.boxed):
                yield lacks((*path, "text"), "text or picture")
        for index, action in enumerate(page.actions):
            if not action.label:
                yield lacks(
                    (*path, "actions", index, "label"), f"label on its action for {_name(action.target)}"
                )
    for index, link in enumerate(case.links):
        if not link.conclusion:
            yield lacks(("links", index, "conclusion"), "conclusion")
    for index, question in enumerate(case.questions):
        if not question.text:
            yield lacks(("questions", index, "text"), "text")
        if not (question.answer or case.boxed):
            yield lacks(("questions", index, "answer"), "answer")


def contradictions(case: Case) -> Iterator[Problem]:
    limits = [threshold.up_to for threshold in case.thresholds]
    if limits[-1] is not None:
        path: DataPath = ("thresholds", len(limits) - 1)
        yield problem_at(
            case, path, "invalid", "has an 'up_to' on its last threshold", "Leave the last one open."
        )
    for index, (limit, following) in enumerate(pairwise(limits)):
        if limit is None or (following is not None and following <= limit):
            fix = "Give each but the last an 'up_to' that is higher than the one before."
            yield problem_at(
                case,
                ("thresholds", index + (limit is not None)),
                "invalid",
                "has thresholds out of order",
                fix,
            )
    for index, question in enumerate(case.questions):
        if question.points and len(question.points) != len(limits):
            predicate = f"lists {len(question.points)} points for {len(limits)} thresholds"
            yield problem_at(
                case, ("questions", index, "points"), "invalid", predicate, "Give one for each, or none."
            )
    for index, link in enumerate(case.links):
        if link.cards[0] == link.cards[1]:
            predicate = f"joins card {link.cards[0]} to itself"
            yield problem_at(
                case, ("links", index, "cards"), "invalid", predicate, "Name two different cards."
            )


def duplicates(case: Case) -> Iterator[Problem]:
    for section, (_, attribute) in PLACES.items():
        seen = set()
        for index, item in enumerate(getattr(case, section)):
            if (name := getattr(item, attribute)) in seen:
                fix = f"Give one of them another {attribute}."
                yield problem_at(case, (section, index, attribute), "duplicate", "is used twice", fix)
            seen.add(name)


def missing_targets(case: Case) -> Iterator[Problem]:
    def missing(
        path: DataPath, where: str, pages: Sequence[PageKey], links: Sequence[str] = ()
    ) -> Iterator[Problem]:
        names = [_name(key) for key in pages if key not in case.pages]
        for name in names + [f"link '{link}'" for link in links if link not in case.link]:
            predicate = f"{where} {name}, which does not exist"
            yield problem_at(case, path, "missing-target", predicate, f"Add {name}, or name another.")

    for path, page in page_paths(case):
        for index, action in enumerate(page.actions):
            yield from missing((*path, "actions", index), "has an action for", [action.target])
    for index, card in enumerate(case.cards):
        if lock := card.unlock:
            yield from missing(("cards", index, "unlock"), "has a lock that needs", lock.cards, lock.links)
            for symbol in (symbol for symbol, _ in lock.symbols if symbol not in case.carriers):
                predicate = f"has a lock that needs the symbol '{symbol}', which no card shows"
                fix = "Put the symbol on some cards, or check its spelling."
                yield problem_at(case, ("cards", index, "unlock"), "missing-target", predicate, fix)
    for index, link in enumerate(case.links):
        yield from missing(("links", index, "cards"), "joins", link.cards)
    for index, question in enumerate(case.questions):
        for one in question.evidence:
            pages: list[PageKey] = [*one.cards, *one.documents]
            yield from missing(("questions", index, "evidence"), "lists as evidence", pages, one.links)


def unreachable(case: Case) -> Iterator[Problem]:
    if case.boxed:
        return
    graph = Graph(case)
    held = graph.explore(graph.pages).held
    keys: list[tuple[DataPath, PageKey]] = [
        (("documents", i), one.letter) for i, one in enumerate(case.documents)
    ]
    keys += [(("cards", i), card.number) for i, card in enumerate(case.cards)]
    for path, key in keys:
        if key in held:
            continue
        sources = case.pointers.get(key, ())
        if not sources and key not in case.locks:
            cause, fix = "no action leads to it", "Add an action for it to a page that can be reached."
        elif sources and held.isdisjoint(sources):
            cause = f"it is offered only by {', '.join(map(_name, sources[:5]))}, which cannot be reached"
            fix = "Mend that first, or add an action for it to a page that can be reached."
        else:
            cause, fix = (
                "its lock can never be met",
                "Ask for less, or make what the lock needs reachable without it.",
            )
        yield problem_at(case, path, "unreachable", f"can never be revealed: {cause}", fix)


def weaknesses(case: Case) -> Iterator[Problem]:
    showing: dict[str, set[int]] = {colour: set() for colour in COLOURS}
    for card in case.cards:
        for colour in card.marks:
            showing[colour].add(card.number)
    for link in case.links:
        showing[link.colour].update(link.cards)
    seen = dict.fromkeys(COLOURS, 0)
    for index, link in enumerate(case.links):
        if showing[link.colour] == set(link.cards):
            predicate = (
                f"is given away: no card but {link.cards[0]} and {link.cards[1]} has a {link.colour} line"
            )
            fix = f"Add a {link.colour} mark to the other cards that players would compare."
            problem = problem_at(case, ("links", index), "no-decoy", predicate, fix, "warning")
            yield replace(problem, card=link.cards[0])
        seen[link.colour] += 1
        if seen[link.colour] == MAX_PLAIN_LINKS + 1:
            predicate = f"is one {link.colour} link too many: in print, misses may look like matches"
            yield problem_at(
                case, ("links", index), "crowded-colour", predicate, "Use more colours.", "warning"
            )
    for index, question in enumerate(case.questions):
        if not question.evidence and not case.boxed:
            fix = "List the cards, documents and links from which its answer can be deduced."
            yield problem_at(case, ("questions", index), "no-evidence", "lists no evidence", fix, "warning")
