"""The whole case on one page, where each text is saved by itself and only over what its author saw."""

from typing import NamedTuple

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.html import escape
from django.utils.safestring import SafeString

from casefiles.cases import models
from casefiles.cases.access import case_view
from casefiles.cases.admin.addresses import Addresses, change_url, workbench_url
from casefiles.cases.admin.fields import TextField
from casefiles.cases.admin.tools import logged, tool_page
from casefiles.cases.citations import Passage
from casefiles.cases.faces import direction, markdown
from casefiles.cases.reading_order import PLAIN, Chapter, Line, chapters_of, passage_named
from casefiles.cases.recent import current_content

GONE = "This text has been replaced or deleted since you opened the page. Copy yours, and reload."
CHANGED = (
    "This was changed elsewhere after you opened the page, to what is shown above. Save again to replace it."
)


class ShownLine(NamedTuple):
    line: Line
    html: SafeString
    is_prose: bool


def _html(draft: models.Case, passage: Passage) -> SafeString:
    is_plain = passage.column in PLAIN
    return escape(passage.text) if is_plain else markdown(passage.text, draft.format, draft.language)


def _address(chapter: Chapter, addresses: Addresses) -> str:
    if chapter.page is not None:
        return addresses.pages.get(chapter.page, "")
    if isinstance(chapter.row, models.Case):
        return workbench_url(chapter.row) + "#details"
    return change_url(type(chapter.row), chapter.row.pk)


@case_view
def proofread(request: HttpRequest, draft: models.Case) -> HttpResponse:
    if request.method == "POST":
        return _save(request, draft)
    addresses = Addresses(draft)
    chapters = [
        (
            chapter,
            _address(chapter, addresses),
            [
                ShownLine(one, _html(draft, one.passage), one.passage.column not in PLAIN)
                for one in chapter.lines
            ],
        )
        for chapter in chapters_of(draft, current_content(draft).case)
    ]
    context = {"chapters": chapters, "direction": direction(draft.language)}
    return tool_page(request, draft, "proofread", "Proofread", **context)


@transaction.atomic
def _save(request: HttpRequest, draft: models.Case) -> JsonResponse:
    list(models.Case.objects.select_for_update().filter(pk=draft.pk).values("pk"))
    stored = passage_named(draft, request.POST.get("key", ""))
    if stored is None:
        return JsonResponse({"refusal": GONE})
    may_be_empty = stored.line is None and stored.model._meta.get_field(stored.column).blank  # type: ignore[union-attr]
    field = TextField(max_length=stored.limit, required=not may_be_empty)
    try:
        text = field.clean(request.POST.get("text"))
    except forms.ValidationError as error:
        return JsonResponse({"refusal": " ".join(error.messages)})
    if field.to_python(stored.text) not in (field.to_python(request.POST.get("seen")), text):
        return JsonResponse({"refusal": CHANGED, "text": stored.text, "html": _html(draft, stored)})
    if text != stored.text:
        _write(stored, text)
        logged(request, draft, "A text was corrected while proofreading.")
    return JsonResponse({"text": text, "html": _html(draft, stored._replace(text=text))})


def _write(passage: Passage, text: str) -> None:
    row = passage.model._default_manager.get(pk=passage.pk)
    if passage.line is None:
        setattr(row, passage.column, text)
    else:
        getattr(row, passage.column)[passage.line] = text
    row.save(update_fields=[passage.column])
