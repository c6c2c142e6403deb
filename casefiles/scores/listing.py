"""The list of games: its filters, its order and its rows."""

from collections.abc import Sequence
from datetime import date, datetime, time, tzinfo
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from crispy_forms.layout import Layout
from django import forms
from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, When
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from casefiles.cases.models import Edition
from casefiles.play.forms import DeskForm, NameField
from casefiles.play.models import Event, Game
from casefiles.rules.words import fold
from casefiles.scores.marks import MARKED, marks_of
from casefiles.scores.ranking import CURRENT_SLUG

MODES = {
    "scored": (_("Scored"), Q(relaxed=False, playtest=False)),
    "relaxed": (_("Relaxed"), Q(relaxed=True)),
    "individual": (_("Individual answers"), Q(individual=True)),
    "boxed": (_("From a box"), Q(edition__boxed=True)),
    "event": (_("At an event"), Q(event__isnull=False)),
    "replay": (_("Replay"), Q(replay=True)),
    "playtest": (_("Play-test"), Q(playtest=True)),
}
STATUSES = {
    "": (_("Not archived"), Q(archived=False)),
    "live": (_("Live"), Q(archived=False, finished_at=None)),
    "finished": (_("Finished"), Q(archived=False, finished_at__isnull=False)),
    "archived": (_("Archived"), Q(archived=True)),
    "all": (_("All, archived too"), Q()),
}
# Even its place in a sorted list would tell how a sealed table did.
SCORE = Case(When(sealed=False, then=Coalesce("result__total", "total")))
ORDERS: dict[str, tuple[Any, Any]] = {
    "team": (_("Team"), F("team")),
    "case": (_("Case"), F("edition__title")),
    "started": (_("Started"), F("started_at")),
    "finished": (_("Finished"), F("finished_at")),
    "cards": (_("Cards"), F("drawn")),
    "score": (_("Score"), SCORE),
}
DEFAULT_ORDER = "-started"
# Databases put É after Z, each in its own way, so these columns are sorted here.
WORDS = {"team": "team", "case": "edition__title"}


class DayField(forms.DateField):
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")

    def validate(self, value: date | None) -> None:
        # The first and last days that Python knows overflow when they change time zone.
        if value and not 1900 < value.year < 3000:
            raise forms.ValidationError(self.error_messages["invalid"])


class GameFilter(DeskForm):
    case = forms.ChoiceField(label=_("Case"), required=False)
    team = NameField(label=_("Team"), required=False)
    since = DayField(label=_("From"), required=False)
    until = DayField(label=_("Until"), required=False)
    mode = forms.ChoiceField(
        label=_("Mode"),
        required=False,
        choices=[("", _("Any mode")), *((name, label) for name, (label, _test) in MODES.items())],
    )
    status = forms.ChoiceField(
        label=_("Status"),
        required=False,
        choices=[(name, label) for name, (label, _test) in STATUSES.items()],
    )
    event = forms.ChoiceField(label=_("Event"), required=False)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        played = Edition.objects.filter(Exists(Game.objects.filter(edition=OuterRef("pk"))))
        titles = dict(played.order_by("pk").values_list(CURRENT_SLUG, "title"))
        cases = sorted(titles.items(), key=lambda item: fold(item[1]))
        self.fields["case"].choices = [("", _("Any case")), *cases]  # type: ignore[attr-defined]
        if events := list(Event.objects.order_by("-created_at").values_list("pk", "name")):
            self.fields["event"].choices = [("", _("Any event")), *events]  # type: ignore[attr-defined]
        elif not data.get("event"):
            del self.fields["event"]

    def layout(self) -> Layout:
        return Layout(*self.fields)

    @property
    def zone(self) -> tzinfo:
        """The viewer's, which a script sends along."""
        name = self.data.get("zone")
        return ZoneInfo(name) if name and name in _zone_names() else timezone.get_current_timezone()

    def games(self) -> QuerySet[Game]:
        """None at all if a filter is faulty."""
        if not self.is_valid():
            return Game.objects.none()
        asked = self.cleaned_data
        games = Game.objects.filter(STATUSES[asked["status"]][1])
        if asked["mode"]:
            games = games.filter(MODES[asked["mode"]][1])
        if asked["case"]:
            games = games.filter(
                edition__in=Edition.objects.alias(now=CURRENT_SLUG).filter(now=asked["case"])
            )
        if asked.get("event"):
            games = games.filter(event=asked["event"])
        if asked["team"]:
            names, wanted = games.values_list("team", flat=True).distinct(), fold(asked["team"])
            games = games.filter(team__in=[name for name in names if wanted in fold(name)])
        if asked["since"]:
            games = games.filter(started_at__gte=datetime.combine(asked["since"], time.min, self.zone))
        if asked["until"]:
            games = games.filter(started_at__lte=datetime.combine(asked["until"], time.max, self.zone))
        return games


_zone_names = cache(available_timezones)


def known_order(asked: str) -> str:
    return asked if asked.removeprefix("-") in ORDERS else DEFAULT_ORDER


def in_order(games: QuerySet[Game], order: str) -> QuerySet[Game]:
    column = ORDERS[order.removeprefix("-")][1]
    direction = column.desc if order.startswith("-") else column.asc
    return games.order_by(direction(nulls_last=True), "-started_at", "pk")


def ids_in_order(games: QuerySet[Game], order: str) -> Sequence[Any] | QuerySet[Game, Any]:
    column = WORDS.get(order.removeprefix("-"))
    if column is None:
        return in_order(games, order).values_list("pk", flat=True)
    rows, folded = in_order(games, DEFAULT_ORDER).values_list(column, "pk"), cache(fold)
    return [pk for _words, pk in sorted(rows, key=lambda row: folded(row[0]), reverse=order.startswith("-"))]


def headings(order: str) -> list[dict[str, Any]]:
    """For each column, how it is sorted now and the order that a click on it asks for."""
    return [
        {
            "name": name,
            "label": label,
            "sorted": {name: "ascending", f"-{name}": "descending"}.get(order),
            "arrow": {name: "arrow-up", f"-{name}": "arrow-down"}.get(order),
            "next": f"-{name}"
            if order == name or (order != f"-{name}" and name not in ("team", "case"))
            else name,
        }
        for name, (label, _column) in ORDERS.items()
    ]


def rows_for(ids: list[Any]) -> list[dict[str, Any]]:
    """What may be shown of these games without spoiling them, in the order given."""
    found = Game.objects.filter(pk__in=ids).values(
        *("pk", "team", "drawn", "started_at", "played_at", "finished_at", "event", "event__name"),
        *("relaxed", "individual", "playtest", "replay", "sealed", "archived"),
        *("edition__title", "edition__slug", "edition__boxed", "edition__number"),
        *(f"result__{name}" for name in ("most", *MARKED)),
        score=SCORE,
        slug=Coalesce("edition__case__slug", "edition__slug"),
    )
    rows = {row["pk"]: {**row, "marks": [] if row["sealed"] else marks_of(row, "result__")} for row in found}
    return [rows[one] for one in ids if one in rows]
