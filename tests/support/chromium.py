"""Finding a Chromium to drive."""

import os
import shutil
from pathlib import Path

# The shell has no windows or toolbars to draw, so the tests take little over half as long in it.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def find_chromium(playwright):
    """The one named in SUSPECTS_CHROMIUM, one on PATH, or Playwright's own; None if there is none."""
    candidates = [
        os.environ.get("SUSPECTS_CHROMIUM"),
        *map(shutil.which, NAMES),
        playwright.chromium.executable_path,
    ]
    return next((path for path in candidates if path and Path(path).exists()), None)


if __name__ == "__main__":
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        found = find_chromium(driver)
    raise SystemExit(0 if found else 1)
