import pytest

from tests.support.staff import staff_client


@pytest.fixture
def host(db):
    return staff_client("hilda", "Hosts")


@pytest.fixture
def author(teapot_draft):
    """The owner of The Cold Teapot."""
    client = staff_client("agatha", "Authors")
    teapot_draft.owner = client.user
    teapot_draft.save()
    return client
