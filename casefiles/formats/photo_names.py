"""Which page a photo or a scan is for, by its file name."""

import re
from itertools import chain, count
from pathlib import PurePosixPath

from casefiles.formats.limits import MAX_NUMBER
from casefiles.rules.case import COVER, INTRODUCTION, SOLUTION, Case, PageKey

WORDS = {"cover": COVER, "intro": INTRODUCTION, "introduction": INTRODUCTION, "solution": SOLUTION}
# No other digit may appear, so that a camera's own names (IMG_0012, 2024-05-01 10.30) match nothing.
CARD = re.compile(r"(?:(?:card|carte|karte)[ _-]*)?#?(\d{1,9})(?:[ _-]\D*)?")
DOCUMENT = re.compile(r"(?:do[ck](?:ument)?[ _-]*)?([a-z])")
# What a computer adds to the name of a second copy.
COPY_MARK = re.compile(r"(?: ?\(\d+\)| (?:- )?(?:copy|copie|kopie)(?: \d+)?)+(?=\.\w+$)", re.IGNORECASE)


def page_named_by(file_name: str) -> PageKey | None:
    stem = PurePosixPath(file_name.replace("\\", "/")).stem.strip().lower()
    if (card := CARD.fullmatch(stem)) and int(card[1]) <= MAX_NUMBER:
        return int(card[1])
    if document := DOCUMENT.fullmatch(stem):
        return document[1].upper()
    return WORDS.get(stem)


def natural_order(file_name: str) -> list[tuple[int, str]]:
    """Scan 2 comes before Scan 10, and a scanner's first file, which has no number, before both."""
    stem = file_name.rpartition(".")[0] or file_name
    parts = re.findall(r"[0-9]{1,18}|[^\W\d_]+", stem.casefold())
    return [(int(part), "") if part.isdecimal() else (10**18, part) for part in parts]


def proposed_pages(file_names: list[str], case: Case) -> list[PageKey | None]:
    """Files that name no page go, in order, to the cards that have no picture, and then to new ones.

    A second file for the same page gets none.
    """
    named = [page_named_by(COPY_MARK.sub("", name)) for name in file_names]
    waiting = (card.number for card in case.cards if not card.image)
    new = (number for number in count(1) if number not in case.card)
    free = (number for number in chain(waiting, new) if number not in named)
    return [
        next(free) if page is None else None if page in named[:index] else page
        for index, page in enumerate(named)
    ]
