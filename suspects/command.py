"""The `suspects` command, which is also manage.py."""

import os
import sys
from io import TextIOWrapper

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands
from django.db import DatabaseError

# Every other command finds the database made and migrated.
WITHOUT_DATABASE = {
    "check",
    "checkcase",
    "collectstatic",
    "compilemessages",
    "diffsettings",
    "makemessages",
    "playcase",
    "simulatesolo",
}
ON_ITS_OWN_TERMS = {"makemigrations", "migrate", "showmigrations", "sqlmigrate"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "suspects.settings")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            # Windows would otherwise write redirected output in a legacy code page.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        django.setup()
        prepare_for(sys.argv[1] if len(sys.argv) > 1 else "")
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


def prepare_for(name: str) -> None:
    from suspects.database import make_data_folder, prepare_database

    try:
        if name in ON_ITS_OWN_TERMS:
            make_data_folder()
        elif (
            name in get_commands() and name not in WITHOUT_DATABASE and {"-h", "--help"}.isdisjoint(sys.argv)
        ):
            prepare_database()
    except (DatabaseError, OSError) as error:
        where = "DATABASE_URL" if os.environ.get("DATABASE_URL") else settings.DATA_DIR
        sys.exit(f"Cannot prepare the database: {error}\nCheck {where}, and that the disk has room.")
