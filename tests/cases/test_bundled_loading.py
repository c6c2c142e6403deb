import pytest

from casefiles.cases.bundled import load_bundled_case, load_bundled_cases
from casefiles.cases.models import Case
from tests.support.cases import BUNDLED, TEAPOT, publish_file

pytestmark = pytest.mark.django_db


@pytest.fixture
def ship(tmp_path):
    folder = tmp_path / "cold-teapot"
    folder.mkdir()

    def load(hall="The hall"):
        (folder / "case.yaml").write_text(TEAPOT.read_text().replace("The hall", hall))
        load_bundled_case(folder)
        return Case.objects.get()

    return load


def titles(draft):
    return draft.published.number, draft.published.data["cards"][0]["title"], draft.cards.get(number=1).title


def test_every_bundled_case_reaches_the_shelf_once():
    load_bundled_cases()
    load_bundled_cases()
    shelf = dict(Case.objects.values_list("slug", "published__number"))
    assert shelf == {folder.name: 1 for folder in BUNDLED.iterdir()}


def test_a_newer_case_arrives_as_a_new_edition_and_updates_an_untouched_draft(ship):
    ship()
    assert titles(ship("The porch")) == (2, "The porch", "The porch")
    assert titles(ship("The lobby")) == (3, "The lobby", "The lobby")


def test_a_draft_that_an_author_has_changed_is_never_overwritten(ship):
    ship().cards.filter(number=1).update(title="My hall")
    assert titles(ship("The porch")) == (2, "The porch", "My hall")
    assert titles(ship("The lobby")) == (3, "The lobby", "My hall")


def test_an_authors_own_case_with_the_same_slug_is_left_alone(ship):
    publish_file(TEAPOT)
    assert titles(ship("The porch")) == (1, "The hall", "The hall")


def test_a_case_taken_off_the_shelf_stays_off(ship):
    Case.objects.filter(pk=ship().pk).update(published=None)
    draft = ship("The porch")
    assert (draft.published, draft.editions.count()) == (None, 2)


def test_a_renamed_case_keeps_its_story_and_what_visitors_may_do(ship):
    assert (ship().visitors_may_print, ship().visitors_may_download) == (True, True)
    Case.objects.update(slug="my-teapot", visitors_may_print=False)
    draft = ship("The porch")
    assert (draft.slug, draft.published.number, draft.visitors_may_print) == ("my-teapot", 2, False)
    assert set(draft.editions.values_list("story", flat=True)) == {"cold-teapot"}
