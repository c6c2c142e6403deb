"""Reading the variables without which Django cannot even start. The others are judged in checks.py."""

import json
import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"
INSTALL_SERVER_EXTRA = "Install Suspects with its `server` extra, as bin/play does when the variable is set."


def database(data_folder: Path) -> dict[str, Any]:
    chosen: dict[str, Any] = {"ENGINE": SQLITE, "NAME": data_folder / "suspects.sqlite3"}
    if url := os.environ.get("DATABASE_URL"):
        try:
            chosen = dict(dj_database_url.parse(url, conn_health_checks=True))
        except ValueError:
            chosen = {}
    if chosen.get("ENGINE") == SQLITE:
        chosen["OPTIONS"] = {
            # Without IMMEDIATE, two writers that both began by reading fail instead of queueing.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        }
    elif chosen.get("ENGINE") != POSTGRESQL:
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:5432/NAME, "
            "with any punctuation in the password percent-encoded."
        )
    elif not find_spec("psycopg"):
        raise ImproperlyConfigured(f"DATABASE_URL needs the psycopg package. {INSTALL_SERVER_EXTRA}")
    else:
        # A database that has vanished without a word must give an error, not hold a thread for minutes.
        chosen["OPTIONS"] = {"connect_timeout": 5, "tcp_user_timeout": 10_000, **chosen.get("OPTIONS", {})}
    return {**chosen, "CONN_MAX_AGE": None}


def picture_storage() -> dict[str, Any]:
    try:
        options = json.loads(os.environ.get("SUSPECTS_STORAGE_OPTIONS") or "{}")
    except ValueError:
        options = None
    if not isinstance(options, dict):
        raise ImproperlyConfigured(
            'SUSPECTS_STORAGE_OPTIONS must be a JSON object, such as {"location": "/srv/suspects"}.'
        )
    backend = os.environ.get("SUSPECTS_STORAGE") or "django.core.files.storage.FileSystemStorage"
    return {"BACKEND": backend, "OPTIONS": options}


def time_zone() -> str:
    name = os.environ.get("SUSPECTS_TIME_ZONE") or "UTC"
    try:
        return ZoneInfo(name).key
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ImproperlyConfigured(
            f"SUSPECTS_TIME_ZONE is {name!r}, which is no time zone. Use a name such as Europe/Paris."
        ) from None


def log_level() -> str:
    level = (os.environ.get("SUSPECTS_LOG_LEVEL") or "warning").upper()
    if level not in ("INFO", "WARNING", "ERROR"):
        raise ImproperlyConfigured("SUSPECTS_LOG_LEVEL must be info, warning or error.")
    return level


def host_of(url: str) -> str:
    """Empty if the address cannot be read, which checks.py then reports."""
    try:
        host = urlsplit(url).hostname or ""
    except ValueError:
        return ""
    return f"[{host}]" if ":" in host else host
