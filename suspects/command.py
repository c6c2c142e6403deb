"""The `suspects` command, which is also manage.py."""

import gc
import os
import sys
from io import TextIOWrapper

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line, get_commands
from django.db import DatabaseError

from casefiles.frame.damage import how_to_recover, is_damage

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
ON_ITS_OWN_TERMS = {"backup", "makemigrations", "migrate", "showmigrations", "sqlmigrate"}
# These prepare it themselves, once they know that no server is using it.
UNDER_THE_FOLDER_LOCK = {"restore", "serve"}
# These never make a new one.
ONLY_READING = {"backup", "dumpdata", "exportcase", "exportscores"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "suspects.settings")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            # Windows would otherwise write redirected output in a legacy code page.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Starting makes many objects and next to no garbage, so the usual collections only slow it down.
    gc.set_threshold(20_000)
    try:
        django.setup()
        prepare_for(sys.argv[1] if len(sys.argv) > 1 else "")
        execute_from_command_line(sys.argv)
    except (ImproperlyConfigured, CommandError) as error:
        sys.exit(str(error))
    except DatabaseError as error:
        if not is_damage(error):
            raise
        sys.exit(how_to_recover(error))
    except KeyboardInterrupt:
        sys.exit(130)


def prepare_for(name: str) -> None:
    from suspects import database

    if name not in get_commands() or name in WITHOUT_DATABASE or {"-h", "--help"}.intersection(sys.argv):
        return
    with database.explaining_failure("prepare the database"):
        if name in ONLY_READING:
            database.require_database()
        if name in ON_ITS_OWN_TERMS:
            database.refuse_emptied_database()
            database.make_data_folder()
        elif name not in UNDER_THE_FOLDER_LOCK:
            database.prepare_database()
