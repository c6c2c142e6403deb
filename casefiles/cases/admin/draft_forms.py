"""What all forms on a draft share: choices from this case alone, and the original beside a translation."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.db.models import Model, QuerySet

from casefiles.cases.admin.fields import LinesField, field_for
from casefiles.cases.models import Case, Picture
from casefiles.cases.translations import Original


class Entry(forms.BoundField):
    """A field on the page, with the original's text if the draft is a translation."""

    original: Original | None = None

    @property
    def is_filled(self) -> bool:
        return bool(self.errors or self.value())

    @property
    def shown_value(self) -> str:
        """Its value as the page shows it."""
        value = self.value()
        if not isinstance(self.field, forms.ChoiceField):
            return (
                {None: "", True: "Yes", False: "No"}[value]
                if value is None or isinstance(value, bool)
                else str(value)
            )
        chosen = set(map(str, value if isinstance(value, list) else [value])) - {""}
        choices: Iterable[tuple[object, object]] = self.field.choices  # type: ignore[assignment]
        return ", ".join(str(label) for key, label in choices if str(key) in chosen)


class DraftForm(forms.ModelForm):
    bound_field_class = Entry

    class Meta:
        formfield_callback = field_for

    def __init__(self, *args: Any, draft: Case, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        self.draft = draft
        if hasattr(self.instance, "case_id"):
            self.instance.case_id = draft.pk
        for name, field in self.fields.items():
            if isinstance(field, LinesField):
                field.saved = self.initial.get(name) or ()
            elif isinstance(field, forms.ModelChoiceField) and field.queryset is not None:
                if field.queryset.model is Picture:
                    field.empty_label = "No picture"
                if hasattr(field.queryset.model, "case_id"):
                    field.queryset = field.queryset.filter(case=draft)
        self.prepare()

    def prepare(self) -> None:
        """Fit the fields to this draft and this row."""

    def entries(self) -> list[Entry]:
        """The fields that hold something of the case."""
        every = (self[name] for name in self.fields if name not in ("DELETE", "upload"))
        return [one for one in every if isinstance(one, Entry)]

    def others(self) -> QuerySet[Model]:
        """The case's other rows of this kind."""
        return type(self.instance).objects.filter(case=self.draft).exclude(pk=self.instance.pk)
