import pytest

from tests.support.cases import BUNDLED, chain_data, publish_data, publish_file
from tests.support.table import Seat


@pytest.fixture
def table(teapot_draft):
    return Seat.start("cold-teapot")


@pytest.fixture
def short_chain(db):
    """Six cards in a row, with thresholds after the second and the fourth."""
    thresholds = [{"up_to": 2, "points": 5}, {"up_to": 4, "points": 4}, {"points": 3}]
    return publish_data(chain_data(6, thresholds=thresholds))


@pytest.fixture
def box(db):
    publish_file(BUNDLED / "murder-at-allister-manor")
    return Seat.start("murder-at-allister-manor")
