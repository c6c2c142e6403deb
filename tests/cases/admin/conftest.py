import pytest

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
