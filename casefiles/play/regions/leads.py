"""A lead, wherever it is shown: on its card, on a picture, in the panel or on the ballot."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from casefiles.cases.faces import Emblem
from casefiles.play import narration
from casefiles.play.deck import Deck, page_key
from casefiles.play.regions.parts import AnyRegion, Element, Listing, Part, Region, part, per_version
from casefiles.play.snapshot import SeatView, Snapshot
from casefiles.rules.case import PageKey
from casefiles.rules.leads import Progress, can_take
from casefiles.rules.visible import FIRST, LOCKED, Lead, LeadGroup, lead_groups

# The icon and the spoken word for a lead that is not open, and else for each kind of lead.
SIGNS = {
    "taken": ("check", gettext_lazy("Taken:")),
    "locked": ("lock", gettext_lazy("Locked:")),
    "closed": ("x", gettext_lazy("Closed:")),
    "interrogate": ("message-circle", gettext_lazy("Interrogate:")),
    "go": ("map-pin", gettext_lazy("Go:")),
    "examine": ("search", gettext_lazy("Examine:")),
    "open": ("file-text", gettext_lazy("Open:")),
    "draw": ("layers", gettext_lazy("Draw:")),
    "unlock": ("lock-open", gettext_lazy("Draw:")),
}


class Hand(NamedTuple):
    """What a seat can do with a lead."""

    draws: bool
    votes: bool
    reads_all: bool
    is_table: bool
    # The language of the leads' labels.
    language: str
    # A phone's own sheet among `state.players`, once it can be judged. A name would keep games from sharing.
    sheet_index: int | None = None


def hand_of(game: Snapshot, seat: SeatView) -> Hand:
    playing = not game.state.finished
    players = game.state.players if game.solution_open else ()
    return Hand(
        playing and game.may_draw(seat),
        playing and not seat.is_table,
        game.solution_open,
        seat.is_table,
        game.case.language,
        players.index(seat.name) if seat.name in players else None,
    )


class Control(NamedTuple):
    """A lead in one seat's hand."""

    lead: Lead
    hand: Hand
    voters: tuple[str, ...]
    # How near its lock is to each of the symbols that it wants.
    progress: tuple[tuple[Emblem, Progress], ...]

    @property
    def template(self) -> str:
        if self.lead.status == "taken" or self.hand.reads_all:
            use = "reread"
        elif self.lead.status == "open" and self.hand.draws:
            use = "take"
        else:
            use = "vote" if self.lead.status == "open" and self.hand.votes else "idle"
        return f"play/parts/leads/{use}.html"

    @property
    def field(self) -> str:
        return "document" if self.lead.kind == "open" else "card"

    @property
    def sign(self) -> tuple[str, object]:
        return SIGNS[self.lead.kind if self.lead.status == "open" else self.lead.status]

    @property
    def plain_label(self) -> str:
        if self.lead.kind == "open":
            return _("Document %(letter)s") % {"letter": self.lead.target}
        return _("Card %(number)s") % {"number": self.lead.target}

    @property
    def wants_only_a_lead(self) -> bool:
        return bool(self.lead.progress) and all(one.have >= one.need for one in self.lead.progress)

    @property
    def is_free(self) -> bool:
        return (self.lead.kind, self.lead.status) == ("open", "open")


@per_version
def votes(game: Snapshot) -> dict[PageKey, tuple[str, ...]]:
    """Who has voted for each lead that is still open, the favourite first."""
    voters: dict[PageKey, tuple[str, ...]] = {}
    for player in game.players:
        key = page_key(player.vote)
        if player.vote and player.voted_at_count == game.state.count and can_take(game.case, game.state, key):
            voters[key] = (*voters.get(key, ()), player.name)
    return {} if game.state.finished else dict(sorted(voters.items(), key=lambda item: -len(item[1])))


class Controls(NamedTuple):
    """All that it takes to show a lead to one hand."""

    deck: Deck
    hand: Hand
    votes: dict[PageKey, tuple[str, ...]]

    def part(self, lead: Lead, template: str = "lead") -> Part:
        progress = tuple((self.deck.emblem(one.symbol), one) for one in lead.progress)
        voters = self.votes.get(lead.target, ())
        return part(template, control=Control(lead, self.hand, voters, progress)).one_off(when=voters)


def lead_parts(game: Snapshot, hand: Hand, leads: Iterable[Lead], template: str = "lead") -> list[Part]:
    controls = Controls(game.deck, hand, votes(game))
    return [controls.part(lead, template) for lead in leads]


@per_version
def _groups(game: Snapshot) -> list[LeadGroup]:
    return [] if game.state.finished else lead_groups(game.case, game.state)


def leads_by_target(game: Snapshot) -> dict[PageKey, Lead]:
    return {lead.target: lead for group in _groups(game) for lead in group.leads}


def panel(game: Snapshot, hand: Hand) -> AnyRegion:
    groups = _groups(game)
    any_open = any(lead.status == "open" for group in groups for lead in group.leads)
    remarks = [] if any_open else [Element("no-leads", part("aside", words=_why_no_leads(game)))]
    return Listing(_group, Controls(game.deck, hand, votes(game)), [*groups, *remarks])


def _group(controls: Controls, group: LeadGroup) -> Element:
    face = None if group.source in (FIRST, LOCKED) else controls.deck.face(group.source)
    heading = part("lead_group", source=group.source, face=face)
    return Element(f"leads-{group.source}", heading.holding(leads=map(controls.part, group.leads)))


def _why_no_leads(game: Snapshot) -> str:
    if narration.is_over(game):
        return gettext_noop("The case is closed. The cards that you never drew are under Board, in Cards.")
    if game.state.finished:
        return gettext_noop("Case closed")
    case = game.case
    if len(game.state.drawn) < case.size and (case.offers_asking or case.offers_confronting or case.only_one):
        return gettext_noop("No lead is open. Unless you can think of a new one, it is time to answer.")
    if len(game.state.drawn) < case.size:
        return gettext_noop("No lead is open, but cards remain. Comparing two cards may unlock one.")
    return gettext_noop(
        "You have read every card. Settle your answers under Questions, then open the envelope."
    )


def ballot(game: Snapshot, hand: Hand) -> Region:
    if not votes(game):
        return {}
    showing = leads_by_target(game)
    leads = [
        showing.get(key) or Lead("draw" if isinstance(key, int) else "open", key, "", "open")
        for key in votes(game)
    ]
    return {"ballot": part("votes").holding(leads=lead_parts(game, hand, leads))}
