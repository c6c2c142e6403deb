"""The actions on a page, each of which may create the card or document that it points to."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from django import forms
from django.db.models import Model, QuerySet

from casefiles.cases import models
from casefiles.cases.admin.draft_forms import DraftForm
from casefiles.cases.admin.fields import QuickSelect, TextField, typed
from casefiles.cases.admin.rows import Rows
from casefiles.cases.citations import cited_in
from casefiles.cases.numbering import free_letters, free_numbers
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


class Target(NamedTuple):
    """A card or a document, without the weight of its row."""

    pk: int
    key: rules.PageKey
    title: str


class ActionForm(DraftForm):
    kind = forms.ChoiceField(label="Players may", choices=list(KINDS.items()))
    target = forms.ChoiceField(label="Leads to")
    new_title = TextField(label="Title of the new one", max_length=MAX_NAME, required=False)
    x = forms.FloatField(label="Across %", min_value=0, max_value=100, required=False)
    y = forms.FloatField(label="Down %", min_value=0, max_value=100, required=False)
    field_order = ["kind", "target", "new_title", "label", "x", "y"]

    class Meta(DraftForm.Meta):
        model = models.Action
        fields = ["kind", "label", "x", "y"]
        labels = {"label": "Wording"}

    def __init__(self, *args: Any, targets: Mapping[str, Target], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.targets = targets
        self.fields["target"] = forms.ChoiceField(
            label="Leads to", widget=QuickSelect, choices=self._choices, initial=NEW
        )
        if self.instance.pk:
            card, document = self.instance.target_card_id, self.instance.target_document_id
            self.initial["target"] = f"card-{card}" if card else f"document-{document}"

    def _choices(self) -> list[tuple[str, str]]:
        pages = ((name, f"{one.key}. {one.title}") for name, one in self.targets.items())
        return [("", "Choose…"), (NEW, "A new card or document…"), *pages]

    def has_changed(self) -> bool:
        """A row that was added and left blank is no action, and makes no card."""
        said = (self[name].value() for name in ("new_title", "label", "x", "y"))
        return any(value not in (None, "") for value in said) or self["target"].value() not in (None, "", NEW)

    @property
    def has_hotspot(self) -> bool:
        return any(self[name].value() not in (None, "") for name in ("x", "y"))

    def clean(self) -> None:
        data = self.cleaned_data
        target = self.targets.get(data.get("target", ""))
        if target and "kind" in data and isinstance(target.key, str) != (data["kind"] == "open"):
            self.add_error(
                "target", "“Open a document” leads to a document, and the other actions to a card."
            )
        if "x" in data and "y" in data and (data["x"] is None) != (data["y"] is None):
            self.add_error("x", "A hotspot needs both Across and Down. Click the picture, or empty both.")


class CardActions(Rows):
    name = "actions"
    form_class = ActionForm
    parent_column = "card"
    one_more = "an action"
    ordered = True
    shortcuts = tuple((kind, kind.capitalize()) for kind in ("interrogate", "go", "examine", "open"))
    explanation = (
        "The leads that players may follow from here. The wording is what they read before they choose, "
        "such as “Ask the cook about the tray”. With a picture, an action can also be a hotspot on it."
    )

    @cached_property
    def targets(self) -> dict[str, Target]:
        cards = self.draft.cards.values_list("pk", "number", "title")
        documents = self.draft.documents.values_list("pk", "letter", "title")
        return {
            **{f"card-{row[0]}": Target(*row) for row in cards},
            **{f"document-{row[0]}": Target(*row) for row in documents},
        }

    def form_options(self) -> dict[str, object]:
        return {"targets": self.targets}

    def creating(self) -> list[DraftForm]:
        return [form for form in self.kept() if form["target"].value() == NEW]

    @cached_property
    def free_keys(self) -> tuple[Iterator[int], list[str]]:
        """The numbers and letters for new pages. Every text is read for this, so `fault` asks, not `save`."""
        cited = cited_in(self.draft, map(str, self.formset.data.values()))
        # The page that carries these actions may be new, or have a new name.
        number, letter = getattr(self.parent, "number", None), getattr(self.parent, "letter", None)
        numbers = (one for one in free_numbers(self.draft, cited) if one != number)
        return numbers, [one for one in free_letters(self.draft, cited) if one != letter]

    def fault(self) -> str:
        kinds = [form.cleaned_data["kind"] for form in self.creating()]
        if not kinds:
            return ""
        _numbers, letters = self.free_keys
        documents = kinds.count("open")
        if documents > len(letters):
            return "A case can have 26 documents, A to Z, and no letter is left."
        cards = len(kinds) - documents
        is_new_card = isinstance(self.parent, models.Card) and not self.parent.pk
        if cards and cards + is_new_card + self.draft.cards.count() > MAX_CARDS:
            return f"A case can have at most {MAX_CARDS:,} cards."
        return ""

    def save(self) -> None:
        for position, form in enumerate(self.kept() if self.is_sent else ()):
            action, target = form.instance, self.targets.get(form.cleaned_data["target"])
            title = form.cleaned_data["new_title"] or action.label[:MAX_NAME].strip()
            action.position = position
            if action.kind == "open":
                action.target_document_id = (target or self._new_document(title)).pk
            else:
                action.target_card_id = (target or self._new_card(title)).pk
        super().save()

    def _new_card(self, title: str) -> models.Card:
        numbers, _letters = self.free_keys
        return self.draft.cards.create(number=next(numbers), title=title)

    def _new_document(self, title: str) -> models.Document:
        _numbers, letters = self.free_keys
        return self.draft.documents.create(letter=letters.pop(0), title=title)

    def as_typed(self) -> list[rules.Action]:
        actions = []
        for form in self.kept():
            target = self.targets.get(form["target"].value())
            key = target.key if target else "?"
            x, y = typed(form, "x"), typed(form, "y")
            at = None if x is None or y is None else (x, y)
            actions.append(rules.Action(typed(form, "kind") or "draw", key, typed(form, "label") or "", at))
        return actions


class DocumentActions(CardActions):
    parent_column = "document"


class IntroductionActions(CardActions):
    parent_column = "case"

    def stored(self) -> QuerySet[Model]:
        return super().stored().filter(card=None, document=None)
