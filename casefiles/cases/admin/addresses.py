"""Where in the admin each part of a draft is edited."""

from collections.abc import Iterable
from typing import TypeVar

from django.db.models import Model
from django.http import HttpRequest
from django.urls import reverse

from casefiles.cases import models
from casefiles.cases.translations import CAST, DETAILS
from casefiles.formats.problems import Problem
from casefiles.frame.addresses import public_address
from casefiles.rules.case import COVER, INTRODUCTION, SOLUTION, PageKey

OWN_PAGE_MODELS = {COVER: models.Cover, INTRODUCTION: models.Introduction, SOLUTION: models.Solution}
LIST_PAGES = {"cast": "cast", "symbols": "symbols", "only_one": "choices"}
Key = TypeVar("Key")


def change_url(model: type[Model], pk: int) -> str:
    return reverse(f"admin:cases_{model._meta.model_name}_change", args=[pk])


def history_url(model: type[Model], pk: int) -> str:
    return reverse(f"admin:cases_{model._meta.model_name}_history", args=[pk])


def tool_url(name: str, draft: models.Case) -> str:
    return reverse(f"admin:cases_case_{name}", args=[draft.pk])


def add_url(model: type[Model], draft: models.Case) -> str:
    return reverse(f"admin:cases_{model._meta.model_name}_add") + f"?case={draft.pk}"


def workbench_url(draft: models.Case) -> str:
    return change_url(models.Case, draft.pk)


def players_url(request: HttpRequest, draft: models.Case) -> str:
    """The whole address from which a published case is started; for an unlisted one, its secret link."""
    path = reverse("play:case", args=[draft.slug, draft.secret] if draft.unlisted else [draft.slug])
    return public_address(request, path)


class Addresses:
    """From the names that the rules use to the pages of the rows."""

    def __init__(self, draft: models.Case) -> None:
        self.draft = draft
        self.pages: dict[PageKey, str] = {
            **{key: change_url(model, draft.pk) for key, model in OWN_PAGE_MODELS.items()},
            **_urls(models.Document, draft.documents.values_list("letter", "pk")),
            **_urls(models.Card, draft.cards.values_list("number", "pk")),
        }
        self.links = _urls(models.Link, draft.links.values_list("name", "pk"))
        self.questions = list(_urls(models.Question, draft.questions.values_list("id", "pk")).values())

    def of_problem(self, problem: Problem) -> str:
        section = problem.path[0] if problem.path else ""
        if problem.link:
            return self.links.get(problem.link, "")
        if problem.question:
            return "".join(self.questions[problem.question - 1 : problem.question])
        if section in LIST_PAGES:
            return tool_url(LIST_PAGES[str(section)], self.draft)
        for key in (problem.card, problem.document, section):
            if key in self.pages:
                return self.pages[key]
        if section in ("cards", "questions"):
            return add_url(models.Card if section == "cards" else models.Question, self.draft)
        return workbench_url(self.draft) + "#details"

    def of_page_name(self, name: str) -> str:
        """For a page as `translations.texts_of` names it. Empty if this draft has no such page."""
        match name.split(" ", 1):
            case "card", number:
                return self.pages.get(int(number), "")
            case ("document", key) | (key,) if key in self.pages:
                return self.pages[key]
            case "link", link:
                return self.links.get(link, "")
            case "question", number:
                return "".join(self.questions[int(number) - 1 : int(number)])
        return {CAST: tool_url("cast", self.draft), DETAILS: workbench_url(self.draft) + "#details"}.get(
            name, ""
        )


def _urls(model: type[Model], rows: Iterable[tuple[Key, int]]) -> dict[Key, str]:
    # Reversing an address for each of 2,000 cards would take most of a page's time.
    before, _, after = change_url(model, 0).rpartition("0")
    return {key: f"{before}{pk}{after}" for key, pk in rows}
