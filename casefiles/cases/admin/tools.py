"""What the workbench's buttons do: publish, withdraw, duplicate, restore and renumber."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from casefiles.cases import copies, editions, numbering
from casefiles.cases.access import case_view
from casefiles.cases.admin.addresses import Addresses, workbench_url
from casefiles.cases.admin_page import admin_page
from casefiles.cases.content import CaseRefused
from casefiles.cases.draft_reader import read_draft
from casefiles.cases.models import Card, Case
from casefiles.cases.models.case import new_secret
from casefiles.cases.proving import report_on
from casefiles.formats.limits import MAX_NUMBER


def _page(request: HttpRequest, draft: Case, name: str, title: str, **context: Any) -> HttpResponse:
    return admin_page(request, f"admin/cases/{name}.html", title, draft=draft, **context)


def _done(request: HttpRequest, draft: Case, message: str) -> HttpResponse:
    """Say so, put it in the case's history, and go back to the workbench."""
    admin.site.get_model_admin(Case).log_change(request, draft, message)
    messages.success(request, message)
    return redirect(workbench_url(draft))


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
    content = read_draft(draft)
    report = report_on(content.case)
    problems = list(report.problems)
    form = PublishForm(request.POST or None, initial={"audience": "unlisted" if draft.unlisted else "listed"})
    if report.ok and form.is_valid():
        unlisted = form.cleaned_data["audience"] == "unlisted"
        row = Case.objects.filter(pk=draft.pk)
        # Hidden before, and listed only after, so that a private edition is never on the shelf.
        row.update(unlisted=unlisted or draft.unlisted)
        try:
            edition = editions.publish(draft, content)
        except CaseRefused as refused:
            problems = refused.problems
        else:
            row.update(unlisted=unlisted)
            where = "behind its secret link" if unlisted else "on the shelf"
            return _done(request, draft, f"Edition {edition.number} is published, {where}.")
    addresses = Addresses(draft)
    return _page(
        request,
        draft,
        "publish",
        "Publish",
        form=form,
        blocked=any(problem.is_error for problem in problems),
        problems=[(problem, addresses.of_problem(problem)) for problem in problems],
    )


@case_view
@require_POST
def withdraw(request: HttpRequest, draft: Case) -> HttpResponse:
    Case.objects.filter(pk=draft.pk).update(published=None)
    return _done(request, draft, "The case is off the shelf. Games that have begun can still be finished.")


@case_view
@require_POST
def change_secret(request: HttpRequest, draft: Case) -> HttpResponse:
    Case.objects.filter(pk=draft.pk).update(secret=new_secret())
    return _done(request, draft, "The case has a new secret link, and the old one no longer works.")


@case_view
@require_POST
def duplicate(request: HttpRequest, draft: Case) -> HttpResponse:
    author: Any = request.user
    if not author.has_perm("cases.add_case"):
        raise PermissionDenied
    return _done(request, copies.duplicate(draft, author), f"This is your copy of “{draft}”.")


@case_view
def restore(request: HttpRequest, draft: Case, edition_id: int) -> HttpResponse:
    edition = get_object_or_404(draft.editions, pk=edition_id)
    name = f"edition {edition.number}" if edition.number else "a snapshot"
    if request.method != "POST":
        return _page(request, draft, "restore", f"Restore {name}", edition=edition)
    before = copies.restore(draft, edition)
    response = _done(request, draft, f"The draft was restored from {name}.")
    undo = reverse("admin:cases_case_restore", args=[draft.pk, before.pk])
    messages.info(request, format_html('You can <a href="{}">go back to the draft as it was</a>.', undo))
    return response


class RenumberForm(forms.Form):
    card = forms.ModelChoiceField(Card.objects.none(), label_suffix="")
    number = forms.IntegerField(
        label="Its new number",
        label_suffix="",
        min_value=0,
        max_value=MAX_NUMBER,
        help_text="If another card has this number, the two swap.",
    )

    def __init__(self, draft: Case, data: Any) -> None:
        super().__init__(data)
        self.fields["card"].queryset = draft.cards.all()  # type: ignore[attr-defined]


@case_view
def renumber(request: HttpRequest, draft: Case) -> HttpResponse:
    form = RenumberForm(draft, request.POST or None)
    with transaction.atomic():
        Case.objects.select_for_update().get(pk=draft.pk)
        if "shuffle" in request.POST:
            outcome, texts = "The cards were shuffled.", numbering.shuffle_cards(draft)
        elif form.is_valid():
            card, number = form.cleaned_data["card"], form.cleaned_data["number"]
            outcome = f"Card “{card}” is now number {number}."
            texts = numbering.move_card(draft, card.number, number)
        else:
            return _page(request, draft, "renumber", "Renumber the cards", form=form)
    return _done(request, draft, outcome + (f" Texts changed to match: {texts}." if texts else ""))
