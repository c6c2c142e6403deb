"""The board as one flat list: each pile, then its cards, each followed by the notes that are stuck on it.

A draw therefore adds one small part. As it stands the list is the board of a phone, or of a browser without
scripts. static/js/board.js lays the same elements out on a pinboard.
"""

from collections import defaultdict
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext_noop

from casefiles.cases.faces import COLOUR_NAMES, Face, prose
from casefiles.play.board.arrangement import TRAYS, Arrangement, Pile, Sticky, Thread
from casefiles.play.board.forms import FileForm
from casefiles.play.board.pages import board_of, tray_of
from casefiles.play.deck import Deck, page_key
from casefiles.play.regions.parts import Element, Listing, Part, Regions, part
from casefiles.play.snapshot import Snapshot
from casefiles.rules.case import PageKey

TRAY_NAMES = {
    "person": gettext_noop("People"),
    "place": gettext_noop("Places"),
    "object": gettext_noop("Objects"),
    "drawn": gettext_noop("Cards"),
    "document": gettext_noop("Documents"),
    "notes": gettext_noop("Notes"),
}


class Looks(NamedTuple):
    """What decides how a card looks, wherever it lies."""

    deck: Deck
    face_down: tuple[str, ...]
    flag_words: tuple[tuple[PageKey, str], ...]


def regions(game: Snapshot) -> Regions:
    board = board_of(game)
    choices = [
        _pile_part("board/pile_choice", pile) for pile in board.piles if pile.cards or pile.key not in TRAYS
    ]
    tools = part("board/picked", form=FileForm, holds_the_cards=game.mode.holds_the_cards)
    return {
        "board-items": Listing(_item, Looks(game.deck, board.face_down, game.flag_words), _items(board)),
        "board-threads": Listing(_line, game.deck, [*enumerate(game.state.links), *board.threads]),
        "board-picked": {"board-form": tools.holding(piles=choices)},
    }


def _pile_part(template: str, pile: Pile, **looks: bool) -> Part:
    one = part(template, key=pile.key, name=pile.name, tray=TRAY_NAMES.get(pile.key, ""), **looks)
    return one.one_off(when=pile.name)


def _items(board: Arrangement) -> list[Element | Sticky | str]:
    stuck_on: dict[str, list[Sticky]] = defaultdict(list)
    for sticky in board.stickies:
        stuck_on[sticky.on].append(sticky)
    items: list[Element | Sticky | str] = []
    for pile in board.piles:
        unused = pile.key in TRAYS and not (pile.cards or pile.key in stuck_on)
        heading = _pile_part("board/pile", pile, timeline=pile.timeline, unused=unused)
        items.append(Element(f"pile-{pile.key}", heading))
        for card in pile.cards:
            items += (card, *stuck_on.get(card, ()))
        items += stuck_on.get(pile.key, ())
    return items


def _item(looks: Looks, item: Sticky | str) -> Element:
    if isinstance(item, Sticky):
        return Element(f"sticky-{item.key}", part("board/sticky", sticky=item).one_off())
    return Element(f"board-{item}", _card(looks, item))


def _card(looks: Looks, card: str) -> Part:
    deck, key, down = looks.deck, page_key(card), card in looks.face_down
    page, home = deck.case.pages.get(key), tray_of(deck, key)
    if page and deck.mode.shows(page):
        return part("board/card", face=deck.face(key), home=home, down=down, readable=True)
    # It lies on the players' own table, so all that is known is its number and what they call it.
    title = deck.face(key).title if page else dict(looks.flag_words).get(key, "")
    face = Face(key, home, title, SafeString(), False, "", "")
    return part("board/card", face=face, home=home, down=down, readable=False).one_off(
        when=title and not page
    )


def _line(deck: Deck, line: Thread | tuple[int, str]) -> Element:
    """A thread that the players have tied, or a link that they have found, with its place among those."""
    if isinstance(line, Thread):
        return Element(f"thread-{line.first}-{line.second}", part("board/thread", thread=line).one_off())
    place, name = line
    link = deck.case.link[name]
    match = part(
        "board/match",
        cards=link.cards,
        colour=link.colour,
        colour_name=COLOUR_NAMES[link.colour],
        conclusion=prose(deck.case, link.conclusion),
        language=deck.case.language,
    )
    return Element(f"match-{place}", match)
