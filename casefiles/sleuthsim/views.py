import re
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from casefiles.frame import errors, limits
from casefiles.frame.middleware import browser_of

from . import journal, playing
from .forms import NewCaseForm, WritingForm
from .models import Game
from .rules.cards import MAJORS
from .rules.saves import UnreadableSave, load_state
from .screen import board, rulebook

CASES_LISTED = 200


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    mine = Game.objects.filter(browser=browser_of(request)).defer("state").order_by("-played_at")
    finished = mine.exclude(outcome="")
    if request.method == "POST":
        form = NewCaseForm(request.POST)
        if form.is_valid():
            if not limits.NEW_GAMES.admit(request):
                return errors.too_many_games()
            return redirect(playing.start_game(browser_of(request), **form.cleaned_data))
    else:
        shared = {name: playing.tidy(request.GET[name]) for name in ("word", "days") if name in request.GET}
        form = NewCaseForm(initial={"teaching": not finished.exists(), **shared})
    context = {
        "form": form,
        "fan": [MAJORS[18], MAJORS[9], MAJORS[16]],
        "open_cases": mine.filter(outcome="")[:CASES_LISTED],
        "finished": finished[:CASES_LISTED],
        "finished_count": finished.count(),
        "solved_count": finished.filter(outcome=Game.Outcome.SOLVED).count(),
    }
    return render(request, "sleuthsim/home.html", context, status=400 if form.errors else 200)


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "sleuthsim/rules.html", rulebook.context())


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def game(request: HttpRequest, address: str) -> HttpResponse:
    saved = get_object_or_404(Game, address=address)
    is_htmx = "HX-Request" in request.headers
    # The tab that is open and the card that is picked out last as long as the scene.
    asked = request.POST if request.method == "POST" else request.GET
    kept = {name: asked[name] for name in ("pane", "shown") if name in asked}
    refusal, unsaved = "", None
    try:
        if request.method == "POST":
            scene = saved.scene
            refusal, unsaved = _act(address, request.POST)
            saved.refresh_from_db()
            if saved.scene != scene:
                kept = {}
            if not refusal and not is_htmx:
                return redirect(f"{saved.get_absolute_url()}?{urlencode(kept)}".removesuffix("?"))
        context = board.context(saved, load_state(saved.state), unsaved, **kept) | {"refusal": refusal}
    except UnreadableSave as error:
        page = render(request, "sleuthsim/unreadable.html", {"address": address, "why": error}, status=409)
        # htmx shows no error page, so it is sent to fetch this one.
        page["HX-Refresh"] = "true"
        return page
    if is_htmx and request.method == "POST":
        return render(request, "sleuthsim/update.html", context)
    return render(request, "sleuthsim/game.html", context, status=409 if refusal else 200)


@require_POST
def save_writing(request: HttpRequest, address: str) -> HttpResponse:
    get_object_or_404(Game.objects.only("pk"), address=address)
    try:
        _save_writing(address, request.POST)
    except playing.Refusal as refusal:
        return HttpResponse(str(refusal), content_type="text/plain; charset=utf-8", status=409)
    return HttpResponse("Saved.", content_type="text/plain; charset=utf-8")


def _save_writing(address: str, form: QueryDict) -> None:
    # An empty box erases its entry, but a form without the box must not.
    if "writing" in form:
        playing.save_draft(address, WritingForm(form).draft())


def _act(address: str, form: QueryDict) -> tuple[str, playing.Draft | None]:
    """Returns why the form was refused, if it was, and any writing that is still unsaved.

    Writing is saved first and by itself, so that a stale choice cannot take it down too.
    """
    draft = WritingForm(form).draft()
    try:
        _save_writing(address, form)
    except playing.Refusal as refusal:
        return f"Nothing was saved or played. {refusal}", draft
    try:
        _choose(address, form)
    except playing.Refusal as refusal:
        return f"{refusal}{' Your writing is saved in the journal.' if draft.text else ''}", None
    return "", None


def _choose(address: str, form: QueryDict) -> None:
    choice, turn = form.get("choice", ""), form.get("turn", "")
    if choice in ("lessons-on", "lessons-off"):
        playing.set_teaching(address, choice == "lessons-on")
    elif choice.startswith("learnt:"):
        playing.dismiss_lesson(address, choice.removeprefix("learnt:"))
    elif not choice or not re.fullmatch(r"[0-9]{1,9}", turn):
        raise playing.Refusal("That form arrived without its choice or its turn, so nothing was played.")
    elif choice != "write":
        # A presentation is chosen in two parts: the person's button, and the card that is picked out.
        if choice.startswith("present:") and choice.count(":") == 1:
            choice += f":{form.get('shown', '')}"
        playing.choose(address, int(turn), choice)


@require_safe
@never_cache
def read_journal(request: HttpRequest, address: str) -> HttpResponse:
    saved = get_object_or_404(Game, address=address)
    chapters = journal.chapters(saved)
    context = {
        "address": address,
        "title": saved.title,
        "chapters": chapters,
        "days": sorted({chapter.day for chapter in chapters}),
        "own_count": sum(len(chapter.writing) for chapter in chapters),
        "only_own": "own" in request.GET,
    }
    return render(request, "sleuthsim/journal.html", context)


@require_safe
@never_cache
def export_journal(request: HttpRequest, address: str) -> HttpResponse:
    saved = get_object_or_404(Game, address=address)
    response = HttpResponse(journal.as_markdown(saved), content_type="text/markdown; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, f"{slugify(saved.title)}.md") or ""
    return response
