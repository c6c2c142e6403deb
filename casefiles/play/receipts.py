"""Applying each write once. A screen numbers its writes, and the game remembers the last of each screen."""

import re
from typing import NamedTuple

REMEMBERED_SENDERS = 40


class Receipt(NamedTuple):
    sender: str
    number: int
    # What the screen was told, to be told again if the reply was lost: the fields of an Outcome.
    outcome: list[str]


class Write(NamedTuple):
    sender: str
    number: int
    # Its time has passed. The screen only wants to know whether it was made.
    too_late: bool

    def receipt_among(self, receipts: tuple[Receipt, ...]) -> Receipt | None:
        return next(
            (one for one in receipts if one.sender == self.sender and one.number >= self.number), None
        )

    def added_to(self, receipts: tuple[Receipt, ...], outcome: list[str]) -> tuple[Receipt, ...]:
        others = [one for one in receipts if one.sender != self.sender]
        return (Receipt(self.sender, self.number, outcome), *others[: REMEMBERED_SENDERS - 1])


def write_named(header: str) -> Write | None:
    """From the X-Write header, which a plain form does not send: `sender number`, and perhaps `late`."""
    found = re.fullmatch(r"([0-9a-f]{8,32}) ([0-9]{1,9})( late)?", header)
    return Write(found[1], int(found[2]), bool(found[3])) if found else None
