import pytest

from casefiles.cases.importing import import_bundle
from casefiles.formats.bundle import read_path
from tests.support.cases import ROOT
from tests.support.staff import staff_client


@pytest.fixture
def author(db):
    return staff_client("ana", "Authors")


@pytest.fixture
def draft(teapot_draft, author):
    """The Cold Teapot, published, and owned by `author`."""
    teapot_draft.owner = author.user
    teapot_draft.save()
    return teapot_draft


@pytest.fixture
def bell(author):
    """The Harbour Bell, which has every key of format 2, as a draft of `author`'s."""
    return import_bundle(read_path(ROOT / "tests" / "data" / "harbour-bell.yaml"), user=author.user)
