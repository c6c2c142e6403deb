"""The actions on a page, each of which may create the card or document that it points to."""

from functools import cached_property
from typing import Any

from django import forms
from django.forms.utils import flatatt
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from casefiles.cases import models
from casefiles.cases.admin.draft_forms import RowForm
from casefiles.cases.admin.fields import TextField, typed
from casefiles.cases.admin.rows import RowsFormSet, RowsInline
from casefiles.cases.numbering import free_letters, free_number
from casefiles.formats.limits import MAX_CARDS, MAX_NAME
from casefiles.rules import case as rules

NEW = "new"
KINDS = {
    "": "Choose…",
    "interrogate": "Interrogate a person",
    "go": "Go to a place",
    "examine": "Examine an object",
    "draw": "Draw a card",
    "open": "Open a document",
}


class TargetSelect(forms.Select):
    """Django renders a template for each option, which takes seconds for many actions in a large case."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        choices: Any = self.choices
        options = format_html_join(
            "",
            '<option value="{}"{}>{}</option>',
            ((key, " selected" * (key == value), label) for key, label in choices),
        )
        return format_html('<select name="{}"{}>{}</select>', name, flatatt(attrs or {}), options)


class ActionForm(RowForm):
    kind = forms.ChoiceField(label="Players may", choices=list(KINDS.items()))
    target = forms.ChoiceField(label="Leads to", widget=TargetSelect)
    new_title = TextField(label="Title of the new one", max_length=MAX_NAME, required=False)
    x = forms.FloatField(label="Across %", min_value=0, max_value=100, required=False)
    y = forms.FloatField(label="Down %", min_value=0, max_value=100, required=False)
    field_order = ["kind", "target", "new_title", "label", "x", "y"]

    class Meta:
        model = models.Action
        fields = ["kind", "label", "x", "y"]
        labels = {"label": "Wording"}

    def __init__(self, *args: Any, targets: dict[str, Any], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.targets = targets
        choices = [("", "Choose…"), (NEW, "A new card or document…")]
        self.fields["target"].choices = [*choices, *targets.items()]  # type: ignore[attr-defined]
        if self.instance.pk:
            card, document = self.instance.target_card_id, self.instance.target_document_id
            self.initial["target"] = f"card-{card}" if card else f"document-{document}"

    def clean(self) -> dict[str, Any]:
        super().clean()
        data = self.cleaned_data
        target = self.targets.get(data.get("target", ""))
        if target and "kind" in data and isinstance(target, models.Document) != (data["kind"] == "open"):
            self.add_error(
                "target", "“Open a document” leads to a document, and the other actions to a card."
            )
        if "x" in data and "y" in data and (data["x"] is None) != (data["y"] is None):
            self.add_error("x", "A hotspot needs both Across and Down. Click the picture, or empty both.")
        return data

    def save(self, commit: bool = True) -> models.Action:
        opens = self.instance.kind == "open"
        target = self.targets.get(self.cleaned_data["target"]) or self._new_target(opens)
        setattr(self.instance, "target_document" if opens else "target_card", target)
        return super().save(commit)

    def _new_target(self, is_document: bool) -> Any:
        title = self.cleaned_data["new_title"] or self.instance.label[:MAX_NAME].strip()
        if is_document:
            return self.draft.documents.create(letter=free_letters(self.draft)[0], title=title)
        return self.draft.cards.create(number=free_number(self.draft), title=title)

    def as_typed(self) -> rules.Action:
        target = self.targets.get(typed(self, "target"))
        key = getattr(target, "number", getattr(target, "letter", "?"))
        x, y = typed(self, "x"), typed(self, "y")
        at = None if x is None or y is None else (x, y)
        return rules.Action(typed(self, "kind") or "draw", key, typed(self, "label") or "", at)


class ActionsFormSet(RowsFormSet):
    @cached_property
    def targets(self) -> dict[str, Any]:
        draft = self.form_kwargs["draft"]
        pages = [*draft.cards.defer("text"), *draft.documents.defer("text")]
        return {f"{page._meta.model_name}-{page.pk}": page for page in pages}

    def get_form_kwargs(self, index: int | None) -> dict[str, Any]:
        return {**super().get_form_kwargs(index), "targets": self.targets}

    def creating(self) -> list[Any]:
        return [form for form in self.kept() if typed(form, "target") == NEW]

    def clean(self) -> None:
        draft = self.form_kwargs["draft"]
        kinds = [typed(form, "kind") for form in self.creating()]
        documents = kinds.count("open")
        cards = len(kinds) - documents
        # The page that carries these actions may itself be new.
        unsaved = None if self.instance.pk else type(self.instance)
        if documents and documents + (unsaved is models.Document) > len(free_letters(draft)):
            raise forms.ValidationError("A case can have 26 documents, A to Z, and no letter is left.")
        if cards and cards + (unsaved is models.Card) + draft.cards.count() > MAX_CARDS:
            raise forms.ValidationError(f"A case can have at most {MAX_CARDS:,} cards.")

    def save(self, commit: bool = True) -> list[Any]:
        for position, form in enumerate(self.kept()):
            form.instance.position = position
        return super().save(commit)


class CardActions(RowsInline):
    model = models.Action
    fk_name = "card"
    form = ActionForm
    formset = ActionsFormSet
    verbose_name = "an action"
    verbose_name_plural = "Actions"
    explanation = (
        "The leads that players may follow from here. The wording is what they read before they choose, "
        "such as “Ask the cook about the tray”. An action can also be a hotspot on the picture."
    )


class DocumentActions(CardActions):
    fk_name = "document"


class IntroductionActions(CardActions):
    fk_name = "case"

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).filter(card=None, document=None)
