"""A part of a draft, with its problems and what points to it beside the form."""

from functools import cached_property

from django.urls import reverse

from casefiles.cases.admin.addresses import Addresses
from casefiles.cases.admin.editor import Edited, Editor
from casefiles.cases.admin.references import references_to
from casefiles.cases.admin.testers import comments_on
from casefiles.cases.content import Content
from casefiles.cases.models import Case
from casefiles.cases.proving import quick_report
from casefiles.cases.recent import current_content


class PartEditor(Editor[Edited]):
    @cached_property
    def content(self) -> Content:
        """The draft as last saved."""
        return current_content(self.draft)

    def extras(self) -> dict[str, object]:
        is_one_of_many = not issubclass(self.model, Case)
        if self.is_new:
            return {"is_one_of_many": True}
        addresses = Addresses(self.draft)
        problems = quick_report(self.content.case).problems
        route = f"admin:cases_{self.model._meta.model_name}_delete"
        return {
            "problems": [(one, "") for one in problems if addresses.of_problem(one) == self.request.path],
            "comments": comments_on(self.row),
            "references": references_to(self.row),
            "is_one_of_many": is_one_of_many,
            "delete_url": reverse(route, args=[self.row.pk]) if is_one_of_many else "",
            "kind": self.model._meta.verbose_name,
        }
