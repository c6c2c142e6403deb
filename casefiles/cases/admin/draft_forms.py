"""What all forms on a draft share: choices from this case alone, and noticing a stale tab."""

from typing import Any

from django import forms

from casefiles.cases.admin.fields import LinesField
from casefiles.cases.models import Case

STALE = (
    "This page was changed in another tab, or by somebody else, after you opened it. Nothing has been saved, "
    "and all that you typed is still here. Save again to replace the other version with yours."
)


class RowForm(forms.ModelForm):
    """`draft` is None only while a new case is being named."""

    draft: Any = None

    def __init__(self, *args: Any, draft: Case | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        self.draft = draft or self.draft
        if hasattr(self.instance, "case_id"):
            self.instance.case = self.draft
        for name, field in self.fields.items():
            if isinstance(field, LinesField):
                field.saved = self.initial.get(name) or ()
            elif isinstance(field, forms.ModelChoiceField):
                rows: Any = field.queryset
                if hasattr(rows.model, "case_id"):
                    field.queryset = rows.filter(case=self.draft)

    def others(self) -> Any:
        """The case's other rows of this kind."""
        return type(self.instance).objects.filter(case=self.draft).exclude(pk=self.instance.pk)


class DraftForm(RowForm):
    """A page's main form. Its admin sets `draft`, and `saved_version` for a row that exists."""

    saved_version = ""
    is_stale = False
    version = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.initial["version"] = self.saved_version

    def clean(self) -> dict[str, Any]:
        super().clean()
        if self.cleaned_data.get("version", "") != self.saved_version:
            self.is_stale = True
            # Having been told, the author may save over it.
            self.show_again("version", self.saved_version)
            self.add_error(None, STALE)
        return self.cleaned_data

    def show_again(self, name: str, value: object) -> None:
        """Put a value in the form, for when it is sent back with errors."""
        self.data[name] = value  # type: ignore[index]

    def other_version(self) -> list[tuple[Any, Any]]:
        """Label and saved value of each typed field in which the two versions differ."""
        kinds = (forms.CharField, forms.IntegerField, LinesField)
        changed = [self[name] for name in self.changed_data if isinstance(self.fields[name], kinds)]
        return [(one.label, one.field.prepare_value(one.initial)) for one in changed]
