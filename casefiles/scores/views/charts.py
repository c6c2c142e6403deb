"""A case's charts, for hosts and for its authors."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.db.models import Count, F, Max, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from casefiles.cases import models
from casefiles.cases.access import SPOILED, editable_cases
from casefiles.play.deck import deck_for
from casefiles.play.models import Result
from casefiles.rules import scoring
from casefiles.rules.case import Case
from casefiles.scores import statistics
from casefiles.scores.access import agree_to_spoilers, has_agreed_to_spoilers, signed_in
from casefiles.scores.forms import AcceptForm, accepted_words


def _knows_case(request: HttpRequest, draft: models.Case | None, story: str) -> bool:
    if draft and (draft.owner_id == request.user.pk or draft.pk in request.session.get(SPOILED, [])):
        return True
    return has_agreed_to_spoilers(request, story)


def _editions_called(slug: str) -> QuerySet[models.Edition]:
    """Those of the case that has this slug or, if none has, of the one that had it last."""
    editions = models.Edition.objects.order_by("-pk")
    latest = editions.values("case", "story")
    known = latest.filter(case__slug=slug).first() or latest.filter(slug=slug).first()
    if known is None:
        return editions.none()
    orphans = Q(case=None, slug=slug, story=known["story"])
    return editions.filter(orphans | Q(case=known["case"]) if known["case"] else orphans)


def _subject(request: HttpRequest, slug: str) -> tuple[models.Case | None, Any, dict[str, str]]:
    """The draft if this user may edit it, the editions whose games they may see, and the case's names."""
    draft = editable_cases(request.user).filter(slug=slug).first()
    if request.user.has_perm("play.view_game"):
        editions = _editions_called(slug)
    elif draft:
        # Not by slug, which may once have been another author's.
        editions = models.Edition.objects.filter(case=draft)
    else:
        raise Http404
    names: Any = editions.order_by("-pk").values("title", "series", "story").first()
    if names is None and draft:
        names = {"title": draft.title, "series": draft.series, "story": draft.story or slug}
    if names is None:
        raise Http404
    return draft, editions, {**names, "slug": slug}


@signed_in
def case_charts(request: HttpRequest, slug: str) -> HttpResponse:
    draft, editions, names = _subject(request, slug)
    if "spoilers" in request.POST:
        agree_to_spoilers(request, names["story"])
        return redirect(request.get_full_path())
    results = Result.objects.filter(edition__in=editions)
    with_replays = "replays" in request.GET
    context: dict[str, Any] = {
        "case": names,
        "draft": draft,
        "with_replays": with_replays,
        "replays": results.filter(replay=True).count(),
        "spoiled": _knows_case(request, draft, names["story"]),
    }
    if not with_replays:
        results = results.filter(replay=False)
    versions = list(
        results.values("questionnaire")
        .annotate(games=Count("pk"), latest=Max("edition"), out_of=Max("most"), number=Max("edition__number"))
        .order_by(F("number").desc(nulls_last=True), "-games")
    )
    if versions:
        asked = request.GET.get("version")
        version = next((one for one in versions if one["questionnaire"] == asked), versions[0])
        case = deck_for(editions.values_list("digest", flat=True).get(pk=version["latest"])).case
        results = results.filter(questionnaire=version["questionnaire"])
        context |= {"versions": versions, "version": version, "language": case.language}
        context |= _scores(case, results)
        if context["spoiled"]:
            context |= _spoilers(case, results, draft)
    return render(request, "scores/charts.html", context)


def _scores(case: Case, results: QuerySet[Result]) -> dict[str, Any]:
    sheets = list(results.exclude(boxes="").values_list("total", "boxes"))
    return {
        "spread": statistics.spread_of([total for total, _boxes in sheets], scoring.max_score(case)),
        "success": statistics.success_of(case, [boxes for _total, boxes in sheets]),
    }


def _spoilers(case: Case, results: QuerySet[Result], draft: models.Case | None) -> dict[str, Any]:
    common = statistics.commonest_answers(results)
    # By wording, since the draft's questions may have been moved or removed since this edition.
    in_draft = {" ".join(row.text.split()): row for row in draft.questions.all()} if draft else {}
    answers = []
    for number, question in enumerate(case.questions, 1):
        row = in_draft.get(" ".join(question.text.split()))
        answers.append(
            {
                "number": number,
                "text": question.text,
                "lists": [(right, common.get((number, right), [])) for right in (False, True)],
                "draft_question": row and row.pk,
                "takes_examples": row and not row.options,
                "accepted": accepted_words(row) if row else (),
            }
        )
    never, rare = statistics.least_drawn(case, list(results.values_list("cards", flat=True)))
    return {"answers": answers, "never_drawn": never, "rarely_drawn": rare}


@signed_in
@transaction.atomic
def accept(request: HttpRequest, slug: str, question_id: int) -> HttpResponse:
    draft = get_object_or_404(editable_cases(request.user), slug=slug)
    question = get_object_or_404(draft.questions.select_for_update(), pk=question_id)
    back = reverse("scores:case_charts", args=[slug]) + (f"?{request.GET.urlencode()}" if request.GET else "")
    if not _knows_case(request, draft, _subject(request, slug)[2]["story"]):
        return redirect(back)
    form = AcceptForm(request.POST if request.method == "POST" else None, question)
    if not form.is_valid():
        context = {"form": form, "title": _("Accept an answer"), "about": question.text, "back": back}
        return render(request, "scores/amend.html", context)
    form.save()
    said = _("The draft now accepts “%(answer)s”. Publish the case for new games to use it.")
    messages.success(request, said % {"answer": form.cleaned_data["phrase"]})
    return redirect(back)
