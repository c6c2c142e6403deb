"""Which page a photo or a scan is for, by its file name."""

import re
from pathlib import PurePosixPath

from casefiles.formats.limits import MAX_NUMBER
from casefiles.rules.case import COVER, INTRODUCTION, SOLUTION, PageKey

WORDS = {"cover": COVER, "intro": INTRODUCTION, "introduction": INTRODUCTION, "solution": SOLUTION}
# No other digit may appear, so that a camera's own names (IMG_0012, 2024-05-01 10.30) match nothing.
CARD = re.compile(r"(?:(?:card|carte|karte)[ _-]*)?#?(\d{1,9})(?:[ _-]\D*)?")
DOCUMENT = re.compile(r"(?:do[ck](?:ument)?[ _-]*)?([a-z])")


def page_named_by(file_name: str) -> PageKey | None:
    stem = PurePosixPath(file_name.replace("\\", "/")).stem.strip().lower()
    if (card := CARD.fullmatch(stem)) and int(card[1]) <= MAX_NUMBER:
        return int(card[1])
    if document := DOCUMENT.fullmatch(stem):
        return document[1].upper()
    return WORDS.get(stem)
