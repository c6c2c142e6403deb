"""Leads, the file of pages read so far, and the cards to compare."""

from functools import lru_cache
from typing import NamedTuple

from casefiles.cases.faces import markdown
from casefiles.play.deck import Deck
from casefiles.play.regions.parts import Part, Region, Regions, part
from casefiles.play.snapshot import SeatView, Snapshot
from casefiles.rules import leads
from casefiles.rules.case import INTRODUCTION, SOLUTION, PageKey
from casefiles.rules.visible import FIRST, LOCKED, Lead, LeadGroup, lead_groups
from casefiles.rules.words import fold


class Hand(NamedTuple):
    """What a seat can do with a lead."""

    draws: bool
    votes: bool
    reads_all: bool
    is_table: bool
    # The language of the leads' labels.
    language: str


def hand_of(game: Snapshot, seat: SeatView) -> Hand:
    playing = not game.state.finished
    return Hand(
        playing and game.may_draw(seat),
        playing and not seat.is_table,
        game.solution_open,
        seat.is_table,
        game.case.language,
    )


class Entries(NamedTuple):
    """A page's place in each list, as (element id, part)."""

    file: tuple[str, Part]
    choice: tuple[str, Part]
    option: tuple[str, Part]


class Index(dict[PageKey, Entries]):
    """An edition's entries, each made when first needed, so that a long game's lists cost next to nothing."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck

    def __missing__(self, key: PageKey) -> Entries:
        face = self.deck.face(key)
        self[key] = entries = Entries(
            (f"file-{key}", part("file_entry", face=face, pinned=False)),
            (f"choice-{key}", part("compare_choice", face=face)),
            (f"option-{key}", part("note_option", face=face)),
        )
        return entries


index_of = lru_cache(maxsize=64)(Index)


def readable_pages(game: Snapshot) -> list[PageKey]:
    """Newest first, and after the end the unread ones too."""
    return list(filter(game.may_read, [*reversed(game.state.revealed), INTRODUCTION, *unread_pages(game)]))


def unread_pages(game: Snapshot) -> list[PageKey]:
    if not game.solution_open:
        return []
    pages: list[PageKey] = [*game.case.document, *sorted(game.case.card)]
    return [SOLUTION, *(key for key in pages if key not in game.state.held)]


def regions(game: Snapshot, hand: Hand) -> Regions:
    if "lists" not in game.memo:
        game.memo["lists"] = _lists(game)
    return {"leads": _leads(game, hand), **game.memo["lists"]}


@lru_cache(maxsize=16_384)
def _lead_group(deck: Deck, group: LeadGroup, hand: Hand) -> tuple[str, Part]:
    face = None if group.source in (FIRST, LOCKED) else deck.face(group.source)
    return f"leads-{group.source}", part(
        "lead_group", source=group.source, face=face, leads=group.leads, hand=hand
    )


def _groups(game: Snapshot) -> list[LeadGroup]:
    if "groups" not in game.memo:
        game.memo["groups"] = [] if game.state.finished else lead_groups(game.case, game.state)
    return game.memo["groups"]


def leads_by_target(game: Snapshot) -> dict[PageKey, Lead]:
    return {lead.target: lead for group in _groups(game) for lead in group.leads}


def _leads(game: Snapshot, hand: Hand) -> Region:
    groups = _groups(game)
    region = dict([_lead_group(game.deck, group, hand) for group in groups])
    if game.state.finished or all(source == LOCKED for source, _ in groups):
        over = game.state.finished
        stuck = not over and game.state.count < game.case.size
        region["no-leads"] = part("no_leads", over=over, stuck=stuck, reads_all=hand.reads_all)
    return region


def _lists(game: Snapshot) -> Regions:
    case, state, deck = game.case, game.state, game.deck
    index = index_of(deck)
    newest_first = state.revealed[::-1]
    cards = () if state.finished else state.drawn[::-1]
    file = dict([index[key].file for key in (*newest_first, INTRODUCTION)])
    pinned = sorted(game.pins, key=lambda key: str(key).rjust(12))
    for key in pinned:
        file.pop(f"file-{key}", None)
    tallies = leads.tallies(case, state).items()
    return {
        "symbols": {
            f"symbol-{name.encode().hex()}": part("tally", symbol=name, count=n) for name, n in tallies
        },
        "pinned": {f"pinned-{key}": part("file_entry", face=deck.face(key), pinned=True) for key in pinned},
        "file": file,
        "unread": dict([index[key].file for key in unread_pages(game) if key not in game.pins]),
        "lined": dict([index[number].choice for number in cards if number in deck.lines]),
        "unlined": dict([index[number].choice for number in cards if number not in deck.lines]),
        "conclusions": _conclusions(game),
        "note-cards": dict([index[number].option for number in state.drawn[::-1]]),
    }


def _conclusions(game: Snapshot) -> Region:
    case = game.case
    missed = [link.id for link in case.links if link.id not in game.state.links] if game.solution_open else []
    return {
        f"conclusion-{place}": part(
            "conclusion",
            faces=tuple(map(game.deck.face, case.link[name].cards)),
            text=markdown(case.link[name].conclusion),
            missed=name in missed,
        )
        for place, name in enumerate([*game.state.links, *missed])
    }


def search(game: Snapshot, words: str, kind: str) -> Region:
    """Readable pages of that kind which hold all those words, in any letter case and without accents."""
    wanted = fold(words.replace("’", "'")).split()
    found = {}
    for key in readable_pages(game):
        face, page = game.deck.face(key), game.case.pages[key]
        text = fold(" ".join([str(key), face.title, page.text, page.alt, *face.symbols]).replace("’", "'"))
        if kind in ("", face.kind) and all(word in text for word in wanted):
            found[f"found-{key}"] = part("file_entry", face=face, pinned=key in game.pins)
    return {"found-count": part("found_count", count=len(found)), **found}
