"""How one version of a case differs from another, in a writer's words."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import NamedTuple

from django.utils.html import format_html, format_html_join

from casefiles.cases.content import Content
from casefiles.formats.case_export import case_to_data
from casefiles.rules.case import ACTION_KINDS

LABELS = {
    "slug": "short name",
    "image": "picture",
    "alt": "description",
    "actions": "leads",
    "unlock": "lock",
    "accept": "accepted",
    "reject": "rejected",
    "only_one": "choices",
    "format": "text rules",
}
# For each list whose entries are told one by one: what an entry is called, and the key that names it.
ENTRIES = {
    "documents": ("Document", "letter"),
    "cards": ("Card", "number"),
    "links": ("Link", "id"),
    "questions": ("Question", ""),
}
LONGEST_COMPARED = 2_000


class Value(NamedTuple):
    text: str = ""
    # The stored file, for a picture.
    file: str = ""


class Edit(NamedTuple):
    label: str
    before: Value
    after: Value

    @property
    def marked(self) -> tuple[str, str]:
        """Both texts as HTML, with the words that differ marked. One changed digit must catch the eye."""
        old, new = (re.findall(r"\w+|\W", value.text) for value in (self.before, self.after))
        if not (old and new) or max(len(old), len(new)) > LONGEST_COMPARED:
            return self.before.text, self.after.text
        steps = SequenceMatcher(None, old, new).get_opcodes()
        return (
            _marked((old[start:end], step) for step, start, end, _, _ in steps),
            _marked((new[start:end], step) for step, _, _, start, end in steps),
        )


def _marked(pieces: Iterable[tuple[list[str], str]]) -> str:
    parts = (
        format_html("{}" if step == "equal" else "<mark>{}</mark>", "".join(words))
        for words, step in pieces
        if words
    )
    return format_html_join("", "{}", zip(parts))


@dataclass(frozen=True)
class Change:
    place: str
    # "new", "changed" or "removed".
    status: str
    edits: list[Edit]

    @property
    def overwrites(self) -> bool:
        return self.status == "removed" or any(edit.before.text for edit in self.edits)

    def __str__(self) -> str:
        labels = ", ".join(edit.label for edit in self.edits)
        return f"{self.place}: {labels if self.status == 'changed' else self.status}"


def changes_between(before: Content | None, after: Content) -> list[Change]:
    old, new = dict(_places(before)) if before else {}, dict(_places(after))
    changes = []
    for place in {**new, **old}:
        was, now = old.get(place, {}), new.get(place, {})
        edits = [Edit(label, was.get(label, Value()), now.get(label, Value())) for label in {**now, **was}]
        edits = [edit for edit in edits if edit.before != edit.after]
        status = "new" if place not in old else "removed" if place not in new else "changed"
        if edits or status != "changed":
            changes.append(Change(place, status, edits))
    return changes


def summary_of(changes: list[Change]) -> str:
    def counted(status: str) -> int:
        return sum(change.status == status for change in changes)

    return f"New: {counted('new')}. Changed: {counted('changed')}. Removed: {counted('removed')}."


def _places(content: Content) -> Iterator[tuple[str, dict[str, Value]]]:
    def values(fields: dict[str, object]) -> dict[str, Value]:
        return {
            LABELS.get(key, key.replace("_", " ")): Value(
                _worded(value), content.pictures.get(str(value), "") if key == "image" else ""
            )
            for key, value in fields.items()
        }

    data = case_to_data(content.case)
    scenes = data.get("solution", {}).pop("scenes", [])
    places = [(key.capitalize(), data.pop(key)) for key in ("cover", "introduction") if key in data]
    for key, (noun, name) in ENTRIES.items():
        places += [(f"{noun} {one.pop(name, n)}", one) for n, one in enumerate(data.pop(key, []), 1)]
    places += [("Solution", solution)] if (solution := data.pop("solution", None)) else []
    places += [(f"Solution, scene {number}", scene) for number, scene in enumerate(scenes, 2)]
    places += [(f"Symbol {name}", look) for name, look in data.pop("symbols", {}).items()]
    return ((place, values(fields)) for place, fields in [("The case", data), *places])


def _worded(value: object) -> str:
    if isinstance(value, list):
        return ("\n" if any(isinstance(one, dict | list) for one in value) else ", ").join(
            map(_worded, value)
        )
    if not isinstance(value, dict):
        return str(value)
    if kind := next((kind for kind in ACTION_KINDS if kind in value), None):
        hotspot = f" (on the picture at {_worded(value['at'])})" if "at" in value else ""
        return f"{kind.capitalize()}: {value.get('label', '')} → {value[kind]}{hotspot}"
    return "; ".join(f"{str(key).replace('_', ' ')}: {_worded(one)}" for key, one in value.items())
