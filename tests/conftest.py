import gc
import os

import pytest
from hypothesis import settings

from tests.support.cases import TEAPOT, publish_file, read_case

# The defaults collect far more often than the tests need.
gc.set_threshold(20_000, 10, 10)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def teapot():
    """The Cold Teapot, as the rules see it."""
    return read_case(TEAPOT)


@pytest.fixture
def teapot_draft(db):
    """The Cold Teapot's rows, published."""
    return publish_file(TEAPOT)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skipped test is a failure in CI: {report.longrepr}"
    return report
