"""The board as one flat list: each pile, then its cards, each followed by the notes that are stuck on it.

A draw therefore adds one small part. As it stands the list is the board of a phone, or of a browser without
scripts. static/js/board.js lays the same elements out on a pinboard.
"""

from collections import defaultdict

from django.utils.safestring import SafeString
from django.utils.translation import gettext_noop

from casefiles.cases.faces import COLOUR_NAMES, Face, prose
from casefiles.play.board.arrangement import TRAYS, Arrangement, Pile
from casefiles.play.board.forms import FileForm
from casefiles.play.board.pages import trays_of
from casefiles.play.deck import page_key
from casefiles.play.regions.parts import Part, Region, Regions, part
from casefiles.play.snapshot import Snapshot

TRAY_NAMES = {
    "person": gettext_noop("People"),
    "place": gettext_noop("Places"),
    "object": gettext_noop("Objects"),
    "drawn": gettext_noop("Cards"),
    "document": gettext_noop("Documents"),
    "notes": gettext_noop("Notes"),
}


def regions(game: Snapshot) -> Regions:
    homes = trays_of(game)
    board = game.board.holding(homes)
    choices = [
        _pile_part("board/pile_choice", pile) for pile in board.piles if pile.cards or pile.key not in TRAYS
    ]
    tools = part("board/picked", form=FileForm, holds_the_cards=game.mode.holds_the_cards)
    return {
        "board-items": _items(game, board, homes),
        "board-threads": _matches(game) | _threads(board),
        "board-picked": {"board-form": tools.holding(piles=choices)},
    }


def _pile_part(template: str, pile: Pile, **looks: bool) -> Part:
    one = part(template, key=pile.key, name=pile.name, tray=TRAY_NAMES.get(pile.key, ""), **looks)
    return one.one_off() if pile.name else one


def _items(game: Snapshot, board: Arrangement, homes: dict[str, str]) -> Region:
    stuck_on: dict[str, Region] = defaultdict(dict)
    for sticky in board.stickies:
        stuck_on[sticky.on][f"sticky-{sticky.key}"] = part("board/sticky", sticky=sticky).one_off()
    region = {}
    for pile in board.piles:
        unused = pile.key in TRAYS and not (pile.cards or pile.key in stuck_on)
        region[f"pile-{pile.key}"] = _pile_part("board/pile", pile, timeline=pile.timeline, unused=unused)
        for card in pile.cards:
            region[f"board-{card}"] = _card(game, card, homes[card], card in board.face_down)
            region.update(stuck_on.get(card, ()))
        region.update(stuck_on.get(pile.key, ()))
    return region


def _card(game: Snapshot, card: str, home: str, down: bool) -> Part:
    key = page_key(card)
    page = game.case.pages.get(key)
    if page and game.mode.shows(page):
        return part("board/card", face=game.deck.face(key), home=home, down=down, readable=True)
    # It lies on the players' own table, so all that is known is its number and what they call it.
    title = game.deck.face(key).title if page else dict(game.flag_words).get(key, "")
    face = Face(key, home, title, SafeString(), False, "", "")
    return part("board/card", face=face, home=home, down=down, readable=False)


def _threads(board: Arrangement) -> Region:
    return {
        f"thread-{one.first}-{one.second}": part("board/thread", thread=one).one_off()
        for one in board.threads
    }


def _matches(game: Snapshot) -> Region:
    links = [game.case.link[name] for name in game.state.links]
    return {
        f"match-{place}": part(
            "board/match",
            cards=link.cards,
            colour=link.colour,
            colour_name=COLOUR_NAMES[link.colour],
            conclusion=prose(game.case, link.conclusion),
            language=game.case.language,
        )
        for place, link in enumerate(links)
    }
