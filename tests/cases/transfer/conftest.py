from io import StringIO

import pytest
from django.core.management import call_command

from tests.support.staff import staff_client


@pytest.fixture
def ana(db):
    return staff_client("ana", "Authors")


@pytest.fixture
def draft(ana, teapot_draft):
    """The Cold Teapot, published, and Ana's own."""
    teapot_draft.owner = ana.user
    teapot_draft.save()
    return teapot_draft


@pytest.fixture
def command(db):
    """Runs a command, and gives what it printed."""

    def run(*arguments):
        output = StringIO()
        call_command(*map(str, arguments), stdout=output, stderr=StringIO())
        return output.getvalue()

    return run
