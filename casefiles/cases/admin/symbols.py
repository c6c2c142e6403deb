"""Symbols: the spellings that a draft uses, and the page on which each is given an icon or a picture."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import get_close_matches

from django import forms
from django.db.models import Model
from django.template.loader import render_to_string

from casefiles.cases import models
from casefiles.cases.admin.case_lists import ListEditor
from casefiles.cases.admin.draft_forms import DraftForm
from casefiles.cases.admin.fields import IdentifierField, TextField, typed
from casefiles.cases.admin.layout import RowList, laid_out
from casefiles.cases.admin.pictures import picture_url, upload_field
from casefiles.cases.admin.rows import Rows
from casefiles.cases.faces import emblem_of
from casefiles.formats.icons import lucide_icons
from casefiles.formats.limits import MAX_NAME
from casefiles.rules import case as rules


def symbols_shown(draft: models.Case) -> list[str]:
    lists = draft.cards.exclude(symbols=[]).values_list("symbols", flat=True)
    return sorted({symbol for symbols in lists for symbol in symbols or ()})


def usual_spelling(symbol: str, shown: Iterable[str]) -> str:
    """“Tea” means the “tea” that the cards already show."""
    alike = [one for one in shown if one.casefold() == symbol.casefold()]
    return symbol if symbol in alike or not alike else alike[0]


class SymbolForm(DraftForm):
    name = IdentifierField(
        label="Symbol", max_length=MAX_NAME, widget=forms.TextInput({"list": "symbols-shown"})
    )
    icon = TextField(max_length=MAX_NAME, required=False, widget=forms.TextInput({"list": "icons"}))
    upload = upload_field()

    class Meta(DraftForm.Meta):
        model = models.Symbol
        fields = ["name", "icon", "picture"]
        labels = {"picture": "Or a picture"}

    def clean_icon(self) -> str:
        icon = "-".join(self.cleaned_data["icon"].lower().split())
        if icon and icon not in lucide_icons():
            near = [name for name in lucide_icons() if icon in name] or get_close_matches(
                icon, lucide_icons()
            )
            advice = f" Did you mean {', '.join(near[:5])}?" if near else ""
            raise forms.ValidationError(f"No icon is called “{icon}”.{advice}")
        return icon

    def clean(self) -> None:
        if self.cleaned_data.get("icon") and self.cleaned_data.get("picture"):
            self.add_error("picture", "Choose an icon or a picture, not both.")


class SymbolRows(Rows):
    name = "symbols"
    form_class = SymbolForm
    one_more = "a symbol"
    explanation = (
        "Each symbol that your cards show is a diamond until you give it a look of its own. "
        "For an icon, start typing an English word, such as “coffee”, “key” or “anchor”."
    )

    def shown(self) -> Sequence[Model]:
        rows = {name: models.Symbol(name=name) for name in symbols_shown(self.draft)}
        rows |= {row.name: row for row in self.draft.symbols.all()}
        return [rows[name] for name in sorted(rows)]

    def fault(self) -> str:
        names = [form.cleaned_data["name"] for form in self.kept()]
        return next((f"“{name}” is listed twice." for name in names if names.count(name) > 1), "")

    def save(self) -> None:
        super().save()
        if self.is_sent:
            self.stored().filter(icon="", picture=None).delete()


class SymbolsEditor(ListEditor):
    heading = "The look of symbols"
    lists = (SymbolRows,)
    layout = laid_out(RowList("symbols"))

    def preview(self) -> str:
        emblems = []
        for form in self.filling.lists["symbols"].kept():
            look = rules.Symbol(typed(form, "name") or "", typed(form, "icon") or "")
            emblem = emblem_of(replace(self.content.case, symbols=(look,)), look.name)
            emblems.append(emblem._replace(url=picture_url(typed(form, "picture"))))
        return render_to_string("admin/cases/preview/symbols.html", {"emblems": emblems})

    def extras(self) -> dict[str, object]:
        suggestions = {"icons": sorted(lucide_icons()), "symbols-shown": symbols_shown(self.draft)}
        return {**super().extras(), "suggestions": suggestions}
