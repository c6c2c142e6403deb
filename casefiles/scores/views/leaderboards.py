"""Leaderboards for cases, and standings for series."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Count, F, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from casefiles.cases.models import Edition
from casefiles.play.deck import deck_for
from casefiles.play.models import Result
from casefiles.rules import scoring
from casefiles.scores import ranking
from casefiles.scores.access import for_hosts
from casefiles.scores.standings_table import Column, StandingsTable
from casefiles.scores.statistics import span

PAGE_SIZE = 50


@for_hosts()
@require_safe
def cases(request: HttpRequest) -> HttpResponse:
    played = Result.objects.values_list("edition").annotate(Count("pk")).order_by()
    counts = dict(played)
    editions = Edition.objects.filter(Q(case__published=F("pk")) | Q(pk__in=Result.objects.values("edition")))
    found: dict[str, dict[str, Any]] = {}
    named = editions.annotate(address=ranking.CURRENT_SLUG).order_by("pk")
    for row in named.values("pk", "address", "title", "series", "boxed", "case__chapter"):
        earlier = found.get(row["address"], {"games": 0})
        found[row["address"]] = {
            **row,
            "slug": row["address"],
            "games": earlier["games"] + counts.get(row["pk"], 0),
        }
    listed = sorted(
        found.values(),
        key=lambda one: (not one["series"], one["series"], one["case__chapter"] or 0, one["title"]),
    )
    return render(request, "scores/cases.html", {"cases": listed})


@for_hosts()
@require_safe
def leaderboard(request: HttpRequest, slug: str) -> HttpResponse:
    """A case shares its leaderboard with its translations, and keeps it under a new slug."""
    editions = Edition.objects.order_by("-pk").values(
        "title", "series", "story", address=ranking.CURRENT_SLUG
    )
    found = editions.filter(case__slug=slug).first() or editions.filter(slug=slug).first()
    if found is None:
        raise Http404
    edition = {**found, "slug": found["address"]}
    boards = ranking.boards(edition__story=edition["story"])
    context: dict[str, Any] = {"case": edition, "boards": boards}
    if boards:
        board = next((one for one in boards if one.scale == request.GET.get("points")), boards[0])
        case = deck_for(Edition.objects.values_list("digest", flat=True).get(pk=board.edition_id)).case
        page = Paginator(board.entries, PAGE_SIZE).get_page(request.GET.get("page"))
        thresholds = [
            (span(*scoring.box_range(case, box)), one.points) for box, one in enumerate(case.thresholds, 1)
        ]
        context |= {
            "board": board,
            "page": page,
            "rows": ranking.rows_for(list(page)),
            "thresholds": thresholds,
        }
    return render(request, "scores/leaderboard.html", context)


@for_hosts()
@require_safe
def series(request: HttpRequest) -> HttpResponse:
    name = request.GET.get("name", "").replace("\0", "")
    if not name or not Edition.objects.filter(series=name).exists():
        raise Http404
    chapters, teams, left_out = ranking.standings(name)
    page = Paginator(teams, PAGE_SIZE).get_page(request.GET.get("page"))
    table = StandingsTable(map(_column, chapters), page)
    context = {"name": name, "table": table, "left_out": left_out, "page": page}
    return render(request, "scores/series.html", context)


def _column(chapter: ranking.Chapter) -> Column:
    address = reverse("scores:leaderboard", args=[chapter.slug])
    return Column(chapter.story, chapter.title, f"{address}?points={chapter.scale}", chapter.most)
