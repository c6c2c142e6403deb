"""The pieces from which an editing page is laid out, for crispy."""

from collections.abc import Iterator

from crispy_forms.helper import FormHelper
from crispy_forms.layout import Layout, LayoutObject
from django.template import Context
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from casefiles.cases.admin.draft_forms import DraftForm
from casefiles.cases.admin.filling import Filling


def laid_out(*pieces: "Piece | str") -> FormHelper:
    helper = FormHelper()
    helper.template = "admin/cases/layout/form.html"
    helper.field_template = "admin/cases/layout/entry.html"
    helper.layout = Layout(*pieces)
    return helper


class Piece(LayoutObject):
    def __init__(self, *fields: "Piece | str") -> None:
        self.fields = list(fields)

    def inside(self, form: DraftForm, context: Context) -> SafeString:
        return self.get_rendered_fields(form, context)

    def uses(self, filling: Filling) -> Iterator[bool]:
        """For each thing in it, whether that holds anything that an author should see."""
        entries = {entry.name: entry for entry in filling.form.entries()}
        for one in self.fields:
            if isinstance(one, Piece):
                yield from one.uses(filling)
            elif one in entries:
                yield entries[one].is_filled or entries[one].original is not None


class Line(Piece):
    """Fields side by side, while there is room."""

    def render(self, form: DraftForm, context: Context, **options: object) -> SafeString:
        return format_html('<div class="line">{}</div>', self.inside(form, context))


class Group(Piece):
    template = "admin/cases/layout/group.html"

    def __init__(self, title: str, *fields: Piece | str, explanation: str = "") -> None:
        super().__init__(*fields)
        self.title, self.explanation = title, explanation

    def render(self, form: DraftForm, context: Context, **options: object) -> SafeString:
        in_use = any(self.uses(context["filling"]))
        return render_to_string(
            self.template, {"group": self, "in_use": in_use, "inside": self.inside(form, context)}
        )


class Folded(Group):
    """One line on the page until it is wanted."""

    template = "admin/cases/layout/folded.html"


class RowList(Piece):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name

    def uses(self, filling: Filling) -> Iterator[bool]:
        yield bool(filling.lists[self.name].formset.forms)

    def render(self, form: DraftForm, context: Context, **options: object) -> SafeString:
        return render_to_string("admin/cases/layout/rows.html", {"rows": context["filling"].lists[self.name]})
