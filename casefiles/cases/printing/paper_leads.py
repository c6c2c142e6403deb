"""Leads and locks put into words, for players who have no app to keep count (R8, R9)."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from casefiles.rules.case import Action, Case, Lock, PageKey


@dataclass(frozen=True)
class Lead:
    kind: str
    target: PageKey
    label: str
    # What else the players need before they may take it; empty if nothing.
    needs: str = ""
    at: tuple[float, float] | None = None


@dataclass(frozen=True)
class Leads:
    case: Case
    # For each link's id, the number of its flap.
    flaps: dict[str, int]

    def conditions(self, lock: Lock, met: PageKey | None = None, found: str | None = None) -> list[str]:
        """Without the card `met` and the link `found`, which the reader has in hand."""
        return [
            *(f"{count} × {symbol}" for symbol, count in lock.symbols),
            *(_("card %(number)s") % {"number": number} for number in lock.cards if number != met),
            *(_("conclusion %(number)s") % {"number": self.flaps[one]} for one in lock.links if one != found),
        ]

    def on_back(self, number: int) -> list[str]:
        lock = self.case.locks.get(number)
        return self._with_lead(number, self.conditions(lock)) if lock else []

    def on_page(self, key: PageKey) -> list[Lead]:
        """The page's own actions, then the locked cards that it helps to open."""
        actions = self.case.pages[key].actions
        card = self.case.card.get(key) if isinstance(key, int) else None
        named = {key, *(action.target for action in actions)}
        opened = [
            self._opening(number, lock, self.conditions(lock, met=key))
            for number, lock in self.case.locks.items()
            if card
            and number not in named
            and (key in lock.cards or any(symbol in card.symbols for symbol, count in lock.symbols))
        ]
        return [self._action(key, action) for action in actions] + opened

    def under_flap(self, link: str) -> list[Lead]:
        return [
            self._opening(number, lock, self.conditions(lock, found=link))
            for number, lock in self.case.locks.items()
            if link in lock.links
        ]

    def _action(self, key: PageKey, action: Action) -> Lead:
        lock = self.case.locks.get(action.target) if isinstance(action.target, int) else None
        needs = self.conditions(lock, met=key) if lock else []
        label = "" if lock and needs and not lock.symbols_only else action.label
        return Lead(action.kind, action.target, label, ", ".join(needs), action.at)

    def _opening(self, number: int, lock: Lock, needs: list[str]) -> Lead:
        needs = self._with_lead(number, needs)
        # As on screen, only a lock of symbols says what it hides before it is met.
        label = lock.label if lock.symbols_only or not needs else ""
        return Lead("unlock", number, label, ", ".join(needs))

    def _with_lead(self, number: int, needs: list[str]) -> list[str]:
        return [*needs, _("a lead to it")] if number in self.case.pointers else needs
