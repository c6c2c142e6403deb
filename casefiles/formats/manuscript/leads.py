"""Finding the page that a lead names."""

from collections import defaultdict
from difflib import get_close_matches
from typing import NamedTuple

from casefiles.formats.manuscript.outline import Lead, section_under
from casefiles.rules.case import Action, PageKey
from casefiles.rules.words import fold

# How alike two titles must be for one to be taken for a slip of the other.
CLOSE = 0.8


class Stray(NamedTuple):
    """A lead that points nowhere."""

    heading: str
    lead: Lead
    # The page with the nearest title, if any is near.
    nearest: PageKey | None
    nearest_title: str
    is_close: bool = False
    is_ambiguous: bool = False

    def __str__(self) -> str:
        place = f"Under “{self.heading}”, the lead to “{self.lead.target}”"
        if self.is_ambiguous:
            return f"{place} fits several pages. Name one by its number."
        advice = "" if self.nearest is None else f" The nearest title is “{self.nearest_title}”."
        return f"{place} points nowhere.{advice}"


def comparable_title(title: str) -> str:
    """Word curls one apostrophe and not another, and a writer may forget a capital."""
    return "".join(filter(str.isalnum, fold(title))) or title


class Targets:
    def __init__(self, titles: dict[PageKey, str]) -> None:
        """`titles` has every card and document."""
        self.titles = titles
        self.by_title: dict[str, list[PageKey]] = defaultdict(list)
        for key, title in titles.items():
            if title:
                self.by_title[comparable_title(title)].append(key)

    def named(self, target: str) -> list[PageKey]:
        named = section_under(target)
        if named.key is not None and named.key in self.titles:
            return [named.key]
        alike = self.by_title.get(comparable_title(target), [])
        exact = [key for key in alike if self.titles[key] == target]
        return exact or alike or ([target] if target in self.titles else [])

    def stray(self, heading: str, lead: Lead) -> Stray:
        wanted = comparable_title(section_under(lead.target).title or lead.wording)
        close = get_close_matches(wanted, self.by_title, n=1, cutoff=CLOSE)
        near = close or get_close_matches(wanted, self.by_title, n=1, cutoff=0)
        key = self.by_title[near[0]][0] if near else None
        title = "" if key is None else self.titles[key]
        return Stray(heading, lead, key, title, bool(close), bool(self.named(lead.target)))


def action_for(lead: Lead, target: PageKey) -> Action:
    """Only a document can be opened, and that is all that can be done with one."""
    kind = "open" if isinstance(target, str) else "examine" if lead.kind == "open" else lead.kind
    return Action(kind, target, lead.wording)
