"""From regions to HTML: the whole table, or only what changed between two versions."""

from collections.abc import Iterator
from functools import lru_cache

from django.utils.safestring import SafeString, mark_safe

from casefiles.play.access import Ticket, seat_in
from casefiles.play.deck import ANY_SEAT
from casefiles.play.regions import (
    Sitter,
    common_regions,
    hand_regions,
    personal_regions,
    regions_for,
    sitter_of,
)
from casefiles.play.regions.edits import edits_between, is_unchanged
from casefiles.play.regions.leads import Hand, hand_of
from casefiles.play.regions.parts import AnyRegion, Regions, parts_of, render_part
from casefiles.play.snapshot import Snapshot

# A reply adds to this region of its own screen, and replaces only a notice on the same topic.
NOTICES = "notice"


def _whole(region: AnyRegion, language: str) -> str:
    return "".join(render_part(element_id, one, language) for element_id, one in parts_of(region).items())


def page_regions(ticket: Ticket, game: Snapshot, own: Regions, language: str) -> dict[str, SafeString]:
    """Each region's HTML under a name that a template can use."""
    regions = {**regions_for(game, seat_in(game, ticket)), **own}
    return {
        name.replace("-", "_"): mark_safe(_whole(region, language).replace(ANY_SEAT, ticket.token))
        for name, region in regions.items()
    }


def _step(kind: str, name: str, region: AnyRegion, language: str) -> str:
    return f'<template data-{kind}="{name}">{_whole(region, language)}</template>'


def _steps(name: str, old: AnyRegion, new: AnyRegion, language: str) -> Iterator[str]:
    edits = edits_between(old, new)
    if edits is None:
        yield _step("whole", name, new, language)
        return
    yield from (f'<template data-remove="{element_id}"></template>' for element_id in edits.removed)
    for after, element in edits.put:
        html = render_part(element.id, element.part, language)
        yield f'<template data-region="{name}" data-after="{after}">{html}</template>'


def _differences(old: Regions, new: Regions, language: str) -> str:
    changed = [name for name in new if not is_unchanged(old[name], new[name])]
    return "".join(step for name in changed for step in _steps(name, old[name], new[name], language))


# The seats of a table ask within a moment of each other, so a few entries are enough.
@lru_cache(maxsize=8)
def _common_changes(shown: Snapshot, now: Snapshot, language: str) -> str:
    return _differences(common_regions(shown), common_regions(now), language)


@lru_cache(maxsize=8)
def _hand_changes(shown: Snapshot, old_hand: Hand, now: Snapshot, hand: Hand, language: str) -> str:
    return _differences(hand_regions(shown, old_hand), hand_regions(now, hand), language)


@lru_cache(maxsize=8)
def _personal_changes(shown: Snapshot, was: Sitter, now: Snapshot, sitter: Sitter, language: str) -> str:
    return _differences(personal_regions(shown, was), personal_regions(now, sitter), language)


def _changes(ticket: Ticket, shown: Snapshot, now: Snapshot, language: str) -> str:
    was, seat = seat_in(shown, ticket), seat_in(now, ticket)
    return (
        _common_changes(shown, now, language)
        + _hand_changes(shown, hand_of(shown, was), now, hand_of(now, seat), language)
        + _personal_changes(shown, sitter_of(shown, was), now, sitter_of(now, seat), language)
    )


def update_html(
    ticket: Ticket, shown: Snapshot | None, now: Snapshot, language: str, own: Regions | None = None
) -> str:
    """What turns a screen that shows `shown` into one that shows `now`; everything, if `shown` is None.

    `own` holds regions that belong to this one screen, such as a notice. static/js/updates.js applies it.
    """
    if shown is None:
        regions = regions_for(now, seat_in(now, ticket))
        since, steps = "", "".join(_step("whole", name, one, language) for name, one in regions.items())
    else:
        since, steps = str(shown.version), "" if shown is now else _changes(ticket, shown, now, language)
    for name, region in (own or {}).items():
        steps += _step("add" if name == NOTICES else "own", name, region, language)
    return f'<div data-from="{since}" data-to="{now.version}">{steps}</div>'.replace(ANY_SEAT, ticket.token)
