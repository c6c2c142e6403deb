"""Whom the table has met, and where they are named (R19)."""

from typing import NamedTuple

from casefiles.rules.case import INTRODUCTION, Case, PageKey, Person
from casefiles.rules.names import NameFinder
from casefiles.rules.state import State
from casefiles.rules.visible import Lead, lead_groups


class Passage(NamedTuple):
    page: PageKey
    # A paragraph as its author wrote it, or else the page's title or the words for its picture.
    text: str


class Acquaintance(NamedTuple):
    """All that the table may know of a person whom it has met."""

    id: str
    name: str
    role: str
    # Their own card once it is drawn, and the same again if it has a picture.
    card: int | None
    portrait: int | None
    passages: tuple[Passage, ...] = ()


def roll_call(case: Case, state: State) -> tuple[Acquaintance, ...]:
    """Those met, without their passages. The order of meeting gives away nothing of the author's list."""
    named = (who for key in (INTRODUCTION, *state.revealed) for who in case.passages.get(key, ()))
    return tuple(_known(case, state, who, case.person[who]) for who in dict.fromkeys(named))


def passages_naming(case: Case, state: State, who: str) -> tuple[Passage, ...]:
    pages = (INTRODUCTION, *state.revealed)
    return tuple(Passage(key, text) for key in pages for text in case.passages.get(key, {}).get(who, ()))


def met(case: Case, state: State) -> tuple[Acquaintance, ...]:
    return tuple(
        one._replace(passages=passages_naming(case, state, one.id)) for one in roll_call(case, state)
    )


def _known(case: Case, state: State, who: str, person: Person) -> Acquaintance:
    card = person.card if person.card in case.card and person.card in state.held else None
    portrait = card if card is not None and case.card[card].image else None
    return Acquaintance(who, person.name, person.role, card, portrait)


def leads_to(case: Case, state: State, who: str, finder: NameFinder | None = None) -> tuple[Lead, ...]:
    """The open leads whose wording names that person. Where the others go is still a secret.

    Give a `finder` if the table knows people besides the cast.
    """
    find = (finder or case.name_finder).find
    leads = (lead for group in lead_groups(case, state) for lead in group.leads if lead.status == "open")
    naming = (lead for lead in leads if any(one.id == who for one in find(lead.label)))
    return tuple({lead.target: lead for lead in naming}.values())
