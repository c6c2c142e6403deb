"""An author reaches no other author's rows, and sees nobody else's case without a warning."""

from uuid import uuid4

import pytest
from django.contrib.auth.models import Permission
from django.test import Client
from django.urls import reverse

from casefiles.cases.admin.cases import TOOLS
from casefiles.cases.models import Case
from tests.cases.admin.filling import Tab, new, owned_chain, page_of, saved, url, words
from tests.support.staff import staff_client


@pytest.fixture
def rival(db):
    return staff_client("bea", "Authors")


def addresses_in(draft):
    picture = draft.pictures.create(name="teapot.svg", file="pictures/none.svg")
    parts = {kind: getattr(draft, f"{kind}s").first().pk for kind in ("card", "document", "link", "question")}
    rows = {**parts, **dict.fromkeys(("case", "cover", "introduction", "solution"), draft.pk)}
    further = {"restore": [draft.published_id], "picture": [picture.pk]}
    further["revoke"] = [draft.invitations.create().pk]
    further["mark_comment"] = [draft.comments.create(text="Too easy", count=1, game=uuid4(), seat=1).pk]
    return [
        *(url(f"{kind}_{view}", pk) for kind, pk in rows.items() for view in ("change", "delete", "history")),
        *(new(kind, draft) for kind in parts),
        *(url(f"case_{name}", draft.pk, *further.get(name, ())) for name in TOOLS),
        reverse("play:playtest", args=[draft.pk]),
    ]


def test_another_authors_pages_look_missing(rival, draft):
    before = saved(draft)
    for address in addresses_in(draft):
        responses = [
            rival.get(address),
            rival.post(address, {"post": "yes", "_preview": "1", "shuffle": "1"}),
        ]
        assert [one.status_code for one in responses] == [404, 404], address
    assert saved(draft) == before


def test_hosts_and_visitors_are_kept_out(draft):
    host = staff_client("hal", "Hosts")
    for address in addresses_in(draft):
        assert host.get(address).status_code == 404, address
        assert Client().get(address).url.startswith(reverse("admin:login")), address


def test_lists_and_choices_hold_only_ones_own(rival, draft):
    own = owned_chain(rival, 3)
    picture = draft.pictures.create(name="teapot.svg", file="pictures/none.svg")
    own.questions.first().evidence.create()
    lookup = reverse("admin:autocomplete") + "?app_label=cases&model_name="
    pages = [
        *(url(f"{kind}_changelist") for kind in ("case", "card", "document", "link", "question", "solution")),
        *(new(kind, own) for kind in ("card", "document", "link", "question")),
        *map(page_of, (own, own.cards.first(), own.questions.first())),
        url("case_renumber", own.pk),
        lookup + "card&field_name=case",
    ]
    for address in pages:
        response = rival.get(address, follow=True)
        assert response.status_code == 200, address
        assert not any(word in response.text for word in ("eapot", "Voss", "Plan of", ">print<")), address
    assert rival.get(lookup + "link&field_name=first").status_code == 404
    assert rival.get(url("case_picture", own.pk, picture.pk)).status_code == 404
    assert rival.post(url("case_restore", own.pk, draft.published_id)).status_code == 404


def test_forms_refuse_rows_of_another_case(rival, draft):
    own, theirs = owned_chain(rival, 3), draft.cards.first().pk
    picture = draft.pictures.create(name="teapot.svg", file="pictures/none.svg")
    card = page_of(own.cards.first())
    refusals = [
        Tab(rival, card).refusal(picture=picture.pk),
        Tab(rival, card).refusal(**{"actions-0-target": f"card-{theirs}"}),
        Tab(rival, card).add_row("conditions", needs_link=draft.links.get().pk).refusal(),
        Tab(rival, new("link", own)).refusal(first=theirs),
        Tab(rival, page_of(own.questions.first())).add_row("evidence", cards=[theirs]).refusal(),
        words(rival.post(url("case_renumber", own.pk), {"card": theirs, "number": 7})),
    ]
    assert all("Select a valid choice" in one for one in refusals), refusals
    before = saved(draft)
    Tab(rival, card).save(**{"actions-0-id": draft.actions.first().pk, "case": draft.pk})
    assert saved(draft) == before


def test_somebody_given_more_is_warned_of_spoilers_on_every_page(rival, draft):
    rival.user.user_permissions.add(Permission.objects.get(codename="edit_all_cases"))
    for address in addresses_in(draft):
        shown = rival.get(address).text
        assert "Spoilers ahead" in shown and "Voss" not in shown, address
    assert "Voss" in rival.post(page_of(draft), {"accept_spoilers": "1"}, follow=True).text


def test_a_co_author_edits_but_neither_deletes_nor_takes_the_case(author, rival, draft):
    Tab(author, page_of(draft)).save(editors=[rival.user.pk])
    rival.post(page_of(draft), {"accept_spoilers": "1"})
    Tab(rival, page_of(draft)).save(title="Ours", owner=rival.user.pk, editors=[])
    assert rival.post(url("case_delete", draft.pk), {"post": "yes"}).status_code == 403
    draft = Case.objects.get()
    assert (draft.title, draft.owner, draft.editors.get()) == ("Ours", author.user, rival.user)
    assert "bea" in words(author.get(url("case_history", draft.pk)))
