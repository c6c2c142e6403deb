"""From regions to HTML: the whole table, or only what changed between two versions."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import compress
from operator import is_not

from django.utils.safestring import SafeString, mark_safe

from casefiles.play.access import Ticket, seat_in
from casefiles.play.regions import personal_regions, regions_for, shared_regions
from casefiles.play.regions.cards import Hand, hand_of
from casefiles.play.regions.parts import ANY_SEAT, Region, Regions, render_part
from casefiles.play.snapshot import Snapshot


def _whole(region: Region, language: str) -> str:
    return "".join(render_part(element_id, one, language) for element_id, one in region.items())


def page_regions(ticket: Ticket, game: Snapshot, own: Regions, language: str) -> dict[str, SafeString]:
    """Each region's HTML under a name that a template can use."""
    regions = {**regions_for(game, seat_in(game, ticket)), **own}
    return {
        name.replace("-", "_"): mark_safe(_whole(region, language).replace(ANY_SEAT, ticket.token))
        for name, region in regions.items()
    }


def _steps(name: str, old: Region, new: Region, language: str) -> Iterator[str]:
    yield from (f'<template data-remove="{element_id}"></template>' for element_id in old.keys() - new.keys())
    order = ["", *new]
    # compress and map pass over a long list's unchanged parts without a loop in Python.
    for element_id in compress(new, map(is_not, new.values(), map(old.get, new))):
        if new[element_id] == old.get(element_id):
            continue
        after, html = order[order.index(element_id) - 1], render_part(element_id, new[element_id], language)
        yield f'<template data-region="{name}" data-after="{after}">{html}</template>'


def _differences(old: Regions, new: Regions, language: str) -> str:
    changed = [name for name in new if old[name] != new[name]]
    return "".join(step for name in changed for step in _steps(name, old[name], new[name], language))


@lru_cache(maxsize=64)
def _shared_changes(shown: Snapshot, old_hand: Hand, now: Snapshot, hand: Hand, language: str) -> str:
    """Worked out once for all the phones at a table."""
    return _differences(shared_regions(shown, old_hand), shared_regions(now, hand), language)


def _changes(ticket: Ticket, shown: Snapshot, now: Snapshot, language: str) -> str:
    was, seat = seat_in(shown, ticket), seat_in(now, ticket)
    shared = _shared_changes(shown, hand_of(shown, was), now, hand_of(now, seat), language)
    return shared + _differences(personal_regions(shown, was), personal_regions(now, seat), language)


def _replacements(kind: str, regions: Regions, language: str) -> str:
    return "".join(
        f'<template data-{kind}="{name}">{_whole(one, language)}</template>' for name, one in regions.items()
    )


def update_html(
    ticket: Ticket, shown: Snapshot | None, now: Snapshot, language: str, own: Regions | None = None
) -> str:
    """What turns a screen that shows `shown` into one that shows `now`; everything, if `shown` is None.

    `own` holds regions that belong to this one screen, such as a notice. static/js/updates.js applies it.
    """
    if shown is None:
        since, steps = "", _replacements("whole", regions_for(now, seat_in(now, ticket)), language)
    else:
        since, steps = str(shown.version), _changes(ticket, shown, now, language)
    steps += _replacements("own", own or {}, language)
    return f'<div data-from="{since}" data-to="{now.version}">{steps}</div>'.replace(ANY_SEAT, ticket.token)
