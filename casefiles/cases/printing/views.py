"""The admin's print pages. The browser does the printing, to paper or to PDF."""

from collections.abc import Mapping

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import translation

from casefiles.cases.access import case_view
from casefiles.cases.admin_page import admin_page
from casefiles.cases.draft_reader import read_draft
from casefiles.cases.faces import direction
from casefiles.cases.models import Case
from casefiles.cases.printing.pages import Layout
from casefiles.checker.report import check_case
from casefiles.rules import case as rules


class PrintForm(forms.Form):
    paper = forms.ChoiceField(
        choices=[("a4", "A4"), ("letter", "US Letter")], required=False, widget=forms.RadioSelect
    )
    flip = forms.ChoiceField(
        label="For two-sided printing, my printer flips on the",
        choices=[("long", "Long edge (the usual)"), ("short", "Short edge")],
        required=False,
        widget=forms.RadioSelect,
    )


DEFAULTS = {"paper": "a4", "flip": "long"}


@case_view
def options(request: HttpRequest, draft: Case) -> HttpResponse:
    return _options_page(request, draft, PrintForm(initial=DEFAULTS))


def _options_page(request: HttpRequest, draft: Case, form: PrintForm) -> HttpResponse:
    case = read_draft(draft).case
    problems = check_case(case, time_limit=None).problems
    context = {
        "case": case,
        "errors": sum(problem.is_error for problem in problems),
        "crowded": [problem for problem in problems if problem.code == "crowded-colour"],
    }
    return admin_page(request, "printing/options.html", "Print and play", draft=draft, form=form, **context)


@case_view
def printout(request: HttpRequest, draft: Case, part: str) -> HttpResponse:
    form = PrintForm(request.GET)
    if not form.is_valid():
        return _options_page(request, draft, form)
    case = read_draft(draft).case
    urls = {one.name: reverse("printing:picture", args=[draft.pk, one.pk]) for one in draft.pictures.all()}
    return printed(request, case, part, urls, form.cleaned_data, reverse("printing:options", args=[draft.pk]))


def printed(
    request: HttpRequest,
    case: rules.Case,
    part: str,
    picture_urls: dict[str, str],
    chosen: Mapping[str, str],
    options_url: str,
) -> HttpResponse:
    """`part` is "cards" or "papers"."""
    choices = {name: chosen[name] or value for name, value in DEFAULTS.items()}
    layout = Layout(case, picture_urls)
    # Locks are put into words here, and players read them.
    with translation.override(case.language):
        pages = (
            {"sheets": layout.sheets()} if part == "cards" else {"cards": layout.cards(), **layout.papers()}
        )
    context = {
        "options_url": options_url,
        "case": case,
        "set_mark": layout.set_mark,
        "direction": direction(case.language),
    }
    return render(request, f"printing/{part}.html", {**context, **choices, **pages})
