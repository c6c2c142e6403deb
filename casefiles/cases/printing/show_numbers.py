"""Confronting on paper (R23): the number of the card shown, plus that of the person, names the flap to lift.

No miss has the sum of a hit. Every card has both numbers, so that their table does not tell who is a person.
"""

from itertools import count
from random import Random

from casefiles.rules.case import Case, Shown

LOWEST, HIGHEST = 100, 999


class ShowNumbers:
    def __init__(self, case: Case) -> None:
        self.case = case
        self.hits = list(dict.fromkeys(lock.shown for lock in case.locks.values() if lock.shown))
        # By card: its number as the card that is shown, and as the person who is shown it.
        self.shown: dict[int, int] = {}
        self.facing: dict[int, int] = {}
        for hit in self.hits:
            self._deal(self.shown, hit.card, "shown")
            self._deal(self.facing, hit.to, "facing")
        for number in sorted(case.card) if self.hits else ():
            self._deal(self.shown, number, "shown")
            self._deal(self.facing, number, "facing")

    def sum_of(self, pair: Shown) -> int:
        return self.shown[pair.card] + self.facing[pair.to]

    def _deal(self, numbers: dict[int, int], card: int, side: str) -> None:
        if card in numbers:
            return
        chance = Random(f"{side} {card}")
        for attempt in count():
            # The range widens, so that the largest deck finds room too.
            number = chance.randint(LOWEST, HIGHEST + LOWEST * attempt * attempt)
            if number not in numbers.values():
                numbers[card] = number
                if not self._has_a_false_hit():
                    return

    def _has_a_false_hit(self) -> bool:
        cards = {number: card for card, number in self.shown.items()}
        people = [card for card in self.facing if self.case.kinds.get(card) == "person"]
        return any(
            self.sum_of(hit) - self.facing[person] in cards
            for hit in self.hits
            if hit.card in self.shown and hit.to in self.facing
            for person in people
            if person != hit.to
        )
