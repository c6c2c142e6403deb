"""A game on screen: its leads, the file of pages read so far, and the cards to compare."""

from django.utils.translation import gettext_noop

from casefiles.cases.faces import prose
from casefiles.play import narration
from casefiles.play.deck import Deck
from casefiles.play.regions import asking, comparing, leads
from casefiles.play.regions.parts import Element, Listing, Part, Region, Regions, part, titled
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


def common(game: Snapshot) -> Regions:
    deck, state, pins = game.deck, game.state, game.pins
    pinned = sorted(pins, key=lambda key: str(key).rjust(12))
    read = [key for key in (*reversed(state.revealed), INTRODUCTION) if key not in pins]
    unread = [key for key in unread_pages(game) if key not in pins]
    return {
        "symbols": Listing(_tally, deck, list(tallies(game.case, state).items())),
        "pinned": Listing(_pinned, deck, titled(gettext_noop("Pinned"), pinned)),
        "file": Listing(_filed, deck, titled(gettext_noop("Read so far"), read)),
        "unread": Listing(_filed, deck, titled(gettext_noop("Never drawn"), unread)),
        **comparing.regions(game),
        "conclusions": Listing(_conclusion, deck, titled(gettext_noop("Conclusions"), _links(game))),
        "note-cards": Listing(_note_option, deck, state.drawn[::-1]),
    }


def _entry(deck: Deck, key: PageKey, pinned: bool) -> Part:
    return part("file_entry", face=deck.face(key), pinned=pinned)


def _pinned(deck: Deck, key: PageKey) -> Element:
    return Element(f"pinned-{key}", _entry(deck, key, pinned=True))


def _filed(deck: Deck, key: PageKey) -> Element:
    return Element(f"file-{key}", _entry(deck, key, pinned=False))


def _note_option(deck: Deck, number: int) -> Element:
    return Element(f"option-{number}", part("note_option", face=deck.face(number)))


def _tally(deck: Deck, tally: tuple[str, int]) -> Element:
    name, count = tally
    return Element(f"symbol-{name.encode().hex()}", part("tally", emblem=deck.emblem(name), count=count))


def _links(game: Snapshot) -> list[tuple[int, str, bool]]:
    """Each one's place and name, and whether it was missed."""
    found = game.state.links
    missed = [link.id for link in game.case.links if link.id not in found] if narration.is_over(game) else []
    return [(place, name, name in missed) for place, name in enumerate([*found, *missed])]


def _conclusion(deck: Deck, row: tuple[int, str, bool]) -> Element:
    place, name, missed = row
    link = deck.case.link[name]
    faces, text = tuple(map(deck.face, link.cards)), prose(deck.case, link.conclusion)
    return Element(f"conclusion-{place}", part("conclusion", faces=faces, text=text, missed=missed))


def _searchable(game: Snapshot, key: PageKey) -> str:
    """The solution's page goes on with the scenes that have been told."""
    scenes = game.case.scenes[: len(narration.scenes_told(game)[1:])] if key == SOLUTION else ()
    return "\n".join([game.deck.searchable(key), *(way for one in scenes for way in spellings(one.text))])


def search(game: Snapshot, words: str, kind: str) -> Region:
    """Readable pages of that kind which hold all those words, in any letter case and without accents."""
    wanted = [spellings(word) for word in words.split()]
    found = {
        f"found-{key}": _entry(game.deck, key, key in game.pins)
        for key in readable_pages(game)
        if kind in ("", game.deck.face(key).kind)
        and all(any(way in _searchable(game, key) for way in ways) for ways in wanted)
    }
    return {"found-count": part("found_count", count=len(found)), **found}
