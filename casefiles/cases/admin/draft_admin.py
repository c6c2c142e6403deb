"""The admin page of a draft or of one of its parts: who may open it, and how it is saved."""

import json
from hashlib import sha256
from typing import Any

from django.contrib import admin
from django.db import transaction
from django.forms import model_to_dict
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.response import TemplateResponse

from casefiles.cases.access import editable_cases, spoiler_warning
from casefiles.cases.admin.addresses import add_url, change_url, workbench_url
from casefiles.cases.admin.fields import field_for
from casefiles.cases.models import Case


class DraftAdmin(admin.ModelAdmin):
    change_form_template = "admin/cases/edit.html"
    delete_confirmation_template = "admin/cases/delete.html"
    object_history_template = "admin/cases/history.html"
    actions = None
    # The part of the workbench to go back to.
    section = ""

    def get_queryset(self, request: HttpRequest) -> Any:
        column = "pk" if issubclass(self.model, Case) else "case"
        return super().get_queryset(request).filter(**{f"{column}__in": editable_cases(request.user)})

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("cases.change_case")

    has_view_permission = has_change_permission

    def draft_of(self, request: HttpRequest, row: Any) -> Any:
        """A row that is being added belongs to the case that the address names."""
        if row is not None:
            return row if isinstance(row, Case) else row.case
        if issubclass(self.model, Case):
            return None
        named = request.GET.get("case", "")
        return get_object_or_404(editable_cases(request.user), pk=named[:18] if named.isdecimal() else 0)

    def gate(self, request: HttpRequest, object_id: str | None) -> HttpResponse | None:
        """What to answer instead of the page, if anything."""
        row = self.get_object(request, object_id) if object_id else None
        if object_id and row is None:
            if "version" in request.POST:
                return self.gone(request)
            raise Http404
        draft = self.draft_of(request, row)
        return spoiler_warning(request, draft) if draft else None

    def gone(self, request: HttpRequest) -> HttpResponse:
        """The row was deleted while its page was open. Hand back what was typed."""
        wordy = ("title", "text", "alt", "label", "conclusion", "answer", "accept", "reject", "hints")
        texts = [text for name, text in request.POST.items() if text and name.endswith(wordy)]
        context = {**self.admin_site.each_context(request), "title": "That page is gone", "texts": texts}
        return render(request, "admin/cases/gone.html", context, status=404)

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> HttpResponse:
        if instead := self.gate(request, object_id):
            return instead
        row = self.get_object(request, object_id) if object_id else None
        draft = self.draft_of(request, row)
        if "_preview" in request.POST and draft:
            form = self.get_form(request, row)(request.POST, instance=row)
            formsets, _ = self._create_formsets(request, form.instance, bool(row))  # type: ignore[attr-defined]
            return HttpResponse(self.preview(form, formsets))
        with transaction.atomic():
            if draft and request.method == "POST":
                # Two saves take turns, so that the second one sees the first.
                Case.objects.select_for_update().filter(pk=draft.pk).first()
            response = super().changeform_view(request, object_id, form_url, extra_context)
        # After the transaction, so that checking a case holds up no game.
        if isinstance(response, TemplateResponse) and response.context_data is not None:
            context = response.context_data
            formsets = [inline.formset for inline in context["inline_admin_formsets"]]
            context.update(draft=draft, subtitle=None, section=self.section)
            context["preview"] = self.preview(context["adminform"].form, formsets)
            self.furnish(request, response, draft, row)
        return response

    def preview(self, form: Any, formsets: list[Any]) -> str:
        """HTML that shows what the form holds now, saved or not."""
        return ""

    def furnish(self, request: HttpRequest, response: Any, draft: Any, row: Any) -> None:
        """Add to the context whatever else the page shows."""

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        return field_for(db_field, **kwargs)

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        # Django makes this class anew for each request.
        form: Any = super().get_form(request, obj, change, **kwargs)
        form.draft = self.draft_of(request, obj)
        form.saved_version = self.version_of(request, obj, list(form.base_fields)) if obj else ""
        return form

    def version_of(self, request: HttpRequest, row: Any, fields: list[str]) -> str:
        """A digest of all that the page shows, so that a change is noticed however it was made."""
        values = [model_to_dict(row, fields)]
        for inline in self.get_inline_instances(request, row):
            rows = inline.get_queryset(request).filter(**{str(inline.fk_name): row})
            values += [model_to_dict(one, exclude=["id", "position"]) for one in rows]
        return sha256(json.dumps(values, default=lambda related: related.pk).encode()).hexdigest()

    def get_formset_kwargs(self, request: HttpRequest, obj: Any, inline: Any, prefix: str) -> dict[str, Any]:
        draft = obj if isinstance(obj, Case) else self.draft_of(request, obj if obj.pk else None)
        return {**super().get_formset_kwargs(request, obj, inline, prefix), "form_kwargs": {"draft": draft}}

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        # Rows are replaced at each save, and would all be logged as new.
        return super().construct_change_message(request, form, [], add) or "Saved."

    def name_of(self, row: Any) -> str:
        return f"{str(self.opts.verbose_name).capitalize()} “{row}”"

    def response_change(self, request: HttpRequest, obj: Any) -> HttpResponse:
        self.message_user(request, f"{self.name_of(obj)} was saved.", "success")
        draft = self.draft_of(request, obj)
        if "_continue" in request.POST:
            return redirect(change_url(self.model, obj.pk))
        if "_addanother" in request.POST:
            return redirect(add_url(self.model, draft))
        return redirect(workbench_url(draft))

    def response_add(self, request: HttpRequest, obj: Any, post_url_continue: Any = None) -> HttpResponse:
        return self.response_change(request, obj)

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        if instead := self.gate(request, object_id):
            return instead
        draft = self.draft_of(request, self.get_object(request, object_id))
        response = super().delete_view(request, object_id, {"draft": draft})
        if isinstance(response, TemplateResponse) or self.model is Case:
            return response
        return redirect(workbench_url(draft))

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        if instead := self.gate(request, object_id):
            return instead
        draft = self.draft_of(request, self.get_object(request, object_id))
        return super().history_view(request, object_id, {"draft": draft})
