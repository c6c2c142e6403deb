"""Laying a manuscript over a case. What it cannot hold, or leaves out, stays as it is."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count

from casefiles.formats import limits
from casefiles.formats.card_sheet import AnyPage, with_hotspots
from casefiles.formats.manuscript.leads import Stray, Targets, action_for, comparable_title
from casefiles.formats.manuscript.outline import (
    QUESTIONS,
    Manuscript,
    Section,
    one_line,
    scene_key,
    section_under,
)
from casefiles.formats.manuscript.questions import with_questions
from casefiles.formats.problems import FileError
from casefiles.formats.prose import in_format
from casefiles.rules.case import COVER, INTRODUCTION, SOLUTION, Card, Case, Document, PageKey, Scene
from casefiles.rules.mentions import mentions_in


@dataclass
class Merged:
    case: Case
    notes: list[str] = field(default_factory=list)
    # These leads are not in `case`.
    strays: list[Stray] = field(default_factory=list)
    # The page that each section became.
    sections: dict[PageKey, Section] = field(default_factory=dict)


def merge(
    manuscript: Manuscript,
    case: Case,
    exported: Manuscript,
    mends: Mapping[str, PageKey | None] | None = None,
) -> Merged:
    """Leaves pictures alone.

    `exported` is `case` written in the manuscript's form and read back. Whatever reads the same in both was
    not edited, and keeps its exact spelling. `mends` gives a page for a stray target, or None for a new one.
    """
    mends = mends or {}
    wanted = [section_under(target) for target, key in mends.items() if key is None]
    sections = _keyed([*manuscript.sections, *wanted], case)
    merged = Merged(case, sections={COVER: manuscript.front, **sections})
    before = {COVER: exported.front, **_keyed(exported.sections, case)}
    titles: dict[PageKey, str] = {
        key: page.title for key, page in case.pages.items() if isinstance(page, Card | Document)
    }
    left_out = [f"{key}. {title}" for key, title in titles.items() if key not in sections]
    for key, section in sections.items():
        if section.is_card_or_document and (key not in before or section.title != before[key].title):
            titles[key] = _within(limits.MAX_NAME, section.title, section)
    targets = Targets(titles)

    def written(key: PageKey, page: AnyPage) -> AnyPage:
        section, old = merged.sections.get(key), before.get(key)
        if section is None:
            return page
        if (old is None or section.text != old.text) and (section.text or key != COVER):
            page = replace(page, text=_within(limits.MAX_TEXT, in_format(section.text, case.format), section))
        if key != INTRODUCTION and key not in titles:
            merged.notes += [
                f"“{section.heading}” can have no leads, so {one} is not read." for one in section.leads
            ]
        elif old is None or section.leads != old.leads:
            page = with_hotspots(_with_leads(page, section, targets, mends, merged.strays), page)
        return page

    numbers = sorted(key for key in titles if isinstance(key, int))
    if len(numbers) > limits.MAX_CARDS:
        raise FileError(f"the case would have more than the limit of {limits.MAX_CARDS:,} cards")
    letters = sorted(key for key in titles if isinstance(key, str))
    is_retitled = manuscript.title != exported.title
    merged.case = replace(
        case,
        title=_within(limits.MAX_NAME, manuscript.title, manuscript.front) if is_retitled else case.title,
        cover=written(COVER, case.cover),
        introduction=written(INTRODUCTION, case.introduction),
        documents=tuple(
            written(key, replace(case.document.get(key, Document(letter=key)), title=titles[key]))
            for key in letters
        ),
        cards=tuple(
            written(key, replace(case.card.get(key, Card(number=key)), title=titles[key])) for key in numbers
        ),
        solution=written(SOLUTION, case.solution),
        scenes=tuple(written(key, scene) for key, scene in _scenes(case, sections)),
    )
    if QUESTIONS in sections:
        merged.case = with_questions(merged.case, sections[QUESTIONS], before[QUESTIONS], merged.notes)
    if left_out:
        more = f" and {len(left_out) - 20:,} more" if len(left_out) > 20 else ""
        merged.notes.append(f"Not in the manuscript, and left as they are: {'; '.join(left_out[:20])}{more}.")
    return merged


def _within(limit: int, text: str, section: Section) -> str:
    if len(text) > limit:
        raise FileError(
            f"under “{section.heading[:60]}”, “{one_line(text)[:30]}…” has {len(text):,} characters; "
            f"the limit is {limit:,}"
        )
    return text


def _keyed(sections: list[Section], case: Case) -> dict[PageKey, Section]:
    keyed: dict[PageKey, Section] = {}
    for section in sections:
        if isinstance(section.key, int) and section.key > limits.MAX_NUMBER:
            raise FileError(
                f"the number of “{section.heading[:60]}” is above the limit of {limits.MAX_NUMBER:,}"
            )
        if section.key is not None and (first := keyed.setdefault(section.key, section)) is not section:
            raise FileError(f"“{first.heading}” and “{section.heading}” are headings for the same page")
    by_title: dict[str, list[int]] = {}
    for card in case.cards:
        if card.number not in keyed:
            by_title.setdefault(comparable_title(card.title), []).append(card.number)
    free = _free_numbers(sections, case)
    for section in sections:
        if section.key is None:
            known = by_title.get(comparable_title(section.title))
            keyed[known.pop(0) if known else next(free)] = section
    return keyed


def _free_numbers(sections: list[Section], case: Case) -> Iterator[int]:
    """None that a lead or a text names: it would come to mean a card that its author never had in mind."""
    texts = [*(section.text for section in sections), *(page.text for page in case.pages.values())]
    taken = {
        *case.card,
        *(section.key for section in sections),
        *(section_under(lead.target).key for section in sections for lead in section.leads),
        *(mention.target for text in texts for mention in mentions_in(text)),
    }
    yield from (number for number in count(1) if number not in taken)


def _scenes(case: Case, sections: dict[PageKey, Section]) -> list[tuple[str, Scene]]:
    scenes = {scene_key(number): scene for number, scene in enumerate(case.scenes, 2)}
    found = {*scenes, *(key for key, section in sections.items() if section.is_scene)}
    keys = [scene_key(number) for number in range(2, len(found) + 2)]
    if found != set(keys):
        raise FileError("the solution is the first scene, so number the others from 2, with no gap")
    return [(key, scenes.get(key, Scene())) for key in keys]


def _with_leads(
    page: AnyPage,
    section: Section,
    targets: Targets,
    mends: Mapping[str, PageKey | None],
    strays: list[Stray],
) -> AnyPage:
    actions = []
    for lead in section.leads:
        _within(limits.MAX_LABEL, lead.wording, section)
        mended = mends.get(lead.target)
        found = [mended] if mended is not None and mended in targets.titles else targets.named(lead.target)
        if len(found) == 1:
            actions.append(action_for(lead, found[0]))
        else:
            strays.append(targets.stray(section.heading, lead))
    return replace(page, actions=tuple(actions))
