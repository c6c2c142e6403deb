"""A deleted case's story, and so its scores, come back only to whoever had them."""

from importlib import import_module

from django.apps import apps

from casefiles.cases.importing import import_bundle
from casefiles.cases.models import Case, DeletedCase
from casefiles.formats.bundle import read_path
from tests.support.cases import TEAPOT
from tests.support.staff import staff_client


def imported_by(user):
    return import_bundle(read_path(TEAPOT), and_publish=True, user=user)


def story_on_return(user):
    draft = imported_by(user)
    draft.delete()
    return draft.story


def test_each_owner_gets_their_own_story_back_and_nobody_elses(author, draft, admin_user):
    bea = staff_client("bea", "Authors").user
    draft.delete()
    hers = story_on_return(bea)
    assert len({"cold-teapot", hers, story_on_return(admin_user), story_on_return(None)}) == 4
    assert (story_on_return(author.user), story_on_return(bea)) == ("cold-teapot", hers)


def test_a_case_deleted_before_owners_were_recorded_is_an_administrators(author, teapot_draft, admin_user):
    Case.objects.all().delete()
    DeletedCase.objects.all().delete()
    import_module("casefiles.cases.migrations.0006_deleted_cases").record_deleted(apps, None)
    assert story_on_return(author.user) != "cold-teapot"
    assert story_on_return(None) == story_on_return(admin_user) == "cold-teapot"
