"""What must be taken out of a region and put into it, to make one version of it the next."""

from collections.abc import Collection, Hashable, Iterable
from itertools import pairwise
from typing import Any, NamedTuple

from casefiles.play.regions.parts import AnyRegion, Element, Listing, Region, parts_of


class Edits(NamedTuple):
    removed: Collection[str]
    # Each new or changed element in order, with the id of the one before it.
    put: list[tuple[str, Element]]


def is_unchanged(old: AnyRegion, new: AnyRegion) -> bool:
    # Dictionaries that differ only in order are equal.
    return old == new and (isinstance(new, Listing) or list(old) == list(new))


def edits_between(old: AnyRegion, new: AnyRegion) -> Edits | None:
    """None if what stays has changed places, so that the region must be sent whole."""
    if (
        isinstance(old, Listing)
        and isinstance(new, Listing)
        and (old.make, old.given) == (new.make, new.given)
    ):
        return _by_rows(old, new)
    return _by_parts(parts_of(old), parts_of(new))


def _by_parts(old: Region, new: Region) -> Edits | None:
    if _those_in(old, new) != _those_in(new, old):
        return None
    put = [(after, Element(key, new[key])) for after, key in pairwise(["", *new]) if new[key] != old.get(key)]
    return Edits(old.keys() - new.keys(), put)


def _by_rows(old: Listing[Any, Any], new: Listing[Any, Any]) -> Edits | None:
    old_rows, new_rows = set(old.rows), set(new.rows)
    if _those_in(old.rows, new_rows) != _those_in(new.rows, old_rows):
        return None
    put = [
        (new.element(new.rows[place - 1]).id if place else "", new.element(row))
        for place, row in enumerate(new.rows)
        if row not in old_rows
    ]
    return Edits({old.element(row).id for row in old_rows - new_rows} - {one.id for _, one in put}, put)


def _those_in(keys: Iterable[Hashable], others: Collection[Hashable]) -> list[Hashable]:
    return [key for key in keys if key in others]
