"""Leads and locks put into words, for players who have no app to keep count (R8, R9, R21 to R24)."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from casefiles.rules.case import Action, Card, Case, Lock, PageKey, Shown
from casefiles.rules.conditions import Wording, conditions_of


@dataclass(frozen=True)
class Lead:
    kind: str
    target: PageKey
    label: str
    # What else the players need before they may take it; empty if nothing.
    needs: str = ""
    at: tuple[float, float] | None = None
    # Taking it closes others.
    closes: bool = False

    @property
    def wording(self) -> str:
        if self.kind == "open":
            return self.label or _("Document %(letter)s") % {"letter": self.target}
        return self.label or _("Card %(number)s") % {"number": self.target}


@dataclass(frozen=True)
class Leads:
    case: Case
    # For each link's id, the number of its flap.
    flaps: dict[str, int]

    def conditions(self, lock: Lock, met: PageKey | None = None, found: str | None = None) -> list[str]:
        """Without the card `met` and the link `found`, which the reader has. Never tells a secret."""
        wording = Wording(
            card=_("card %(number)s") % {"number": "{card}"},
            link=_("conclusion %(number)s") % {"number": "{link}"},
            word=_("the right word"),
            shown=_("the right confrontation"),
            both=" + ",
            either=" {} ".format(_("or")),
        )
        return [one.reads(wording) for one in conditions_of(self._remaining(lock, met, found))]

    def _remaining(self, lock: Lock, met: PageKey | None, found: str | None) -> Lock:
        alternatives = tuple(self._remaining(one, met, found) for one in lock.any)
        return replace(
            lock,
            cards=tuple(number for number in lock.cards if number != met),
            links=tuple(str(self.flaps[one]) for one in lock.links if one != found),
            any=alternatives if all(map(conditions_of, alternatives)) else (),
        )

    def on_back(self, number: int) -> list[str]:
        lock = self.case.locks.get(number)
        if lock and _has_a_secret(lock):
            return self.conditions(_secret_of(lock))
        return self._with_lead(number, self.conditions(lock)) if lock else []

    def on_page(self, key: PageKey) -> list[Lead]:
        """The page's own actions, then the locked cards that it helps to open."""
        actions = self.case.pages[key].actions
        card = self.case.card.get(key) if isinstance(key, int) else None
        named = {key, *(action.target for action in actions)}
        opened = [
            self._opening(number, lock, self.conditions(lock, met=key))
            for number, lock in self._open_locks().items()
            if card and number not in named and _counts_towards(card, lock)
        ]
        return [self._action(key, action) for action in actions] + opened

    def under_flap(self, link: str) -> list[Lead]:
        return [
            self._opening(number, lock, self.conditions(lock, found=link))
            for number, lock in self._open_locks().items()
            if any(link in part.links for part in (lock, *lock.any))
        ]

    def for_word(self, number: int) -> Lead:
        """What the right word for this card leads to."""
        lock = self.case.locks[number]
        return self._opening(number, lock, self.conditions(replace(lock, word=())))

    def for_showing(self, pair: Shown) -> list[Lead]:
        def rest(lock: Lock) -> Lock:
            return replace(lock, shown=None, cards=tuple(one for one in lock.cards if one not in pair))

        return [
            self._opening(number, lock, self.conditions(rest(lock)))
            for number, lock in self.case.locks.items()
            if lock.shown == pair
        ]

    def _open_locks(self) -> dict[int, Lock]:
        """The others are named only under their own flap: a card that named one would hint at its secret."""
        return {number: lock for number, lock in self.case.locks.items() if not _has_a_secret(lock)}

    def _action(self, key: PageKey, action: Action) -> Lead:
        lock = self.case.locks.get(action.target) if isinstance(action.target, int) else None
        needs = self.conditions(_secret_of(lock) if _has_a_secret(lock) else lock, met=key) if lock else []
        label = "" if lock and needs and not lock.symbols_only else action.label
        return Lead(
            action.kind, action.target, label, ", ".join(needs), action.at, self._closes(action.target)
        )

    def _opening(self, number: int, lock: Lock, needs: list[str]) -> Lead:
        needs = self._with_lead(number, needs)
        # As on screen, only a lock of symbols says what it hides before it is met.
        label = lock.label if lock.symbols_only or not needs else ""
        return Lead("unlock", number, label, ", ".join(needs), closes=self._closes(number))

    def _closes(self, target: PageKey) -> bool:
        return isinstance(target, int) and bool(self.case.rivals.get(target))

    def _with_lead(self, number: int, needs: list[str]) -> list[str]:
        return [*needs, _("a lead to it")] if number in self.case.pointers else needs


def _has_a_secret(lock: Lock) -> bool:
    return bool(lock.word or lock.shown)


def _secret_of(lock: Lock) -> Lock:
    return Lock(word=lock.word, shown=lock.shown)


def _counts_towards(card: Card, lock: Lock) -> bool:
    return any(
        card.number in part.cards or any(symbol in card.symbols for symbol, count in part.symbols)
        for part in (lock, *lock.any)
    )
