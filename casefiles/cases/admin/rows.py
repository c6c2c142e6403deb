"""Lists of small rows on a page: its actions, its lock, a question's evidence, a case's scoring."""

from collections.abc import Sequence
from typing import ClassVar

from django import forms
from django.db.models import Model, QuerySet
from django.http import QueryDict

from casefiles.cases.admin.draft_forms import DraftForm
from casefiles.cases.models import Case


class Rows:
    """The rows sent replace the rows stored. Nothing points at them, so their ids need not last."""

    # The relation from the page's own row, and the prefix of each field's name.
    name: ClassVar[str]
    form_class: ClassVar[type[DraftForm]]
    # The rows' column that points back.
    parent_column: ClassVar[str] = "case"
    one_more: ClassVar[str]
    explanation: ClassVar[str] = ""
    ordered: ClassVar[bool] = False
    # Buttons that add a row with its `kind` chosen: each value, and what the button says.
    shortcuts: ClassVar[tuple[tuple[str, str], ...]] = ()

    def __init__(self, draft: Case, parent: Model, data: QueryDict | None) -> None:
        self.draft, self.parent = draft, parent
        # A form that says nothing of this list leaves it as it is.
        self.is_sent = data is not None and f"{self.name}-TOTAL_FORMS" in data
        shown = [] if self.is_sent else self.shown()
        options = {"draft": draft, "use_required_attribute": False, **self.form_options()}

        class FormSet(forms.BaseFormSet):
            def get_form_kwargs(self, index: int | None) -> dict[str, object]:
                row = shown[index] if index is not None and index < len(shown) else None
                return {**options, "instance": row, "empty_permitted": row is None}

        factory = forms.formset_factory(
            self.form_class, FormSet, extra=len(shown), can_delete=True, max_num=2_000
        )
        self.formset = factory(data if self.is_sent else None, prefix=self.name)
        self.errors: list[str] = []

    def form_options(self) -> dict[str, object]:
        return {}

    def stored(self) -> QuerySet[Model]:
        return getattr(self.parent, self.name).all()

    def shown(self) -> Sequence[Model]:
        return list(self.stored()) if self.parent.pk else []

    def kept(self) -> list[DraftForm]:
        if not self.is_sent:
            return list(self.formset.forms)
        return [form for form in self.formset.forms if form.has_changed() and not form["DELETE"].value()]

    def is_valid(self) -> bool:
        if self.is_sent and self.formset.is_valid():
            self.errors = [fault] if (fault := self.fault()) else []
            return not fault
        return not self.is_sent

    def fault(self) -> str:
        """What is wrong with the rows taken together, once each is right by itself."""
        return ""

    def save(self) -> None:
        if self.is_sent:
            self.stored().delete()
            for form in self.kept():
                setattr(form.instance, f"{self.parent_column}_id", self.parent.pk)
                form.save()
