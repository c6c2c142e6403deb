"""Where a draft's texts cite its cards and documents, and how they should read after a renumbering."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Model

from casefiles.cases import models
from casefiles.cases.bulk import Row, update_rows
from casefiles.cases.draft_reader import OWN_PAGES, PARTS
from casefiles.formats.limits import MAX_TEXT
from casefiles.rules.case import PageKey
from casefiles.rules.mentions import Mention, mentions_in

# The columns that players read.
PROSE: dict[type[Model], tuple[str, ...]] = {
    models.Case: tuple(f"{page}_{part}" for page in OWN_PAGES for part in ("text", "alt")),
    models.Card: ("title", "text", "alt", "unlock_label", "shrug"),
    models.Document: ("title", "text", "alt"),
    models.Action: ("label",),
    models.Link: ("conclusion",),
    models.Question: ("text", "answer", "hints", "options"),
    models.Deduction: ("text",),
    models.Scene: ("text", "alt"),
    models.Rating: ("text",),
}
# Characters shown on each side of a citation, at most.
CONTEXT = 70
LONGEST_RANGE = 30


class Passage(NamedTuple):
    """One stored text. `line` is its place in a column that holds a list."""

    model: type[Model]
    pk: int
    column: str
    line: int | None
    text: str

    @property
    def limit(self) -> int:
        return getattr(self.model._meta.get_field(self.column), "max_length", None) or MAX_TEXT

    def around(self, start: int, end: int) -> tuple[str, str]:
        """The words before and after, within their paragraph."""
        before, after = self.text[:start].rpartition("\n\n")[2], self.text[end:].partition("\n\n")[0]
        return (
            before if len(before) <= CONTEXT else "…" + before[-CONTEXT:].split(" ", 1)[-1],
            after if len(after) <= CONTEXT else after[:CONTEXT].rsplit(" ", 1)[0] + "…",
        )


class Citation(NamedTuple):
    """A number, a letter or a range in a passage, and all that it names."""

    passage: Passage
    start: int
    end: int
    targets: tuple[PageKey, ...]
    doubtful: bool

    @property
    def words(self) -> str:
        return self.passage.text[self.start : self.end]

    @property
    def context(self) -> tuple[str, str]:
        return self.passage.around(self.start, self.end)


@dataclass(frozen=True)
class Rewording:
    citation: Citation
    words: str

    @property
    def key(self) -> str:
        model, pk, column, line, _text = self.citation.passage
        return f"{model._meta.model_name}-{pk}-{column}-{line or 0}-{self.citation.start}"


def citations_in(draft: models.Case) -> Iterator[Citation]:
    return _citations(_passages(draft))


def cited_in(draft: models.Case) -> set[PageKey]:
    return {target for citation in citations_in(draft) for target in citation.targets}


def numbers_cited_in(draft: models.Case) -> set[int]:
    """It is asked inside the write lock, and most texts can be passed over for having no digit."""
    citations = _citations(one for one in _passages(draft) if re.search(r"\d", one.text))
    return {target for citation in citations for target in citation.targets if isinstance(target, int)}


def _citations(passages: Iterable[Passage]) -> Iterator[Citation]:
    for passage in passages:
        mentions = iter(mentions_in(passage.text))
        for first in mentions:
            last = next(mentions, first) if first.through is not None else first
            yield Citation(passage, first.start, last.end, _named(first, last), first.doubtful)


def rewordings(draft: models.Case, changes: Mapping[PageKey, PageKey]) -> list[Rewording]:
    found = []
    for citation in citations_in(draft):
        targets = [changes.get(target, target) for target in citation.targets]
        if set(targets) != set(citation.targets):
            found.append(Rewording(citation, _listed(targets)))
    return found


def reword(chosen: Iterable[Rewording]) -> tuple[int, list[Passage]]:
    """Return how many texts changed, and those that were left because they would grow past their limit."""
    by_passage: dict[Passage, list[Rewording]] = defaultdict(list)
    for one in chosen:
        by_passage[one.citation.passage].append(one)
    columns: dict[tuple[type[Model], str], list[Row]] = defaultdict(list)
    too_long = []
    for passage, edits in by_passage.items():
        text = passage.text
        for one in sorted(edits, key=lambda one: -one.citation.start):
            text = text[: one.citation.start] + one.words + text[one.citation.end :]
        if len(text) > passage.limit:
            too_long.append(passage)
        elif passage.line is None:
            columns[passage.model, passage.column].append({"id": passage.pk, passage.column: text})
        else:
            row = passage.model._default_manager.get(pk=passage.pk)
            getattr(row, passage.column)[passage.line] = text
            row.save(update_fields=[passage.column])
    for (model, _column), rows in columns.items():
        update_rows(model, rows)
    return len(by_passage) - len(too_long), too_long


def _passages(draft: models.Case) -> Iterator[Passage]:
    for model, columns in PROSE.items():
        for pk, *values in model._default_manager.filter(**{PARTS[model]: draft.pk}).values_list(
            "pk", *columns
        ):
            for column, value in zip(columns, values, strict=True):
                if isinstance(value, list):
                    yield from (Passage(model, pk, column, line, text) for line, text in enumerate(value))
                elif value:
                    yield Passage(model, pk, column, None, value)


def _named(first: Mention, last: Mention) -> tuple[PageKey, ...]:
    low, high = _rank(first.target), _rank(last.target)
    if not 0 < high - low < LONGEST_RANGE:
        return tuple(dict.fromkeys((first.target, last.target)))
    return tuple(rank if isinstance(first.target, int) else chr(rank) for rank in range(low, high + 1))


def _listed(targets: list[PageKey]) -> str:
    """A range stays a range only if its cards are still neighbours."""
    ordered = sorted(targets, key=_rank)
    if len(ordered) > 1 and _rank(ordered[-1]) - _rank(ordered[0]) == len(ordered) - 1:
        return f"{ordered[0]}–{ordered[-1]}"
    return ", ".join(map(str, ordered))


def _rank(key: PageKey) -> int:
    return key if isinstance(key, int) else ord(key)
