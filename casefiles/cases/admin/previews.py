"""Pages as players will see them, made from what the forms hold now and the case as last saved."""

from dataclasses import replace

from django.template.loader import render_to_string

from casefiles.cases.admin.actions import CardActions
from casefiles.cases.admin.draft_forms import DraftForm
from casefiles.cases.admin.fields import typed
from casefiles.cases.admin.filling import Filling
from casefiles.cases.admin.pictures import picture_url
from casefiles.cases.faces import Face, face_of, prose, seams
from casefiles.rules import case as rules
from casefiles.rules.lines import lines_by_card


def card_preview(case: rules.Case, filling: Filling, saved_number: int | None) -> str:
    form = filling.form
    # Under its saved number, by which its links know it.
    number = -1 if saved_number is None else saved_number
    card = rules.Card(
        **vars(_page(form)),
        number=number,
        title=typed(form, "title") or "",
        kind=typed(form, "kind") or "",
        symbols=tuple(typed(form, "symbols") or ()),
        marks=tuple(typed(form, "marks") or ()),
    )
    case = replace(case, cards=tuple({**case.card, number: card}.values()))
    face = _card_face(case, number, form)._replace(key=typed(form, "number") or 0)
    return _shown(face, form, _leads(filling))


def document_preview(case: rules.Case, filling: Filling) -> str:
    form = filling.form
    letter = (typed(form, "letter") or "?").upper()
    document = rules.Document(**vars(_page(form)), letter=letter, title=typed(form, "title") or "")
    return _shown(face_of(replace(case, documents=(document,)), letter), form, _leads(filling))


def own_page_preview(case: rules.Case, filling: Filling, key: str) -> str:
    def page_from(form: DraftForm, prefix: str, leads: list[rules.Action]) -> str:
        page = _page(form, prefix)
        face = face_of(replace(case, cover=page, introduction=page, solution=page), key)
        return _shown(face, form, leads, prefix)

    scenes = filling.lists["scenes"].kept() if key == rules.SOLUTION else []
    pages = [page_from(filling.form, f"{key}_", _leads(filling)), *(page_from(one, "", []) for one in scenes)]
    return render_to_string("admin/cases/preview/pages.html", {"pages": pages})


def link_preview(case: rules.Case, form: DraftForm) -> str:
    cards, colour = (typed(form, "first"), typed(form, "second")), typed(form, "colour")
    if not (all(cards) and colour) or cards[0] == cards[1]:
        return render_to_string("admin/cases/preview/link.html")
    name = form.initial.get("name", "")
    link = rules.Link(name, colour, (cards[0].number, cards[1].number))
    case = replace(case, links=tuple({**case.link, name: link}.values()))
    left, right = (_card_face(case, number, form) for number in link.cards)
    context = {
        "pair": [(left, picture_url(cards[0].picture)), (right, picture_url(cards[1].picture))],
        "seams": seams(left, right),
        "conclusion": prose(case, typed(form, "conclusion") or ""),
    }
    return render_to_string("admin/cases/preview/link.html", context)


def _page(form: DraftForm, prefix: str = "") -> rules.Page:
    text, picture, alt = (typed(form, prefix + name) for name in ("text", "picture", "alt"))
    return rules.Page(text=text or "", image=picture.name if picture else "", alt=alt or "")


def _card_face(case: rules.Case, number: int, form: DraftForm) -> Face:
    def symbol_url(name: str) -> str:
        return picture_url(form.draft.pictures.filter(name=name).first())

    return face_of(case, number, lines_by_card(case).get(number, ()), symbol_url)


def _leads(filling: Filling) -> list[rules.Action]:
    actions = filling.lists.get("actions")
    return actions.as_typed() if isinstance(actions, CardActions) else []


def _shown(face: Face, form: DraftForm, leads: list[rules.Action], prefix: str = "") -> str:
    context = {"face": face, "picture_url": picture_url(typed(form, f"{prefix}picture")), "leads": leads}
    return render_to_string("admin/cases/preview/page.html", context)
