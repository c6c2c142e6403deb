import pytest

from casefiles.play.models import Event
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


@pytest.fixture
def create(teapot_draft, host):
    def create_event(**fields):
        host.post("/host/events/", {"name": "Friday", "edition": teapot_draft.published_id, **fields})
        return Event.objects.latest("pk")

    return create_event


@pytest.fixture
def run(host):
    """Presses a button on an event's page, and gives the page that follows."""

    def press(event, *buttons, **fields):
        return host.post(f"/host/events/{event.pk}/run/", dict.fromkeys(buttons, "") | fields, follow=True)

    return press


@pytest.fixture
def finish(django_capture_on_commit_callbacks):
    def finish_game(table):
        with django_capture_on_commit_callbacks(execute=True):
            table.finish()

    return finish_game
