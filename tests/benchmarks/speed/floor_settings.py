"""The real settings, with the floor's route added."""

from suspects.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.speed.floor_urls"
