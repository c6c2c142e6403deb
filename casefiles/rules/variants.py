"""The two ways to play: with the cards on screen, or with a box of printed ones."""

from collections.abc import Iterable

from casefiles.rules.case import MAX_CARD_NUMBER, Case
from casefiles.rules.locks import is_closed, is_offered, is_unlocked
from casefiles.rules.moves import Refusal
from casefiles.rules.state import Holdings


class OnScreen:
    """The app holds the cards, so it knows where they lead."""

    def numbers(self, case: Case) -> Iterable[int]:
        return case.card

    def can_draw(self, case: Case, state: Holdings, number: int) -> bool:
        return (
            number in case.card
            and is_offered(case, state, number)
            and is_unlocked(case, state, number)
            and not is_closed(case, state, number)
        )

    def can_open(self, case: Case, state: Holdings, letter: str) -> bool:
        return letter in case.document and is_offered(case, state, letter)

    def require_comparing(self) -> None:
        """Raises Refusal where the app cannot compare cards."""

    def require_amending(self) -> None:
        raise Refusal("not-boxed", "a draw can be changed only in a game played from a box")


class Boxed(OnScreen):
    """The players hold the cards, so the app takes their word, and lets them take it back."""

    def numbers(self, case: Case) -> Iterable[int]:
        return range(1, case.size + 1)

    def can_draw(self, case: Case, state: Holdings, number: int) -> bool:
        return 0 <= number <= MAX_CARD_NUMBER

    def can_open(self, case: Case, state: Holdings, letter: str) -> bool:
        return letter in case.document

    def require_comparing(self) -> None:
        raise Refusal("on-paper", "the cards of a box are compared on the table")

    def require_amending(self) -> None:
        pass


ON_SCREEN, BOXED = OnScreen(), Boxed()


def variant_of(case: Case) -> OnScreen:
    return BOXED if case.boxed else ON_SCREEN
