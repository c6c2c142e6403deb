"""Giving pages their pictures, in a case as the rules see it."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import cast

from casefiles.formats.card_sheet import AnyPage
from casefiles.formats.manuscript.outline import scene_key
from casefiles.rules.case import COVER, INTRODUCTION, SOLUTION, Case, Page, PageKey


def name_for(key: PageKey, file: str, files: Mapping[str, str]) -> str:
    """A name for a page's picture that no other picture has: after a renumbering, the usual one may."""
    stem = f"card-{key}" if isinstance(key, int) else f"document-{key.lower()}" if len(key) == 1 else key
    extension = file.rpartition(".")[2]
    names = (f"{stem.replace(' ', '-')}{f'-{n}' if n > 1 else ''}.{extension}" for n in count(1))
    return next(name for name in names if files.get(name, file) == file)


def with_pages(case: Case, pages: Mapping[PageKey, Page]) -> Case:
    """Each in place of the page with its key, which for a scene is its `scene_key`."""

    def page(key: PageKey, old: AnyPage) -> AnyPage:
        return cast(AnyPage, pages.get(key, old))

    return replace(
        case,
        cover=page(COVER, case.cover),
        introduction=page(INTRODUCTION, case.introduction),
        documents=tuple(page(one.letter, one) for one in case.documents),
        cards=tuple(page(one.number, one) for one in case.cards),
        solution=page(SOLUTION, case.solution),
        scenes=tuple(page(scene_key(number), one) for number, one in enumerate(case.scenes, 2)),
    )
