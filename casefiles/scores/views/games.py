"""A host's list of games, and its exports."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from casefiles.scores import listing
from casefiles.scores.access import for_hosts
from casefiles.scores.export import BYTE_ORDER_MARK, as_xlsx, table_of, write_csv

PAGE_SIZE = 50
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@for_hosts()
@require_safe
def games(request: HttpRequest) -> HttpResponse:
    form = listing.GameFilter(request.GET)
    order = listing.known_order(request.GET.get("sort", ""))
    # Only ids are sorted: the other columns are read for one page of them.
    ids = listing.ids_in_order(form.games(), order)
    page = Paginator(ids, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "form": form,
        "order": order,
        "headings": listing.headings(order),
        "page": page,
        "games": listing.rows_for(list(page)),
    }
    return render(request, "scores/games.html", context)


@for_hosts()
def export(request: HttpRequest, kind: str) -> HttpResponse:
    """The games that the list's filters match. Answers come only in reply to the warning's form."""
    form = listing.GameFilter(request.GET)
    back = f"{reverse('scores:games')}?{request.GET.urlencode()}"
    if not form.is_valid():
        return redirect(back)
    with_answers = "spoilers" in request.POST
    if "answers" in request.GET and not with_answers:
        return render(request, "scores/spoilers.html", {"back": back})
    table = table_of(form.games(), with_answers)
    if kind == "xlsx":
        response = HttpResponse(as_xlsx(table), content_type=XLSX)
    else:
        response = HttpResponse(BYTE_ORDER_MARK, content_type="text/csv; charset=utf-8")
        write_csv(table, response)
    name = f"suspects-games-{timezone.localdate().isoformat()}.{kind}"
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response
