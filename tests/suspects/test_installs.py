"""Installed from a wheel or a git URL, far from the checkout, `suspects serve` plays a case."""

import os
import shutil
import subprocess
import sys
from contextlib import chdir

import httpx
import pytest
from bs4 import BeautifulSoup

from tests.support.server import ROOT, Server

pytestmark = pytest.mark.install
PROGRAMS = "Scripts" if os.name == "nt" else "bin"


def run(*command, cwd=ROOT):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr


@pytest.fixture
def uv():
    return os.environ.get("UV") or shutil.which("uv") or pytest.skip("uv was not found; run bin/test")


def wheel(uv, folder):
    # By way of the source archive, as a release would be built.
    run(uv, "build", "--python", sys.executable, "--out-dir", folder)
    return next(folder.glob("*.whl"))


def git_url(uv, folder):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("this needs git and a clone")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_plays_a_case_in_an_empty_folder(source, uv, tmp_path):
    venv, empty, versions = tmp_path / "venv", tmp_path / "empty", tmp_path / "versions.txt"
    run(uv, "export", "--frozen", "--no-dev", "--no-hashes", "--no-emit-project", "-o", versions)
    run(uv, "venv", "--python", sys.executable, venv, cwd=tmp_path)
    package = source(uv, tmp_path / "dist")
    run(uv, "pip", "install", "--python", venv, "--constraint", versions.name, package, cwd=tmp_path)

    server = Server(tmp_path / "data", PYTHONPATH="")
    server.command = [str(venv / PROGRAMS / "suspects")]
    empty.mkdir()
    with chdir(empty):
        server.start()
    try:
        with httpx.Client(base_url=server.url, follow_redirects=True, trust_env=False, timeout=30) as client:
            play_a_card(client)
    finally:
        server.stop()
    assert list(empty.iterdir()) == []
    assert "ERROR" not in server.log


def play_a_card(client):
    def page(response):
        """Parsed, once everything that it loads has been served."""
        found = BeautifulSoup(response.raise_for_status().text, "html.parser")
        for one in found.select("link[href], script[src], img[src]"):
            client.get(one.get("href") or one["src"]).raise_for_status()
        return found

    case = page(client.get("/")).select_one("a[href^='/cases/']")["href"]
    token = page(client.get(case)).select_one("[name=csrfmiddlewaretoken]")["value"]
    started = client.post(case, data={"start": "1", "csrfmiddlewaretoken": token})
    card = page(started).select_one("button[name=card]:not([disabled])")["value"]
    assert client.get(f"{started.url}pages/{card}/").status_code == 404
    page(client.post(f"{started.url}take/", data={"card": card}))
    assert client.get(f"{started.url}pages/{card}/").status_code == 200
    page(client.get("/sleuthsim/"))
    page(client.get("/admin/"))
