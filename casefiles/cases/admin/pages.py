"""The admin pages of cards, documents, and the cover, introduction and solution."""

from typing import ClassVar

from django.contrib import messages
from django.http import QueryDict
from django.utils.html import format_html

from casefiles.cases import models
from casefiles.cases.admin import page_forms, previews
from casefiles.cases.admin.actions import CardActions, DocumentActions, IntroductionActions
from casefiles.cases.admin.addresses import change_url, workbench_url
from casefiles.cases.admin.editor import Edited
from casefiles.cases.admin.layout import Folded, Group, Line, RowList, laid_out
from casefiles.cases.admin.parts import PartEditor
from casefiles.cases.admin.renumbering import review_url
from casefiles.cases.admin.symbols import symbols_shown
from casefiles.cases.admin.unwritten import next_unwritten

ACTIONS = Group("Actions", RowList("actions"))


def _own_page(page: str, purpose: str) -> Group:
    return Group("", f"{page}_text", Line(f"{page}_picture", "upload"), f"{page}_alt", explanation=purpose)


class PageEditor(PartEditor[Edited]):
    # The column by which texts cite such a page.
    key_column: ClassVar[str] = ""
    # The address at which to reword them, if this save changes it.
    review = ""

    def accepts(self, data: QueryDict, refusals: dict[str, str]) -> bool:
        accepted = super().accepts(data, refusals)
        if accepted and self.key_column and not self.is_new:
            was, now = (getattr(row, self.key_column) for row in (self.row, self.filling.form.instance))
            self.review = review_url(self.draft, was, now, map(str, data.values()))
        return accepted

    def save(self) -> None:
        super().save()
        if "_next" in self.request.POST:
            # The new pages will open in their turn.
            return
        actions = self.filling.lists.get("actions")
        for form in actions.creating() if isinstance(actions, CardActions) else ():
            page = form.instance.target_card or form.instance.target_document
            link = (page._meta.model_name, change_url(type(page), page.pk), page)
            messages.info(self.request, format_html('A new {} is ready to write: <a href="{}">{}</a>', *link))

    def next_address(self) -> str:
        if self.review:
            return self.review
        if "_next" not in self.request.POST:
            return super().next_address()
        if page := next_unwritten(self.draft, self.row):
            return change_url(type(page), page.pk)
        messages.info(self.request, "No other card or document is unwritten.")
        return workbench_url(self.draft)

    def extras(self) -> dict[str, object]:
        return {**super().extras(), "has_leads": "actions" in self.filling.lists}


class CardEditor(PageEditor[models.Card]):
    model = models.Card
    form_class = page_forms.CardForm
    lists = (CardActions, page_forms.LockRows)
    section = "cards"
    key_column = "number"
    layout = laid_out(
        Group("", Line("number", "title", "kind"), "text", Line("picture", "upload"), "alt"),
        ACTIONS,
        Group(
            "Lock",
            RowList("conditions"),
            Folded("Open it with a word that players think of", "unlock_words"),
            Folded(
                "Open it by confronting somebody",
                Line("shown_card", "shown_to"),
                explanation="Players lay a card before a person. A wrong one costs as much as a draw.",
            ),
            Folded("Word its lead", "unlock_label"),
        ),
        Group("Symbols and marks", "symbols", "marks"),
        Folded(
            "If this person is shown the wrong card",
            "shrug",
            explanation="Only for a person’s card, in a case that has confrontations.",
        ),
    )

    def page_name(self) -> str:
        return f"card {self.row.number}"

    def preview(self) -> str:
        return previews.card_preview(
            self.content.case, self.filling, self.row.number if self.row.pk else None
        )

    def extras(self) -> dict[str, object]:
        start = None if self.is_new else str(self.row.number)
        return {
            **super().extras(),
            "start": start,
            "suggestions": {"symbols-shown": symbols_shown(self.draft)},
        }


class DocumentEditor(PageEditor[models.Document]):
    model = models.Document
    form_class = page_forms.DocumentForm
    lists = (DocumentActions,)
    section = "documents"
    key_column = "letter"
    layout = laid_out(
        Group(
            "",
            *(Line("letter", "title"), "text", Line("picture", "upload"), "alt"),
            explanation="A plan, a letter or a list. Opening one does not count as drawing a card.",
        ),
        ACTIONS,
    )

    def page_name(self) -> str:
        return f"document {self.row.letter}"

    def preview(self) -> str:
        return previews.document_preview(self.content.case, self.filling)

    def extras(self) -> dict[str, object]:
        return {**super().extras(), "start": self.row.letter}


class OwnPageEditor(PageEditor[models.Case]):
    def title(self) -> str:
        return f"The {self.page_name()}"

    def preview(self) -> str:
        return previews.own_page_preview(self.content.case, self.filling, self.page_name())


class CoverEditor(OwnPageEditor):
    model = models.Cover
    form_class = page_forms.CoverForm
    layout = laid_out(_own_page("cover", "Shown on the shelf, before anyone starts. Give nothing away."))


class IntroductionEditor(OwnPageEditor):
    model = models.Introduction
    form_class = page_forms.IntroductionForm
    lists = (IntroductionActions,)
    layout = laid_out(
        _own_page("introduction", "Read out as the game begins. Its actions are the first leads."), ACTIONS
    )


class SolutionEditor(OwnPageEditor):
    model = models.Solution
    form_class = page_forms.SolutionForm
    lists = (page_forms.SceneRows,)
    layout = laid_out(
        _own_page(
            "solution", "Sealed in the envelope until the end. Say what happened, and which cards showed it."
        ),
        Folded("Tell it a scene at a time", RowList("scenes")),
    )
