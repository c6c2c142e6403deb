"""Who may work on a case. Another author's case looks like a missing one."""

from collections.abc import Callable
from functools import wraps

from django.contrib import admin
from django.contrib.auth.models import AnonymousUser, User
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect

from casefiles.cases.admin_page import admin_page
from casefiles.cases.models import Case

SPOILED = "spoiled-cases"


def editable_cases(user: User | AnonymousUser) -> QuerySet[Case]:
    if not (
        isinstance(user, User) and user.is_active and user.is_staff and user.has_perm("cases.change_case")
    ):
        return Case.objects.none()
    if user.has_perm("cases.edit_all_cases"):
        return Case.objects.all()
    return Case.objects.filter(Q(owner=user) | Q(pk__in=user.edited_cases.values("pk")))


def may_add_cases(request: HttpRequest) -> bool:
    return request.user.has_perms(["cases.add_case", "cases.change_case"])


def spoiler_warning(request: HttpRequest, draft: Case) -> HttpResponse | None:
    """What to answer instead, until somebody who did not write this case has agreed to see it."""
    accepted = request.session.get(SPOILED, [])
    if draft.owner_id == request.user.pk or draft.pk in accepted:
        return None
    if "accept_spoilers" in request.POST:
        request.session[SPOILED] = [*accepted, draft.pk]
        return redirect(request.get_full_path())
    return admin_page(request, "admin/cases/spoiler_warning.html", "Spoilers ahead", draft=draft)


def case_view(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """An admin page about one case: its route has `case_id`, and the view gets the draft in its place."""

    @wraps(view)
    def guarded(request: HttpRequest, case_id: int, **kwargs: object) -> HttpResponseBase:
        draft = get_object_or_404(editable_cases(request.user), pk=case_id)
        return spoiler_warning(request, draft) or view(request, draft, **kwargs)

    return admin.site.admin_view(guarded)
