"""Where a draft's texts cite its cards and documents, and how they should read after a renumbering."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import Model

from casefiles.cases import models
from casefiles.cases.bulk import Writes
from casefiles.cases.draft_reader import OWN_PAGES, rows_of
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
    """One stored text. In a column that holds a list, `line` is its place among `lines`."""

    model: type[Model]
    pk: int
    column: str
    line: int | None
    text: str
    lines: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return (
            f"{self.model._meta.model_name}-{self.pk}-{self.column}-{'' if self.line is None else self.line}"
        )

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
        return f"{self.citation.passage.key}-{self.citation.start}"


def citations_in(draft: models.Case) -> Iterator[Citation]:
    return (Citation(passage, *found) for passage in _passages(draft) for found in _cited(passage.text))


def cited_in(draft: models.Case, typed: Iterable[str] = ()) -> set[PageKey]:
    """By its stored texts, or by those that are about to be saved."""
    texts = {*(passage.text for passage in _passages(draft)), *typed}
    return {target for text in texts for _start, _end, targets, _doubt in _cited(text) for target in targets}


def _cited(text: str) -> Iterator[tuple[int, int, tuple[PageKey, ...], bool]]:
    mentions = iter(mentions_in(text))
    for first in mentions:
        last = next(mentions, first) if first.through is not None else first
        yield first.start, last.end, _named(first, last), first.doubtful


def rewordings(draft: models.Case, changes: Mapping[PageKey, PageKey]) -> list[Rewording]:
    found = []
    for citation in citations_in(draft):
        targets = [changes.get(target, target) for target in citation.targets]
        if set(targets) != set(citation.targets):
            found.append(Rewording(citation, _listed(targets)))
    return found


def reword(chosen: Iterable[Rewording], writes: Writes) -> tuple[int, list[Passage]]:
    """Return how many texts change, and those that are left because they would grow past their limit."""
    by_passage: dict[Passage, list[Rewording]] = defaultdict(list)
    for one in chosen:
        by_passage[one.citation.passage].append(one)
    rows: dict[type[Model], dict[int, dict[str, Any]]] = defaultdict(dict)
    too_long = []
    for passage, edits in by_passage.items():
        text = passage.text
        for one in sorted(edits, key=lambda one: -one.citation.start):
            text = text[: one.citation.start] + one.words + text[one.citation.end :]
        if len(text) > passage.limit:
            too_long.append(passage)
            continue
        row = rows[passage.model].setdefault(passage.pk, {"id": passage.pk})
        if passage.line is None:
            row[passage.column] = text
        else:
            row.setdefault(passage.column, list(passage.lines))[passage.line] = text
    for model, changed in rows.items():
        writes.update(model, list(changed.values()))
    return len(by_passage) - len(too_long), too_long


def _passages(draft: models.Case) -> Iterator[Passage]:
    for model, columns in PROSE.items():
        for pk, *values in rows_of(draft, model).values_list("pk", *columns):
            for column, value in zip(columns, values, strict=True):
                if value:
                    yield from passages_of(model, pk, column, value)


def passages_of(model: type[Model], pk: int, column: str, value: str | list[str]) -> list[Passage]:
    if isinstance(value, str):
        return [Passage(model, pk, column, None, value)]
    return [Passage(model, pk, column, line, text, tuple(value)) for line, text in enumerate(value)]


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
