"""Opening a maker, drawing what it holds, and adding that to the draft's pictures."""

from base64 import b64encode
from random import Random

from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import render
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_safe

from casefiles.cases.access import case_view
from casefiles.cases.admin.makers.forms import FORMS, MakerForm, RoomForm
from casefiles.cases.admin.pictures import add_picture
from casefiles.cases.models import Case, Picture
from casefiles.cases.picture_store import read_picture
from casefiles.drawing import plan
from casefiles.drawing.catalogue import catalogue
from casefiles.drawing.emblem import Emblem, cover_from
from casefiles.drawing.emblem_names import emblem_for, emblem_in_words, emblems_matching
from casefiles.drawing.plan import Plan
from casefiles.drawing.portrait import Portrait
from casefiles.drawing.recipe import Recipe
from casefiles.drawing.surprise import SITTERS, surprise
from casefiles.formats.icons import lucide_icons

MOST_EMBLEMS = 120


@case_view
def maker(request: HttpRequest, draft: Case) -> HttpResponse:
    """The query names the `maker`, and the `picture` and `title` that the page has at this moment."""
    form_class = FORMS.get(request.GET.get("maker", "portrait"))
    if form_class is None:
        raise Http404
    if request.method != "POST":
        return _open(request, draft, form_class)
    form = form_class(request.POST)
    if not form.is_valid():
        return JsonResponse({"error": form.fault})
    drawn = _drawn(form.recipe, draft)
    if "_use" not in request.POST:
        return JsonResponse(drawn)
    if isinstance(form.recipe, Plan) and not form.recipe.rooms:
        return JsonResponse({"error": "Draw at least one room first."})
    name = f"{form.kind} {request.GET.get('title', '')[:60].replace('/', ' ')}.svg"
    picture = add_picture(draft, SimpleUploadedFile(name, form.recipe.picture().content))
    return JsonResponse({**drawn, "id": picture.pk, "name": picture.name})


@case_view
@require_safe
def surprise_portrait(request: HttpRequest, draft: Case) -> HttpResponse:
    sitter = request.GET.get("sitter", "")
    others = list(_other_portraits(draft, request.GET).values())
    return JsonResponse(surprise(Random(), others, sitter if sitter in SITTERS else "anyone").model_dump())


@case_view
@require_safe
def find_emblems(request: HttpRequest, draft: Case) -> HttpResponse:
    names = emblems_matching(request.GET.get("search", "")[:100])
    emblems = [
        (name, emblem_in_words(name, "en"), mark_safe(lucide_icons()[name])) for name in names[:MOST_EMBLEMS]
    ]
    return render(request, "admin/cases/makers/emblems.html", {"emblems": emblems, "found": len(names)})


def _open(request: HttpRequest, draft: Case, form_class: type[MakerForm]) -> HttpResponse:
    chosen = draft.pictures.filter(pk=_chosen_id(request.GET)).first()
    reopened = form_class.recipe_class.of(_svg(chosen))
    others = _other_portraits(draft, request.GET) if form_class.kind == "portrait" else {}
    recipe = reopened or _first_try(form_class.kind, draft, request.GET, list(others.values()))
    # Whichever maker drew the page's picture, its description is not the author's own writing.
    earlier = next(filter(None, (form.recipe_class.of(_svg(chosen)) for form in FORMS.values())), None)
    context = {
        "draft": draft,
        "form": form_class(initial=recipe.model_dump(mode="json")),
        "others": others,
        "room": RoomForm(),
        "fittings": catalogue()["fitting"],
        "opening": {
            **_drawn(recipe, draft),
            "earlierDescription": earlier.description(draft.language) if earlier else "",
            "grid": {"columns": plan.COLUMNS, "rows": plan.ROWS, "mostRooms": plan.MOST_ROOMS},
        },
    }
    return render(request, f"admin/cases/makers/{form_class.kind}.html", context)


def _first_try(kind: str, draft: Case, query: QueryDict, others: list[Portrait]) -> Recipe:
    title = query.get("title", "")[:100]
    if kind == "portrait":
        return surprise(Random(), others)
    if kind == "plan":
        return Plan(kind="plan", title=title)
    if query.get("field") == "cover_picture":
        return cover_from(draft.title)
    return Emblem(kind="emblem", middle=emblem_for(title) or "key-round")


def _drawn(recipe: Recipe, draft: Case) -> dict[str, object]:
    drawn: dict[str, object] = {
        "image": f"data:image/svg+xml;base64,{b64encode(recipe.svg().encode()).decode()}",
        "description": recipe.description(draft.language),
    }
    if isinstance(recipe, Plan):
        drawn.update(areas=[area._asdict() for area in recipe.areas()], hotspots=recipe.hotspots())
    return drawn


def _other_portraits(draft: Case, query: QueryDict) -> dict[Picture, Portrait]:
    """Those on the case's saved cards, but for the one that is being changed."""
    in_use = draft.pictures.filter(pk__in=draft.cards.values("picture")).exclude(pk=_chosen_id(query))
    return {picture: portrait for picture in in_use if (portrait := Portrait.of(_svg(picture)))}


def _chosen_id(query: QueryDict) -> int:
    chosen = query.get("picture", "")[:18]
    return int(chosen) if chosen.isdecimal() else 0


def _svg(picture: Picture | None) -> bytes:
    """A picture whose file has been lost is one that an author may well want to draw anew."""
    try:
        return read_picture(picture.file) if picture and picture.file.endswith(".svg") else b""
    except FileNotFoundError:
        return b""
