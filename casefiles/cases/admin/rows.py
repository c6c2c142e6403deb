"""Lists of small rows on a page: its actions, its lock, a question's evidence, a case's scoring."""

from typing import Any

from django.contrib import admin
from django.forms import BaseInlineFormSet
from django.http import HttpRequest

from casefiles.cases.admin.fields import field_for


class RowsFormSet(BaseInlineFormSet):
    """The rows sent replace the rows stored, so a page saves as it looks, whatever another tab has done.

    Nothing points at these rows, so their ids need not last.
    """

    def initial_form_count(self) -> int:
        return 0 if self.is_bound else super().initial_form_count()

    def kept(self) -> list[Any]:
        return [
            form
            for form in self.forms
            if not form["DELETE"].value() and (form.has_changed() or not self.is_bound)
        ]

    def save(self, commit: bool = True) -> list[Any]:
        self.queryset.delete()  # type: ignore[union-attr]
        return super().save(commit)


class RowsInline(admin.StackedInline):
    template = "admin/cases/rows.html"
    formset: Any = RowsFormSet
    extra = 0
    explanation = ""

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        return field_for(db_field, **kwargs)

    # Whoever may open the page may change all of it.
    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True

    has_add_permission = has_delete_permission = has_view_permission = has_change_permission
