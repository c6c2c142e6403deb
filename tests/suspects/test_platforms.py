"""Where python-sat has no wheel, nothing tries to compile it."""

import runpy
import subprocess
import tomllib
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from tests.support.server import ROOT


@pytest.mark.parametrize(
    ("platform", "largest", "left_out"),
    [("win-arm64", 2**63 - 1, True), ("win32", 2**31 - 1, True), ("linux-x86_64", 2**63 - 1, False)],
)
def test_bin_play_leaves_the_solver_out_and_says_so(
    monkeypatch, tmp_path, capsys, platform, largest, left_out
):
    commands = []
    monkeypatch.setattr("os.environ", {"UV_PROJECT_ENVIRONMENT": str(tmp_path)})
    monkeypatch.setattr("shutil.which", lambda name, **_: name)
    monkeypatch.setattr(
        subprocess, "run", lambda run, **_: commands.append(run) or SimpleNamespace(returncode=0)
    )
    with monkeypatch.context() as patch:
        patch.setattr("sysconfig.get_platform", lambda: platform)
        patch.setattr("sys.maxsize", largest)
        environment = runpy.run_path(str(ROOT / "bin" / "environment.py"))
    environment["install"]()
    assert ("python-sat" in commands[-1]) == ("python-sat" in capsys.readouterr().err) == left_out


def test_pip_installs_the_solver_only_where_it_has_a_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    (solver,) = (one for one in map(Requirement, listed) if one.name == "python-sat")
    machines = ["x86_64", "AMD64", "aarch64", "arm64", "ARM64", "x86", "i686", "armv7l"]
    assert [one for one in machines if solver.marker.evaluate({"platform_machine": one})] == machines[:4]
