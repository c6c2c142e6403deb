import pytest
from django.contrib.auth.models import Group, User
from django.test import Client
from django.urls import reverse

from suspects.first_account import first_account_path
from tests.cases.admin.filling import url, words
from tests.support.staff import staff_client

PASSWORD = "a long enough password"
ACCOUNT = {"username": "ana", "password1": PASSWORD, "password2": PASSWORD}

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


def test_the_first_account_link_works_once(client):
    link = first_account_path()
    assert first_account_path() == link
    assert client.post(reverse("first_account", args=["guess"]), ACCOUNT).status_code == 404
    assert "too common" in words(
        client.post(link, {**ACCOUNT, "password1": "password", "password2": "password"})
    )
    assert "Write a new case" in words(client.post(link, ACCOUNT, follow=True))
    assert User.objects.get().is_superuser
    assert first_account_path() is None
    User.objects.all().delete()
    assert Client().post(link, ACCOUNT).status_code == 404
    assert first_account_path() not in (None, link)


def test_the_link_dies_when_staff_are_made_another_way(client):
    link = first_account_path()
    staff_client("bea")
    assert client.post(link, ACCOUNT).status_code == 404


def test_a_new_account_is_staff_in_the_groups_ticked(admin_client, client):
    groups = [Group.objects.get(name="Authors").pk]
    admin_client.post(reverse("admin:auth_user_add"), {**ACCOUNT, "groups": groups})
    client.post(reverse("admin:login"), {"username": "ana", "password": PASSWORD})
    assert client.get(url("case_add")).status_code == 200
    assert client.get(reverse("admin:auth_user_changelist")).status_code == 403


def test_each_group_is_shown_its_own_doors():
    author, host = (words(staff_client(name, name).get("/admin/"), "body") for name in ("Authors", "Hosts"))
    assert "Write a new case" in author and "Games and scores" not in author
    assert "Games and scores" in host and "Write a new case" not in host


def test_five_wrong_passwords_pause_that_name_alone(client):
    def sign_in(name, password):
        return client.post(reverse("admin:login"), {"username": name, "password": password})

    for name in ("ana", "bea"):
        staff_client(name)
    assert [sign_in("ana", "wrong").status_code for _ in range(5)] == [200, 200, 200, 200, 429]
    assert "paused for 15 minutes" in words(sign_in("ana", PASSWORD))
    assert sign_in("bea", PASSWORD).status_code == 302
