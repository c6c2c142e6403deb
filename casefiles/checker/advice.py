"""Warnings: what can be published and played, but is probably not what its author meant."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches

from casefiles.checker.places import page_name, warning_at
from casefiles.formats.bundle import page_paths
from casefiles.formats.icons import lucide_icons
from casefiles.formats.problems import DataPath, Problem
from casefiles.rules.case import COLOURS, Card, Case, Document, Threshold
from casefiles.rules.conditions import SymbolsShowing
from casefiles.rules.lines import MAX_PLAIN_LINKS
from casefiles.rules.mentions import mentions_in
from casefiles.rules.verdicts import on_both_lists, propose
from casefiles.rules.words import fold, same_words

# A sketch of fewer cards has no use for thresholds yet.
SMALLEST_TIMED_DECK = 10


def plain_links(case: Case) -> Iterator[Problem]:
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
            yield replace(warning_at(case, ("links", index), "no-decoy", predicate, fix), card=link.cards[0])
        seen[link.colour] += 1
        if seen[link.colour] == MAX_PLAIN_LINKS + 1:
            predicate = f"is one {link.colour} link too many: in print, misses may look like matches"
            yield warning_at(case, ("links", index), "crowded-colour", predicate, "Use more colours.")


def no_evidence(case: Case) -> Iterator[Problem]:
    for index, question in enumerate(case.questions):
        if not question.proofs:
            fix = "List the cards, documents and links from which its answer can be deduced."
            yield warning_at(case, ("questions", index), "no-evidence", "lists no evidence", fix)


def judging(case: Case) -> Iterator[Problem]:
    for index, question in enumerate(case.questions):
        right, wrong = question.examples.right, question.examples.wrong
        twice = [one for one in wrong if any(same_words(one, other) for other in right)]
        for phrase in (*on_both_lists(question, case.language), *twice):
            predicate = f"lists '{phrase}' both as right and as wrong"
            yield warning_at(case, ("questions", index), "both-lists", predicate, "Take it off one list.")
        # A question without lists is left to the players on purpose.
        listed = question.accept and question.answer and not question.options
        if listed and (verdict := propose(question, question.answer, case.language)) != "right":
            predicate = f"would propose its own answer as {verdict}, not as right"
            fix = "Accept the words that the answer uses, or add it to the examples of right answers."
            yield warning_at(case, ("questions", index, "answer"), "answer-not-right", predicate, fix)


def symbols_needed(case: Case) -> dict[int, list[str]]:
    """For each locked card, the symbols that its lock names."""
    return {
        number: list(
            dict.fromkeys(
                part.symbol for one in conditions for part in one.parts() if isinstance(part, SymbolsShowing)
            )
        )
        for number, conditions in case.conditions.items()
    }


def symbols(case: Case) -> Iterator[Problem]:
    needed = {symbol for names in symbols_needed(case).values() for symbol in names}
    usual: dict[str, str] = {}
    for symbol in sorted(case.carriers, key=lambda one: (one not in needed, -len(case.carriers[one]))):
        usual.setdefault(fold(symbol), symbol)
    told = set()
    for index, card in enumerate(case.cards):
        path = ("cards", index, "symbols")
        for symbol in dict.fromkeys(card.symbols):
            if (other := usual[fold(symbol)]) != symbol:
                predicate = f"shows '{symbol}', which does not count as the symbol '{other}'"
                yield warning_at(case, path, "symbol-spelling", predicate, f"Write '{other}' everywhere.")
            elif symbol not in needed and symbol not in told:
                told.add(symbol)
                predicate = f"shows the symbol '{symbol}', which no lock uses"
                fix = "Lock a card with it, or remove it: players will wait for it to open something."
                yield warning_at(case, path, "unused-symbol", predicate, fix)
    for look in case.symbols:
        if look.name not in case.carriers:
            fix = "Put it on some cards, or check its spelling."
            yield warning_at(case, ("symbols", look.name), "unused-symbol", "is on no card", fix)
        if look.icon and look.icon not in lucide_icons():
            nearest = get_close_matches(look.icon, lucide_icons(), n=1)
            fix = f"Did you mean '{nearest[0]}'?" if nearest else "Choose one of Lucide's icons."
            predicate = f"has the icon '{look.icon}', which does not exist"
            yield warning_at(case, ("symbols", look.name, "icon"), "unknown-icon", predicate, fix)


def pictures(case: Case) -> Iterator[Problem]:
    for path, page in page_paths(case):
        if page.image and not page.alt:
            fix = "Say what the picture shows, for players who cannot see it."
            yield warning_at(case, (*path, "image"), "no-alt", "has a picture with no description", fix)
        if not page.image and any(action.at for action in page.actions):
            fix = "Add the picture, or clear the hotspot's position."
            yield warning_at(case, (*path, "actions"), "no-picture", "has a hotspot but no picture", fix)


def people(case: Case) -> Iterator[Problem]:
    named = {who for passages in case.passages.values() for who in passages}
    bearers: dict[str, set[str]] = defaultdict(set)
    for index, person in enumerate(case.cast):
        if person.id not in named:
            fix = "Name them on a page, or add an alias that the pages use."
            yield warning_at(case, ("cast", index), "unmet", "is named by no page, and can never be met", fix)
        for name in dict.fromkeys((person.name, *person.aliases)):
            if others := bearers[fold(name)] - {person.name}:
                predicate = f"shares the name '{name}' with '{min(others)}', who alone is met by it"
                yield warning_at(case, ("cast", index), "shared-name", predicate, "Leave it to one of them.")
            bearers[fold(name)].add(person.name)
    for index, card in enumerate(case.cards):
        if card.shrug and case.kinds[card.number] != "person":
            predicate = "has a shrug, but is not a person and so cannot be shown anything"
            fix = "Make its kind 'person', or remove the shrug."
            yield warning_at(case, ("cards", index, "shrug"), "idle-shrug", predicate, fix)


def _prose(case: Case) -> Iterator[tuple[DataPath, list[str]]]:
    """Every text that players read, by the part that holds it."""
    for path, page in page_paths(case):
        texts = [page.text, page.alt, *(action.label for action in page.actions)]
        if isinstance(page, Card | Document):
            texts.append(page.title)
        if isinstance(page, Card):
            texts += [page.shrug, page.unlock.label if page.unlock else ""]
        yield (*path, "text"), texts
    for index, link in enumerate(case.links):
        yield ("links", index, "conclusion"), [link.conclusion]
    for index, one in enumerate(case.questions):
        steps = (step.text for step in one.reasoning)
        yield ("questions", index), [one.text, one.answer, *one.hints, *one.options, *steps]
    yield ("ratings",), [rating.text for rating in case.ratings]


def missing_mentions(case: Case) -> Iterator[Problem]:
    for path, texts in _prose(case):
        cited = (one.target for text in texts for one in mentions_in(text) if not one.doubtful)
        for key in dict.fromkeys(cited):
            if key not in case.pages:
                predicate = f"mentions {page_name(key)}, which does not exist"
                yield warning_at(case, path, "missing-mention", predicate, "Add it, or correct the text.")


def suggested_thresholds(size: int, par: int | None = None) -> tuple[Threshold, ...]:
    """In the proportions of the usual 30 and 45, which suit 56 cards and a par of 21."""
    par = round(size * 21 / 56) if par is None else par
    first = par + max(1, round((size - par) * 9 / 35))
    second = max(first + 1, par + round((size - par) * 24 / 35))
    return Threshold(first, 5), Threshold(second, 4), Threshold(None, 3)


def idle_thresholds(case: Case, par: int | None) -> Iterator[Problem]:
    limit = case.thresholds[0].up_to
    first, second, _ = (one.up_to for one in suggested_thresholds(case.size, par))
    if limit is not None and SMALLEST_TIMED_DECK <= case.size <= limit and second and second < case.size:
        predicate = (
            f"has {case.size} cards but gives full points up to {limit}, so drawing them all costs nothing"
        )
        fix = f"Try thresholds of {first} and {second}" + ("." if par is None else f", as par is {par}.")
        yield warning_at(case, ("thresholds",), "idle-thresholds", predicate, fix)
