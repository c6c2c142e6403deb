import shutil
import subprocess

import pytest

from tests.support.cases import TEAPOT
from tests.support.remote import bare_server


@pytest.fixture(scope="session")
def teapot_folder(tmp_path_factory):
    server = bare_server(tmp_path_factory.mktemp("teapot"))
    server.run("importcase", TEAPOT, "--publish")
    return server.folder


@pytest.fixture
def site(teapot_folder, tmp_path):
    """A server, not yet started, with The Cold Teapot on its shelf."""
    return bare_server(shutil.copytree(teapot_folder, tmp_path / "site"))


@pytest.fixture
def refusal():
    """What a command says as it fails, which must be no traceback."""

    def run(server, *arguments, **environment):
        command = [*server.command, *map(str, arguments)]
        done = subprocess.run(
            command, env=server.environment | environment, capture_output=True, encoding="utf-8", timeout=120
        )
        assert done.returncode != 0 and "Traceback" not in done.stderr, done.stderr
        return done.stderr

    return run
