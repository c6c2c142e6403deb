"""Making .venv from uv.lock, for bin/play and bin/test. Uses nothing but Python's own library."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Suspects needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sysconfig
import tomllib
import urllib.request
from pathlib import Path
from typing import Any, NoReturn

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"
VENV = ROOT / os.environ.get("UV_PROJECT_ENVIRONMENT", ".venv")
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# By this Python and not by the machine, which is all that pyproject.toml's markers can see.
IS_32_BIT = sys.maxsize < 2**32
HAS_NO_SOLVER = IS_32_BIT or sysconfig.get_platform() == "win-arm64"
NO_SOLVER = (
    "python-sat is not made for 32-bit systems or Windows on ARM, so it is left out. "
    "Everything works, but par is given only as a range."
)
NEEDS_COMPILER = (
    "On a 32-bit system some of it has to be compiled, which needs a C compiler and the headers "
    "of Python, libjpeg, zlib and libyaml. A 64-bit system needs none of that."
)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def locked(name: str) -> dict[str, Any]:
    packages = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))["package"]
    return next(package for package in packages if package["name"] == name)


def working_uv() -> "str | None":
    own = os.pathsep.join(str(TOOLS / folder) for folder in ("bin", "Scripts"))
    for path in (shutil.which("uv", path=own), shutil.which("uv")):
        # A version manager's shim can be on PATH with no uv behind it.
        if path and subprocess.run([path, "--version"], capture_output=True).returncode == 0:
            return path
    return None


def pip_command() -> list[str]:
    """Debian's and Ubuntu's Python come without pip or ensurepip, but pip runs straight from its wheel."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    wheel = locked("pip")["wheels"][0]
    try:
        with urllib.request.urlopen(wheel["url"], timeout=60) as response:
            content = response.read()
    except OSError as error:
        sys.exit(f"Could not download pip, which fetches uv: {error}. The first run needs the internet.")
    if f"sha256:{hashlib.sha256(content).hexdigest()}" != wheel["hash"]:
        sys.exit("The download of pip does not match uv.lock. Try again.")
    TOOLS.mkdir(exist_ok=True)
    (TOOLS / "pip.whl").write_bytes(content)
    return [sys.executable, str(TOOLS / "pip.whl" / "pip")]


def fetch_uv() -> str:
    say("Fetching uv into .tools ...")
    wanted = f"uv=={locked('uv')['version']}"
    options = ["--quiet", "--upgrade", "--only-binary", ":all:", "--target", str(TOOLS)]
    quiet = {"PIP_ROOT_USER_ACTION": "ignore", "PIP_DISABLE_PIP_VERSION_CHECK": "1", "PIP_USER": "0"}
    subprocess.run([*pip_command(), "install", *options, wanted], env={**os.environ, **quiet})
    return working_uv() or sys.exit("Could not fetch uv; see above. The first run needs the internet.")


def install(*options: str) -> None:
    """Bring .venv up to the lock. With nothing to do, this is quick and needs no network."""
    uv = working_uv() or fetch_uv()
    command = [uv, "sync", "--frozen", "--inexact", "--quiet", *options]
    if HAS_NO_SOLVER:
        command += ["--no-install-package", "python-sat"]
    if not PYTHON.exists():
        say(f"Installing into {VENV.name}, which happens only once ...")
        if HAS_NO_SOLVER:
            say(NO_SOLVER)
        command += ["--python", sys.executable, "--compile-bytecode"]
    if subprocess.run(command, cwd=ROOT).returncode:
        advice = f"\n{NEEDS_COMPILER}" if IS_32_BIT and os.name != "nt" else ""
        sys.exit(f"Could not install what Suspects needs; see above.{advice}")
    # Or each start would compile Suspects afresh, and the tests start it a hundred times.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # For the tests that build and install the wheel.
    os.environ["UV"] = uv


def hand_over(*arguments: str) -> NoReturn:
    """Become .venv's Python, so that signals and the exit code are its own."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no exec. Ctrl-C reaches the child too, which is left to finish.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))
