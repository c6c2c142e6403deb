"""A game on screen: its leads, the file of pages read so far, and the cards to compare."""

from django.utils.translation import gettext_noop

from casefiles.cases.faces import prose
from casefiles.play import narration
from casefiles.play.regions import asking, comparing, leads
from casefiles.play.regions.parts import Part, Region, Regions, part, titled
from casefiles.play.snapshot import Snapshot
from casefiles.rules.case import INTRODUCTION, SOLUTION, PageKey
from casefiles.rules.leads import tallies
from casefiles.rules.words import spellings


def readable_pages(game: Snapshot) -> list[PageKey]:
    """Newest first, and after the end the unread ones too."""
    return list(filter(game.may_read, [*reversed(game.state.revealed), INTRODUCTION, *unread_pages(game)]))


def unread_pages(game: Snapshot) -> list[PageKey]:
    """What was missed could give the solution away, so it is listed once that has been told."""
    if not narration.is_over(game):
        return [SOLUTION] if game.solution_open else []
    pages: list[PageKey] = [*game.case.document, *sorted(game.case.card)]
    return [SOLUTION, *(key for key in pages if key not in game.state.held)]


def for_hand(game: Snapshot, hand: leads.Hand) -> Regions:
    return {"leads": leads.panel(game, hand), "asking": asking.region(game, hand)}


def _entry(game: Snapshot, key: PageKey) -> Part:
    return part("file_entry", face=game.deck.face(key), pinned=key in game.pins)


def common(game: Snapshot) -> Regions:
    case, state, pins = game.case, game.state, game.pins
    read = (*reversed(state.revealed), INTRODUCTION)
    cards = [game.deck.face(number) for number in reversed(state.drawn)]
    pinned = {f"pinned-{key}": _entry(game, key) for key in sorted(pins, key=lambda key: str(key).rjust(12))}
    file = {f"file-{key}": _entry(game, key) for key in read if key not in pins}
    unread = {f"file-{key}": _entry(game, key) for key in unread_pages(game) if key not in pins}
    return {
        "symbols": {
            f"symbol-{name.encode().hex()}": part("tally", emblem=game.deck.emblem(name), count=count)
            for name, count in tallies(case, state).items()
        },
        "pinned": titled(gettext_noop("Pinned"), pinned),
        "file": titled(gettext_noop("Read so far"), file),
        "unread": titled(gettext_noop("Never drawn"), unread),
        **comparing.regions(game),
        "conclusions": titled(gettext_noop("Conclusions"), _conclusions(game)),
        "note-cards": {f"option-{one.key}": part("note_option", face=one) for one in cards},
    }


def _conclusions(game: Snapshot) -> Region:
    case = game.case
    told = narration.is_over(game)
    missed = [link.id for link in case.links if link.id not in game.state.links] if told else []
    return {
        f"conclusion-{place}": part(
            "conclusion",
            faces=tuple(map(game.deck.face, case.link[name].cards)),
            text=prose(case, case.link[name].conclusion),
            missed=name in missed,
        )
        for place, name in enumerate([*game.state.links, *missed])
    }


def _searchable(game: Snapshot, key: PageKey) -> str:
    """The solution's page goes on with the scenes that have been told."""
    scenes = game.case.scenes[: len(narration.scenes_told(game)[1:])] if key == SOLUTION else ()
    return "\n".join([game.deck.searchable(key), *(way for one in scenes for way in spellings(one.text))])


def search(game: Snapshot, words: str, kind: str) -> Region:
    """Readable pages of that kind which hold all those words, in any letter case and without accents."""
    wanted = [spellings(word) for word in words.split()]
    found = {
        f"found-{key}": _entry(game, key)
        for key in readable_pages(game)
        if kind in ("", game.deck.face(key).kind)
        and all(any(way in _searchable(game, key) for way in ways) for ways in wanted)
    }
    return {"found-count": part("found_count", count=len(found)), **found}
