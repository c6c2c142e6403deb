"""What the workbench's buttons do: publish, withdraw, duplicate, restore and convert."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.html import format_html

from casefiles.cases import copies, editions, proving, translations
from casefiles.cases.access import case_view, may_add_cases
from casefiles.cases.admin.addresses import Addresses, workbench_url
from casefiles.cases.admin_page import admin_page
from casefiles.cases.content import CaseRefused
from casefiles.cases.conversion import converted
from casefiles.cases.models import Case, Edition
from casefiles.cases.models.case import new_secret
from casefiles.cases.receipts import Done, once
from casefiles.cases.recent import current_content
from casefiles.checker.report import Report
from casefiles.formats.problems import Problem
from casefiles.rules.case import LATEST_FORMAT

BUSY = "Nothing has been published yet: par is still being worked out. Try again in a few seconds."
Tool = Callable[[HttpRequest, Case], HttpResponse | None]


def tool_page(request: HttpRequest, draft: Case, name: str, title: str, **context: object) -> HttpResponse:
    return admin_page(request, f"admin/cases/{name}.html", title, draft=draft, **context)


def logged(request: HttpRequest, draft: Case, message: str) -> Done:
    """Put it in the case's history. The way on is back to the workbench."""
    admin.site.get_model_admin(Case).log_change(request, draft, message)
    return Done(message, workbench_url(draft))


def _done(request: HttpRequest, draft: Case, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect(logged(request, draft, message).address)


def button(tool: Tool) -> Callable[..., HttpResponseBase]:
    """A tool with no page. After a sign-in the browser comes back to it by GET, without its form."""

    @wraps(tool)
    def pressed(request: HttpRequest, draft: Case) -> HttpResponse:
        if request.method != "POST":
            messages.info(
                request, "Nothing was done. If you had to sign in again, press the button once more."
            )
            return redirect(workbench_url(draft))
        return tool(request, draft) or redirect(workbench_url(draft))

    return case_view(pressed)


def all_problems(draft: Case, report: Report) -> list[Problem]:
    """The checker's, and those that only a look at the original can find."""
    problems = [*report.problems, *translations.link_warnings(draft)]
    if report.case:
        problems += translations.structure_problems(draft, report.case)
    return sorted(problems, key=lambda problem: not problem.is_error)


class PublishForm(forms.Form):
    audience = forms.ChoiceField(
        label="Who can start it",
        label_suffix="",
        widget=forms.RadioSelect,
        choices=[
            ("listed", "Everyone: it goes on the shelf"),
            ("unlisted", "Unlisted: only those to whom you give its secret link"),
        ],
    )


@case_view
def publish(request: HttpRequest, draft: Case) -> HttpResponse:
    content = current_content(draft)
    form = PublishForm(request.POST or None, initial={"audience": "unlisted" if draft.unlisted else "listed"})
    report = proving.full_report(draft, content) if form.is_valid() else None
    problems = all_problems(draft, report or proving.first_findings(draft, content).report)
    if report and not any(problem.is_error for problem in problems):
        unlisted = form.cleaned_data["audience"] == "unlisted"
        row = Case.objects.filter(pk=draft.pk)
        # Hidden before, and listed only after, so that a private edition is never on the shelf.
        row.update(unlisted=unlisted or draft.unlisted)
        try:
            edition = editions.publish(draft, content, report)
        except CaseRefused as refused:
            problems = refused.problems
        else:
            row.update(unlisted=unlisted)
            where = "behind its secret link" if unlisted else "on the shelf"
            return _done(request, draft, f"Edition {edition.number} is published, {where}.")
    elif form.is_valid() and report is None:
        messages.warning(request, BUSY)
    addresses = Addresses(draft)
    return tool_page(
        request,
        draft,
        "publish",
        "Publish",
        form=form,
        blocked=any(problem.is_error for problem in problems),
        problems=[(problem, addresses.of_problem(problem)) for problem in problems],
    )


@button
def find_par(request: HttpRequest, draft: Case) -> HttpResponse | None:
    """The workbench asks again until it gets a page in answer."""
    if proving.full_report(draft, current_content(draft)) is None and "HX-Request" in request.headers:
        return HttpResponse(status=204)
    return None


@button
def withdraw(request: HttpRequest, draft: Case) -> HttpResponse:
    Case.objects.filter(pk=draft.pk).update(published=None)
    return _done(request, draft, "The case is off the shelf. Games that have begun can still be finished.")


@button
def change_secret(request: HttpRequest, draft: Case) -> HttpResponse:
    Case.objects.filter(pk=draft.pk).update(secret=new_secret())
    return _done(request, draft, "The case has a new secret link, and the old one no longer works.")


@button
def duplicate(request: HttpRequest, draft: Case) -> HttpResponse | None:
    author = request.user
    if not (isinstance(author, User) and may_add_cases(request)):
        raise PermissionDenied
    copy, message = copies.copy_of(draft, current_content(draft), author), f"This is your copy of “{draft}”."
    return once(request, draft, lambda: logged(request, copies.save_copy(draft, copy), message))


@case_view
def restore(request: HttpRequest, draft: Case, edition_id: int) -> HttpResponse:
    edition = get_object_or_404(draft.editions, pk=edition_id)
    name = f"edition {edition.number}" if edition.number else "a snapshot"
    if request.method != "POST":
        return tool_page(request, draft, "restore", f"Restore {name}", edition=edition)
    return _replaced(request, draft, copies.restore(draft, edition), f"The draft was restored from {name}.")


@case_view
def convert(request: HttpRequest, draft: Case) -> HttpResponse:
    if draft.format == LATEST_FORMAT:
        messages.info(request, "This case’s lines now break where you break them.")
        return redirect(workbench_url(draft))
    if request.method != "POST":
        return tool_page(request, draft, "convert", "Break lines as you type them")
    before = copies.rewrite_draft(draft, lambda content: replace(content, case=converted(content.case)))
    return _replaced(
        request, draft, before, "The case was converted. Its lines now break where you break them."
    )


def _replaced(request: HttpRequest, draft: Case, before: Edition, message: str) -> HttpResponse:
    response = _done(request, draft, message)
    # After a second click, the draft as it was is the draft as it is.
    if before.digest != current_content(draft).digest:
        undo = reverse("admin:cases_case_restore", args=[draft.pk, before.pk])
        messages.info(request, format_html('You can <a href="{}">go back to the draft as it was</a>.', undo))
    return response
