"""The grid of suspects, and each one's own page."""

from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from casefiles.cases.faces import prose
from casefiles.play.dossiers import STAMPS, TOPICS, dossier_on
from casefiles.play.forms.suspects import AddPersonForm, RenamePersonForm
from casefiles.play.naming import highlighted
from casefiles.play.regions.leads import Hand, lead_parts
from casefiles.play.regions.parts import Element, Listing, Part, Regions, part
from casefiles.play.snapshot import DossierView, Snapshot
from casefiles.play.suspects import Suspect, may_add_people, name_finder, passages_about, suspects_of
from casefiles.rules.cast import leads_to
from casefiles.rules.visible import confrontable

PROMPTS = {"motive": _("Why would they?"), "means": _("How could they?"), "alibi": _("Where were they?")}


class Stamp(NamedTuple):
    # A key of STAMPS, or empty.
    name: str

    @property
    def word(self) -> str:
        return str(STAMPS.get(self.name, ""))

    @property
    def choices(self) -> list[tuple[str, str, bool]]:
        """Each stamp's name and word, and whether it is this one."""
        return [(name, str(word), name == self.name) for name, word in STAMPS.items()]


class Jotting(NamedTuple):
    topic: str
    text: str

    @property
    def label(self) -> str:
        return str(TOPICS[self.topic])

    @property
    def prompt(self) -> str:
        return str(PROMPTS[self.topic])


def regions(game: Snapshot) -> Regions:
    """Nothing here changes with a draw unless it brings a new person or a portrait."""
    rows = Listing(_row, {one.key: one for one in game.dossiers}, suspects_of(game))
    adding = part("suspects/adding", form=AddPersonForm) if may_add_people(game) else None
    return {"suspects": rows, "more-suspects": {"who-else": adding or part("suspects/waiting")}}


def _row(dossiers: dict[str, DossierView], who: Suspect) -> Element:
    dossier = dossiers.get(who.key, DossierView(who.key))
    row = part("suspects/row", who=who, stamp=Stamp(dossier.stamp)).one_off(when=who.is_added)
    return Element(f"suspect-{who.key}", row.holding(jottings=_jottings(who, dossier, "grid")))


def _jottings(who: Suspect, dossier: DossierView, place: str) -> list[Part]:
    return [
        part("suspects/jotting", key=who.key, name=who.name, jotting=jotting, place=place).one_off(
            when=who.is_added or jotting.text
        )
        for jotting in (Jotting(topic, getattr(dossier, topic)) for topic in TOPICS)
    ]


def page(game: Snapshot, hand: Hand, who: Suspect) -> Part:
    """For one screen's reader."""
    case, state, dossier = game.case, game.state, dossier_on(game, who.key)
    playing = game.mode.holds_the_cards and not state.finished
    leads = leads_to(case, state, who.key, name_finder(game)) if playing else ()
    whole = part(
        "suspects/page",
        who=who,
        stamp=Stamp(dossier.stamp),
        confronts=hand.draws and who.card in confrontable(case, state),
        on_screen=game.mode.holds_the_cards,
        form=RenamePersonForm,
    )
    return whole.one_off(when=who.is_added).holding(
        jottings=_jottings(who, dossier, "page"),
        leads=lead_parts(game, hand, leads),
        passages=_passages(game, who),
    )


def _passages(game: Snapshot, who: Suspect) -> list[Part]:
    finder = name_finder(game)
    return [
        part(
            "suspects/passage",
            face=game.deck.face(key),
            texts=tuple(highlighted(prose(game.case, one.text), finder, who.key) for one in passages),
        ).one_off(when=who.is_added)
        for key, passages in groupby(passages_about(game, who), lambda passage: passage.page)
    ]
