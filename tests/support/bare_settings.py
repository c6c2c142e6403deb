"""The real settings, with an empty shelf."""

from suspects.settings import *  # noqa: F403
from suspects.settings import DATA_DIR

BUNDLED_CASES_DIR = DATA_DIR / "no-bundled-cases"
