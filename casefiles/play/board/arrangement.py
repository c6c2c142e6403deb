"""How the board is arranged, and the small steps that change it.

A step names what it moves and what that goes next to, never a position, so steps from several screens
merge in any order. static/js/board_steps.js takes the same steps while they are on their way.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

# The piles that every board has. A page lies in the tray of its kind until somebody files it.
LOOSE_NOTES = "notes"
TRAYS = ("person", "place", "object", "drawn", "document", LOOSE_NOTES)


class Pile(NamedTuple):
    key: str
    # Empty for a tray that nobody has renamed.
    name: str = ""
    # Here a card is any page, by its key as text.
    cards: tuple[str, ...] = ()
    timeline: bool = False


class Thread(NamedTuple):
    first: str
    second: str
    label: str = ""

    @classmethod
    def between(cls, cards: Iterable[str], label: str) -> "Thread":
        """Its ends are in order, so that it has the same name whichever way it was tied."""
        first, second = sorted(cards)
        return cls(first, second, label)

    @property
    def ends(self) -> frozenset[str]:
        return frozenset((self.first, self.second))


class Sticky(NamedTuple):
    key: str
    text: str
    # The card or the pile that it is stuck on.
    on: str


class Arrangement(NamedTuple):
    piles: tuple[Pile, ...] = tuple(map(Pile, TRAYS))
    threads: tuple[Thread, ...] = ()
    stickies: tuple[Sticky, ...] = ()
    face_down: tuple[str, ...] = ()

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Arrangement":
        return cls(
            tuple(Pile(**{**one, "cards": tuple(one["cards"])}) for one in data["piles"]),
            tuple(Thread(**one) for one in data["threads"]),
            tuple(Sticky(**one) for one in data["stickies"]),
            tuple(data["face_down"]),
        )

    def to_data(self) -> dict[str, Any]:
        return {
            "piles": [one._asdict() for one in self.piles],
            "threads": [one._asdict() for one in self.threads],
            "stickies": [one._asdict() for one in self.stickies],
            "face_down": self.face_down,
        }

    def pile(self, key: str) -> Pile | None:
        return next((one for one in self.piles if one.key == key), None)

    def sticky(self, key: str) -> Sticky | None:
        return next((one for one in self.stickies if one.key == key), None)

    def holding(self, trays: Mapping[str, str]) -> "Arrangement":
        """With exactly these cards, which are given with their trays in the order of reading."""
        contents = {pile.key: [card for card in pile.cards if card in trays] for pile in self.piles}
        filed = {card for cards in contents.values() for card in cards}
        for card, tray in trays.items():
            if card not in filed:
                contents[tray].append(card)
        return Arrangement(
            tuple(pile._replace(cards=tuple(contents[pile.key])) for pile in self.piles),
            tuple(one for one in self.threads if one.first in trays and one.second in trays),
            tuple(
                one if one.on in trays or one.on in contents else one._replace(on=LOOSE_NOTES)
                for one in self.stickies
            ),
            tuple(card for card in self.face_down if card in trays),
        )

    def with_pile(self, pile: Pile) -> "Arrangement":
        """A new pile goes after the last one that the players made."""
        if self.pile(pile.key):
            return self._replace(piles=tuple(pile if one.key == pile.key else one for one in self.piles))
        at = max((place + 1 for place, one in enumerate(self.piles) if one.key not in TRAYS), default=0)
        return self._replace(piles=(*self.piles[:at], pile, *self.piles[at:]))

    def without_pile(self, key: str) -> "Arrangement":
        return self._replace(piles=tuple(one for one in self.piles if one.key != key))

    def pile_moved(self, key: str, before: str) -> "Arrangement":
        piles = {one.key: one for one in self.piles}
        return self._replace(piles=tuple(piles[one] for one in _placed(tuple(piles), [key], before)))

    def filed(self, cards: Sequence[str], key: str, before: str = "") -> "Arrangement":
        def contents(pile: Pile) -> tuple[str, ...]:
            if pile.key == key:
                return _placed(pile.cards, cards, before)
            return tuple(card for card in pile.cards if card not in cards)

        return self._replace(piles=tuple(pile._replace(cards=contents(pile)) for pile in self.piles))

    def tied(self, thread: Thread) -> "Arrangement":
        return self._replace(threads=(*self.cut(thread).threads, thread))

    def cut(self, thread: Thread) -> "Arrangement":
        return self._replace(threads=tuple(one for one in self.threads if one.ends != thread.ends))

    def with_sticky(self, sticky: Sticky) -> "Arrangement":
        """One without words is taken off."""
        stickies = {one.key: one for one in (*self.stickies, sticky)}
        return self._replace(stickies=tuple(one for one in stickies.values() if one.text))

    def turned(self, cards: Sequence[str], down: bool) -> "Arrangement":
        others = tuple(card for card in self.face_down if card not in cards)
        return self._replace(face_down=(*others, *cards) if down else others)

    def renumbered(self, wrong: str, right: str) -> "Arrangement":
        def corrected(card: str) -> str:
            return right if card == wrong else card

        return Arrangement(
            tuple(pile._replace(cards=tuple(map(corrected, pile.cards))) for pile in self.piles),
            tuple(Thread.between(map(corrected, one.ends), one.label) for one in self.threads),
            tuple(one._replace(on=corrected(one.on)) for one in self.stickies),
            tuple(map(corrected, self.face_down)),
        )


def _placed(keys: Sequence[str], moved: Sequence[str], before: str) -> tuple[str, ...]:
    """At the end, if what they were to go before is no longer there."""
    rest = [key for key in keys if key not in moved]
    at = rest.index(before) if before in rest else len(rest)
    return (*rest[:at], *moved, *rest[at:])


UNTOUCHED = Arrangement()
