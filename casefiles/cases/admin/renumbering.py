"""Giving cards new numbers. Each text that would change with them is shown first, to be ticked."""

import json
from collections.abc import Iterable, Mapping
from hashlib import sha256
from itertools import groupby
from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize

from casefiles.cases import numbering
from casefiles.cases.access import case_view
from casefiles.cases.admin.addresses import tool_url, workbench_url
from casefiles.cases.admin.fields import QuickSelect
from casefiles.cases.admin.references import Places
from casefiles.cases.admin.tools import logged, tool_page
from casefiles.cases.bulk import Writes
from casefiles.cases.citations import Rewording, cited_in, reword, rewordings
from casefiles.cases.draft_reader import revision
from casefiles.cases.models import Card, Case
from casefiles.cases.receipts import Done, already_done, once
from casefiles.formats.limits import MAX_NUMBER
from casefiles.rules.case import PageKey

EDITED = "The case was edited while this list was open, so nothing has been changed. Here is the list again."


class RenumberForm(forms.Form):
    card = forms.ModelChoiceField(Card.objects.none(), label_suffix="", widget=QuickSelect)
    number = forms.IntegerField(
        label="Its new number",
        label_suffix="",
        min_value=0,
        max_value=MAX_NUMBER,
        help_text="If another card has this number, the two swap.",
    )

    def __init__(self, draft: Case, data: Mapping[str, object] | None) -> None:
        super().__init__(data)
        self.fields["card"].queryset = draft.cards.all()  # type: ignore[attr-defined]


@case_view
def renumber(request: HttpRequest, draft: Case) -> HttpResponse:
    if repeated := already_done(request):
        return repeated
    form = RenumberForm(draft, request.POST if "card" in request.POST else None)
    if "shuffle" in request.POST:
        changes = _dealt(draft, request.POST.get("dealt", "")) or numbering.shuffled(draft)
        sent = {"shuffle": "1", "dealt": " ".join(map(str, changes.values()))}
        return _review(request, draft, dict(changes.items()), "The cards were shuffled.", sent, changes)
    if not form.is_valid():
        return tool_page(request, draft, "renumber", "Renumber the cards", form=form)
    card, number = form.cleaned_data["card"], form.cleaned_data["number"]
    changes, sent = numbering.moved(draft, card.number, number), {"card": card.pk, "number": number}
    return _review(
        request, draft, dict(changes.items()), f"Card “{card}” is now number {number}.", sent, changes
    )


def review_url(draft: Case, was: PageKey, now: PageKey, typed: Iterable[str]) -> str:
    """Where to go after a card's or a document's own page has changed its name; empty if no text cites it."""
    cited = was != now and was in cited_in(draft, typed)
    return f"{tool_url('reword', draft)}?{urlencode({'was': was, 'now': now})}" if cited else ""


@case_view
def reword_texts(request: HttpRequest, draft: Case) -> HttpResponse:
    if repeated := already_done(request):
        return repeated
    pages: dict[str, PageKey] = {str(key): key for key in draft.cards.values_list("number", flat=True)}
    pages |= {letter: letter for letter in draft.documents.values_list("letter", flat=True)}
    was, now = request.GET.get("was", "")[:5], pages.get(request.GET.get("now", ""))
    if now is None or was.isdecimal() != isinstance(now, int) or not (was.isdecimal() or len(was) == 1):
        return redirect(workbench_url(draft))
    return _review(request, draft, {int(was) if was.isdecimal() else was: now}, "", {}, {})


def _dealt(draft: Case, sent: str) -> dict[int, int]:
    """The shuffle that was shown, if these are still the case's numbers."""
    numbers = list(draft.cards.values_list("number", flat=True))
    if sorted(sent.split()) != sorted(map(str, numbers)):
        return {}
    return dict(zip(numbers, map(int, sent.split()), strict=True))


def _review(
    request: HttpRequest,
    draft: Case,
    changes: Mapping[PageKey, PageKey],
    outcome: str,
    sent: Mapping[str, object],
    numbers: Mapping[int, int],
) -> HttpResponse:
    """`numbers` are the changes that have yet to be made to the cards themselves."""
    seen = revision(draft)
    proposed = rewordings(draft, changes)
    basis, places = _digest_as_shown(changes, proposed), Places(draft)

    def carry_out() -> HttpResponse | None:
        writes, ticked = Writes(), set(request.POST.getlist("reword"))
        numbering.set_numbers(draft, numbers, writes)
        changed, too_long = reword((one for one in proposed if one.key in ticked), writes)
        told = f"{changed} text{pluralize(changed, ' was,s were')} changed to match." if proposed else ""

        def write() -> Done | None:
            if revision(draft) != seen:
                return None
            writes.run()
            return logged(request, draft, f"{outcome} {told}".strip())

        done = once(request, draft, write)
        for passage in too_long if done else ():
            place = places.of_passage(passage).name
            messages.warning(request, f"{place} has a text that would grow too long. It is yours to change.")
        return done

    if not (proposed or numbers or outcome):
        return redirect(workbench_url(draft))
    agreed = request.POST.get("basis") == basis or not proposed
    if request.method == "POST" and agreed and (done := carry_out()):
        return done
    if "basis" in request.POST or not proposed:
        messages.warning(request, EDITED)
    by_place = groupby(proposed, lambda one: places.of_passage(one.citation.passage))
    return tool_page(
        request,
        draft,
        "reword",
        "Change these texts to match?",
        groups=[(place, list(ones)) for place, ones in by_place],
        hidden={**sent, "basis": basis}.items(),
        renumbers=bool(numbers),
    )


def _digest_as_shown(changes: Mapping[PageKey, PageKey], proposed: list[Rewording]) -> str:
    """It comes back with the form, so that a tick never lands on other words."""
    shown = [list(changes.items()), [(one.key, one.citation.passage.text) for one in proposed]]
    return sha256(json.dumps(shown).encode()).hexdigest()
