"""Every problem of a case that can be found without solving it."""

import time
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from casefiles.checker import advice
from casefiles.checker.choices import Games
from casefiles.checker.par import TIME_LIMIT
from casefiles.checker.places import PLACES, lacks, page_name, problem_at
from casefiles.checker.variants import checks_for
from casefiles.formats.bundle import page_paths
from casefiles.formats.problems import DataPath, Problem
from casefiles.rules.case import Case, PageKey
from casefiles.rules.words import same_words


def gaps(case: Case) -> Iterator[Problem]:
    """What a draft may still lack, but a published case may not."""
    yield from checks_for(case).gaps(case)
    for path, page in page_paths(case):
        if path[0] in PLACES and not getattr(page, "title", ""):
            yield lacks(case, (*path, "title"), "title")
        if "scenes" in path and not (page.text or page.image):
            yield lacks(case, (*path, "text"), "text or picture")
        for index, action in enumerate(page.actions):
            if not action.label:
                what = f"label on its action for {page_name(action.target)}"
                yield lacks(case, (*path, "actions", index, "label"), what)
    for index, link in enumerate(case.links):
        if not link.conclusion:
            yield lacks(case, ("links", index, "conclusion"), "conclusion")
    for index, question in enumerate(case.questions):
        if not question.text:
            yield lacks(case, ("questions", index, "text"), "text")
        for place, step in enumerate(question.reasoning):
            if not step.text:
                what = f"text in step {place + 1} of its reasoning"
                yield lacks(case, ("questions", index, "reasoning", place), what)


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
    yield from _bad_options(case)
    yield from _bad_confrontations(case)
    yield from _bad_choices(case)


def _bad_options(case: Case) -> Iterator[Problem]:
    for index, question in enumerate(case.questions):
        path, options = ("questions", index, "options"), question.options
        if len(options) == 1:
            yield problem_at(case, path, "invalid", "has only one option", "Give two or more, or none.")
        if "" in options:
            yield problem_at(case, path, "invalid", "has an empty option", "Write it, or remove it.")
        if alike := next((pair for pair in combinations(options, 2) if same_words(*pair)), None):
            predicate = f"has options that read the same: '{alike[0]}' and '{alike[1]}'"
            yield problem_at(case, path, "invalid", predicate, "Let them differ in a letter or a digit.")
        if options and question.answer and question.answer not in options:
            predicate = "has an answer that is not one of its options"
            fix = "Make the answer the right option, word for word."
            yield problem_at(case, ("questions", index, "answer"), "invalid", predicate, fix)


def _bad_confrontations(case: Case) -> Iterator[Problem]:
    for index, card in enumerate(case.cards):
        if not (shown := card.unlock and card.unlock.shown):
            continue
        path = ("cards", index, "unlock", "shown")
        if shown.card == shown.to:
            predicate = f"has a lock that needs card {shown.to} shown to itself"
            yield problem_at(case, path, "invalid", predicate, "Name two different cards.")
        elif case.kinds.get(shown.to, "person") != "person":
            predicate = f"has a lock that needs a card shown to card {shown.to}, which is not a person"
            fix = f"Make the kind of card {shown.to} 'person', or name another."
            yield problem_at(case, path, "invalid", predicate, fix)


def _bad_choices(case: Case) -> Iterator[Problem]:
    seen = set()
    for index, group in enumerate(case.only_one):
        path = ("only_one", index)
        if len(group) < 2:
            predicate = f"has a choice with nothing in it but card {group[0]}"
            yield problem_at(case, path, "invalid", predicate, "Name the cards that it closes.")
        for number in group:
            if number in seen:
                predicate = f"lists card {number} twice among its choices"
                yield problem_at(case, path, "invalid", predicate, "A card is in one choice at most.")
            seen.add(number)


def duplicates(case: Case) -> Iterator[Problem]:
    for section, (_, attribute) in PLACES.items():
        seen = set()
        for index, item in enumerate(getattr(case, section)):
            if (name := getattr(item, attribute)) in seen:
                fix = f"Give one of them another {attribute}."
                yield problem_at(case, (section, index, attribute), "duplicate", "is used twice", fix)
            seen.add(name)
    people = [person.id for person in case.cast]
    for index, who in enumerate(people):
        if who in people[:index]:
            yield problem_at(case, ("cast", index), "duplicate", "is listed twice", "Keep one of them.")
    settled = set()
    for index, scene in enumerate(case.scenes):
        for number in scene.settles:
            if number in settled:
                predicate, fix = f"settles question {number} again", "Let one scene settle it."
                yield problem_at(case, ("solution", "scenes", index, "settles"), "duplicate", predicate, fix)
            settled.add(number)


def missing_targets(case: Case) -> Iterator[Problem]:
    def missing(
        path: DataPath, where: str, pages: Sequence[PageKey], links: Sequence[str] = ()
    ) -> Iterator[Problem]:
        names = [page_name(key) for key in pages if key not in case.pages]
        for name in names + [f"link '{link}'" for link in links if link not in case.link]:
            predicate = f"{where} {name}, which does not exist"
            yield problem_at(case, path, "missing-target", predicate, f"Add {name}, or name another.")

    for path, page in page_paths(case):
        for index, action in enumerate(page.actions):
            yield from missing((*path, "actions", index), "has an action for", [action.target])
    symbols = advice.symbols_needed(case)
    for index, card in enumerate(case.cards):
        if lock := card.unlock:
            path = ("cards", index, "unlock")
            for part in (lock, *lock.any):
                yield from missing(
                    path, "has a lock that needs", (*part.cards, *(part.shown or ())), part.links
                )
            for symbol in (one for one in symbols[card.number] if one not in case.carriers):
                predicate = f"has a lock that needs the symbol '{symbol}', which no card shows"
                fix = "Put the symbol on some cards, or check its spelling."
                yield problem_at(case, path, "missing-target", predicate, fix)
    for index, link in enumerate(case.links):
        yield from missing(("links", index, "cards"), "joins", link.cards)
    for index, question in enumerate(case.questions):
        for one in question.evidence:
            pages: list[PageKey] = [*one.cards, *one.documents]
            yield from missing(("questions", index, "evidence"), "lists as evidence", pages, one.links)
        for place, step in enumerate(question.reasoning):
            path = ("questions", index, "reasoning", place)
            yield from missing(path, "rests its reasoning on", (*step.cards, *step.documents), step.links)
    for index, group in enumerate(case.only_one):
        yield from missing(("only_one", index), "has a choice of", group)
    for index, person in enumerate(case.cast):
        if person.card is not None:
            yield from missing(("cast", index, "card"), "has their portrait on", [person.card])
    for index, scene in enumerate(case.scenes):
        for number in (one for one in scene.settles if not 1 <= one <= len(case.questions)):
            predicate, fix = f"settles question {number}, which does not exist", "Questions count from 1."
            yield problem_at(case, ("solution", "scenes", index, "settles"), "missing-target", predicate, fix)


def unreachable(case: Case) -> Iterator[Problem]:
    return checks_for(case).unreachable(Games(case, time.monotonic() + TIME_LIMIT))


def weaknesses(case: Case) -> Iterator[Problem]:
    yield from advice.plain_links(case)
    yield from checks_for(case).weaknesses(case)
    yield from advice.judging(case)
    yield from advice.symbols(case)
    yield from advice.pictures(case)
    yield from advice.people(case)
