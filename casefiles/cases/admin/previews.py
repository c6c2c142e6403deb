"""Pages as players will see them, made from what a form holds now."""

from dataclasses import replace
from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse

from casefiles.cases.admin.actions import ActionsFormSet
from casefiles.cases.admin.fields import typed
from casefiles.cases.draft_reader import read_draft
from casefiles.cases.faces import face_of, markdown, seams
from casefiles.cases.models import Picture
from casefiles.rules import case as rules
from casefiles.rules.lines import lines_by_card


def _picture_url(picture: Picture | None) -> str:
    return reverse("admin:cases_case_picture", args=[picture.case_id, picture.pk]) if picture else ""


def page_preview(kind: str, form: Any, formsets: list[Any]) -> str:
    """`kind` is "card", "document", or the key of one of the case's own pages."""
    case = read_draft(form.draft).case
    picture = typed(form, f"{form.column_prefix}picture")
    page: dict[str, Any] = {name: typed(form, form.column_prefix + name) or "" for name in ("text", "alt")}
    page["image"] = picture.name if picture else ""
    if kind == "card":
        # Under its saved number, by which its links know it.
        number = form.initial.get("number", -1) if form.instance.pk else -1
        lists: dict[str, Any] = {name: tuple(typed(form, name) or ()) for name in ("symbols", "marks")}
        title, card_kind = typed(form, "title") or "", typed(form, "kind") or ""
        card = rules.Card(number=number, title=title, kind=card_kind, **lists, **page)
        case = replace(case, cards=tuple({**case.card, number: card}.values()))
        face = face_of(case, number, lines_by_card(case).get(number, ()))
        face = face._replace(key=typed(form, "number") or 0)
    elif kind == "document":
        letter = (typed(form, "letter") or "?").upper()
        document = rules.Document(letter=letter, title=typed(form, "title") or "", **page)
        face = face_of(replace(case, documents=(document,)), letter)
    else:
        own: dict[str, Any] = {kind: rules.Page(**page)}
        face = face_of(replace(case, **own), kind)
    leads = [row.as_typed() for rows in formsets if isinstance(rows, ActionsFormSet) for row in rows.kept()]
    context = {"face": face, "picture_url": _picture_url(picture), "leads": leads}
    return render_to_string("admin/cases/preview/page.html", context)


def link_preview(form: Any) -> str:
    cards, colour = (typed(form, "first"), typed(form, "second")), typed(form, "colour")
    if not (all(cards) and colour) or cards[0] == cards[1]:
        return render_to_string("admin/cases/preview/link.html")
    case = read_draft(form.draft).case
    name = form.initial.get("name", "")
    link = rules.Link(name, colour, (cards[0].number, cards[1].number))
    case = replace(case, links=tuple({**case.link, name: link}.values()))
    lines = lines_by_card(case)
    left, right = (face_of(case, number, lines[number]) for number in link.cards)
    context = {
        "pair": [(left, _picture_url(cards[0].picture)), (right, _picture_url(cards[1].picture))],
        "seams": seams(left, right),
        "conclusion": markdown(typed(form, "conclusion") or ""),
    }
    return render_to_string("admin/cases/preview/link.html", context)
