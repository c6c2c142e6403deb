"""From regions to HTML: the whole table, or only what changed between two versions."""

from django.utils.safestring import SafeString, mark_safe

from casefiles.play.access import Ticket, seat_in
from casefiles.play.regions import regions_for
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


def _differences(name: str, old: Region, new: Region, language: str) -> list[str]:
    if old is new or old == new:
        return []
    steps = [f'<template data-remove="{element_id}"></template>' for element_id in old.keys() - new.keys()]
    order = list(new)
    for element_id in [key for key, one in new.items() if old.get(key) is not one and old.get(key) != one]:
        place = order.index(element_id)
        after = order[place - 1] if place else ""
        html = render_part(element_id, new[element_id], language)
        steps.append(f'<template data-region="{name}" data-after="{after}">{html}</template>')
    return steps


def update_html(
    ticket: Ticket, shown: Snapshot | None, now: Snapshot, language: str, own: Regions | None = None
) -> str:
    """What turns a screen that shows `shown` into one that shows `now`; everything, if `shown` is None.

    `own` holds regions that belong to this one screen, such as a notice. static/js/updates.js applies it.
    """
    new = regions_for(now, seat_in(now, ticket))
    if shown is None:
        steps = [
            f'<template data-whole="{name}">{_whole(region, language)}</template>'
            for name, region in new.items()
        ]
    else:
        old = regions_for(shown, seat_in(shown, ticket))
        steps = [
            step for name, region in new.items() for step in _differences(name, old[name], region, language)
        ]
    steps += [
        f'<template data-own="{name}">{_whole(one, language)}</template>' for name, one in (own or {}).items()
    ]
    since = "" if shown is None else shown.version
    return f'<div data-from="{since}" data-to="{now.version}">{"".join(steps)}</div>'.replace(
        ANY_SEAT, ticket.token
    )
