"""The shelf, a case's own page, and starting a game."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from casefiles.cases.covers import cover_response
from casefiles.cases.faces import Face
from casefiles.cases.models import Case, Edition
from casefiles.frame.errors import too_many_games
from casefiles.frame.limits import NEW_GAMES
from casefiles.frame.middleware import browser_of
from casefiles.play.boxes import another_box, as_last_set_up, set_up_edition
from casefiles.play.deck import Deck, deck_for
from casefiles.play.forms import StartForm
from casefiles.play.forms.boxes import AnotherBoxForm
from casefiles.play.modes import Mode
from casefiles.play.rehearsal import rehearse
from casefiles.play.shelving import published_case, series_heading, shelf_place
from casefiles.play.snapshot import current
from casefiles.play.starting import start_game
from casefiles.play.visits import saved_games, stories_finished
from casefiles.rules.case import COVER
from casefiles.rules.words import fold

GAMES_LISTED = 30
DIFFICULTY_NAMES = {
    "easy": gettext_lazy("Easy"),
    "medium": gettext_lazy("Medium"),
    "hard": gettext_lazy("Hard"),
}


@dataclass(frozen=True)
class Spine:
    """What anyone may know of a case before playing it."""

    slug: str
    cover: Face
    series: str
    chapter: int | None
    minutes: int | None
    cards: int
    mode: Mode
    author: str
    documents: tuple[str, ...]
    # What it shares with its translations.
    story: str = ""
    is_translation: bool = False
    asking: bool = False
    confronting: bool = False
    age: int | None = None
    difficulty: str = ""
    content_note: str = ""

    @property
    def difficulty_name(self) -> str:
        return str(DIFFICULTY_NAMES[self.difficulty])

    @property
    def eyebrow(self) -> str:
        if self.chapter == 0:
            return _("Tutorial: start here")
        if not self.chapter:
            return self.series
        chapter = _("Chapter %(number)s") % {"number": self.chapter}
        return f"{chapter} · {self.series}" if self.series and self.mode.holds_the_cards else chapter

    @property
    def foreign_language(self) -> str:
        """The language of its cards, if that is not the reader's."""
        language = self.cover.language
        return language.upper() if self.mode.holds_the_cards and language != get_language() else ""

    @property
    def blurb_template(self) -> str:
        return f"play/{self.mode.name}/blurb.html"


def spine_of(slug: str, deck: Deck) -> Spine:
    case = deck.case
    documents = tuple(document.title for document in case.documents if not deck.mode.holds_the_cards)
    return Spine(
        slug,
        deck.face(COVER),
        case.series,
        case.chapter,
        case.minutes,
        case.size,
        deck.mode,
        case.author,
        documents,
        asking=case.offers_asking,
        confronting=case.offers_confronting,
        age=case.age,
        difficulty=case.difficulty,
        content_note=case.content_note,
    )


@lru_cache(maxsize=4_096)
def _spine(slug: str, digest: str) -> Spine:
    """Kept apart from the decks, of which a long shelf would push the ones in play out of memory."""
    return spine_of(slug, deck_for(digest))


def _listed() -> list[Spine]:
    listed = Case.objects.filter(published__isnull=False, unlisted=False)
    rows = listed.values_list("slug", "published__digest", "published__story", "published__is_translation")
    spines = [
        replace(_spine(slug, digest), story=story, is_translation=translated)
        for slug, digest, story, translated in rows
    ]
    return sorted(spines, key=lambda one: (shelf_place(one.series, one.chapter), one.cover.title))


def _by_series(spines: list[Spine]) -> list[tuple[str, list[Spine]]]:
    rows = (list(row) for _series, row in groupby(spines, lambda one: fold(one.series)))
    return [(series_heading(row[0].series), row) for row in rows]


def _in_best_language(spines: list[Spine]) -> list[Spine]:
    """One of each story: in the reader's language if it has been translated, else the original."""
    best: dict[str, Spine] = {}
    for spine in sorted(
        spines, key=lambda one: (one.cover.language[:2] == get_language()[:2], not one.is_translation)
    ):
        best[spine.story] = spine
    return [spine for spine in spines if best[spine.story] is spine]


@require_safe
def shelf(request: HttpRequest) -> HttpResponse:
    browser = browser_of(request)
    spines = _in_best_language(_listed())
    context = {
        "series": _by_series([spine for spine in spines if spine.mode.holds_the_cards]),
        "boxes": [spine for spine in spines if not spine.mode.holds_the_cards],
        "unfinished": saved_games(browser, GAMES_LISTED, finished_at=None),
        "finished": saved_games(browser, GAMES_LISTED, finished_at__isnull=False),
        "played": stories_finished(browser),
    }
    return render(request, "play/shelf.html", context)


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    return render(request, "play/how_to_play.html")


def start_from(request: HttpRequest, edition: Edition, form: StartForm, **options: Any) -> HttpResponse:
    """Start a game from a valid form, and send the browser to its table."""
    if not NEW_GAMES.admit(request):
        return too_many_games()
    chosen = {
        name: form.cleaned_data[name]
        for name in ("team", "players", "relaxed", "individual")
        if name in form.fields
    }
    table = start_game(edition, browser_of(request), **chosen, **options)
    rehearse(current(table.game_id), get_language())
    return redirect("play:table", table.token)


@never_cache
def case_page(request: HttpRequest, slug: str, secret: str = "") -> HttpResponse:
    offered, edition = published_case(slug, secret)
    form = StartForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return start_from(request, as_last_set_up(edition, browser_of(request)), form)
    spine = _spine(slug, edition.digest)
    translations = [one for one in _listed() if one.story == edition.story and one.slug != slug]
    unfinished = saved_games(browser_of(request), 3, finished_at=None, edition__story=edition.story)
    context = {
        "spine": spine,
        "offered": offered,
        "form": form,
        "translations": translations,
        "unfinished": unfinished,
    }
    return render(request, "play/case.html", context)


@require_safe
def cover(request: HttpRequest, slug: str, secret: str = "") -> HttpResponse:
    deck = deck_for(published_case(slug, secret).edition.digest)
    return cover_response(request, deck.picture_file(COVER), deck.case.title)


def other_box(request: HttpRequest) -> HttpResponse:
    form = AnotherBoxForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "play/another_box.html", {"form": form})
    if NEW_GAMES.is_spent(request):
        return too_many_games()
    typed = form.cleaned_data
    edition = as_last_set_up(another_box(typed["title"], typed["deck"]), browser_of(request))
    usual = deck_for(edition.digest).case
    wordings = typed["questions"] or [question.text for question in usual.questions]
    thresholds = form.thresholds if typed["points"] else usual.thresholds
    return start_from(request, set_up_edition(edition, wordings, thresholds), form)
