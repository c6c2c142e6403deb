"""All the forms on one page, and what becomes of them when the page was changed elsewhere meanwhile."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256

from django.http import QueryDict

from casefiles.cases.admin.draft_forms import DraftForm, Entry
from casefiles.cases.admin.rows import Rows

# A digest for each field, and one for each row of each list.
Version = Mapping[str, list[str]]


@dataclass
class Filling:
    form: DraftForm
    lists: dict[str, Rows]

    def is_valid(self) -> bool:
        return all([self.form.is_valid(), *(rows.is_valid() for rows in self.lists.values())])

    def forms(self) -> list[DraftForm]:
        return [self.form, *(form for rows in self.lists.values() for form in rows.formset.forms)]

    def version(self) -> Version:
        """Of all that the page shows, so that a change is noticed however it was made."""
        fields = {entry.name: [_digest([entry])] for entry in self.form.entries()}
        return fields | {
            name: [_row_digest(form) for form in rows.kept()] for name, rows in self.lists.items()
        }


def write_version(version: Version) -> str:
    return json.dumps(version, separators=(",", ":"))


def read_version(sent: str) -> Version:
    """Of one that cannot be read, nothing is known, so everything counts as changed on both sides."""
    try:
        return {name: list(digests) for name, digests in json.loads(sent).items()}
    except (ValueError, AttributeError, TypeError):
        return {}


def other_version(opened: Version, theirs: Filling) -> Iterator[tuple[str, list[str]]]:
    """The label and the saved lines of each part that has changed since the page was opened."""
    changed = {name for name, digests in theirs.version().items() if digests != opened.get(name)}
    yield from ((str(one.label), [one.shown_value]) for one in theirs.form.entries() if one.name in changed)
    for name, rows in theirs.lists.items():
        if name in changed:
            lines = [
                " · ".join(one.shown_value for one in form.entries() if one.shown_value)
                for form in rows.kept()
            ]
            yield name.capitalize(), lines


def merged(data: QueryDict, opened: Version, mine: Filling, theirs: Filling) -> QueryDict:
    """What was sent, with the other version's changes wherever they overwrite nothing that was typed."""
    data = data.copy()
    sent, saved = mine.version(), theirs.version()
    for entry in theirs.form.entries():
        if sent[entry.name] == opened.get(entry.name):
            data.setlist(entry.name, _values(entry))
    for name, rows in mine.lists.items():
        before = opened.get(name, [])
        if not rows.is_sent or saved[name] == before:
            continue
        if sent[name] == before:
            for key in [key for key in data if key.startswith(f"{name}-") and not key.endswith("_FORMS")]:
                del data[key]
            _add_rows(data, name, 0, theirs.lists[name].kept())
            continue
        for form in rows.kept():
            if (digest := _row_digest(form)) in before and digest not in saved[name]:
                data[form.add_prefix("DELETE")] = "on"
        added = [
            form for form in theirs.lists[name].kept() if _row_digest(form) not in (*before, *sent[name])
        ]
        _add_rows(data, name, rows.formset.total_form_count(), added)
    return data


def _add_rows(data: QueryDict, name: str, first: int, forms: list[DraftForm]) -> None:
    for index, form in enumerate(forms, first):
        for entry in form.entries():
            data.setlist(f"{name}-{index}-{entry.name}", _values(entry))
    data[f"{name}-TOTAL_FORMS"] = str(first + len(forms))


def _values(entry: Entry) -> list[str]:
    """As a browser sends them."""
    value = entry.value()
    values = value if isinstance(value, list) else [] if value is None or value is False else [value]
    return sorted({text for one in values if (text := str(one).replace("\r\n", "\n").strip())})


def _digest(entries: list[Entry]) -> str:
    return sha256(json.dumps([_values(entry) for entry in entries]).encode()).hexdigest()[:12]


def _row_digest(form: DraftForm) -> str:
    return _digest(form.entries())
