"""Filling in the admin's forms as a browser would."""

from bs4 import BeautifulSoup
from django.urls import reverse

from casefiles.cases.draft_reader import read_draft
from casefiles.cases.models import Case
from tests.support.cases import chain_data, publish_data
from tests.support.form_values import values_in


def url(name, *args):
    return reverse(f"admin:cases_{name}", args=args)


def page_of(row):
    return url(f"{row._meta.model_name}_change", row.pk)


def new(kind, draft):
    return f"{url(f'{kind}_add')}?case={draft.pk}"


def soup(response):
    if not hasattr(response, "soup"):
        response.soup = BeautifulSoup(response.text, "html.parser")
    return response.soup


def words(response, selector="#content-start"):
    return " ".join(" ".join(one.get_text(" ") for one in soup(response).select(selector)).split())


def saved(draft):
    return read_draft(Case.objects.get(pk=draft.pk)).case


def owned_chain(client, cards, **keys):
    draft = publish_data(chain_data(cards, **keys))
    draft.owner = client.user
    draft.save()
    return draft


class Tab:
    """One open page. After a save that is refused, it holds the form that came back."""

    def __init__(self, client, address):
        self.client, self.address = client, address
        self.response = client.get(address)
        self.values = values_in(self.response)

    def add_row(self, prefix, **values):
        index = int(self.values[f"{prefix}-TOTAL_FORMS"])
        self.values[f"{prefix}-TOTAL_FORMS"] = index + 1
        self.values.update({f"{prefix}-{index}-{name}": value for name, value in values.items()})
        return self

    def preview(self, **changes):
        return self.client.post(self.address, {**self.values, **changes, "_preview": "1"})

    def refusal(self, **changes):
        """The errors shown, or "" if the page was saved."""
        self.response = self.client.post(self.address, {**self.values, **changes})
        if self.response.status_code == 302:
            return ""
        self.values = values_in(self.response)
        return words(self.response, ".errorlist") or "an error that is not shown"

    def save(self, **changes):
        assert self.refusal(**changes) == ""
