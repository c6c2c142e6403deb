"""A later version, played by an extra app whose new migration renames a column and rewrites its data."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.remote import running
from tests.support.server import Server

SETTINGS = "from tests.support.bare_settings import *\nINSTALLED_APPS += ['ledger']"
MIGRATION = """
from django.db import migrations, models
def shout(apps, editor):
    for line in apps.get_model("ledger", "Line").objects.all():
        line.words = line.words.upper()
        line.save()
def table(column):
    key = ("id", models.AutoField(primary_key=True))
    return migrations.CreateModel("Line", [key, (column, models.TextField())])
class Migration(migrations.Migration):
"""
FIRST = "    operations = [table('text')]"
SECOND = """    dependencies = [('ledger', '0001_first')]
    operations = [migrations.RenameField('Line', 'text', 'words'), migrations.RunPython(shout)]"""
SQUASHED = """    replaces = [('ledger', '0001_first'), ('ledger', '0002_second')]
    operations = [table('words')]"""


def query(server, sql):
    with closing(sqlite3.connect(server.folder / "suspects.sqlite3")) as database, database:
        return database.execute(sql).fetchall()


@pytest.mark.slow
def test_serve_backs_up_before_it_migrates_and_that_backup_restores_afterwards(site, tmp_path):
    migrations = tmp_path / "ledger" / "migrations"
    migrations.mkdir(parents=True)
    (migrations / "__init__.py").touch()
    (tmp_path / "later_settings.py").write_text(SETTINGS)
    later = {"DJANGO_SETTINGS_MODULE": "later_settings", "PYTHONPATH": str(tmp_path)}
    site.environment |= later

    (migrations / "0001_first.py").write_text(MIGRATION + FIRST)
    site.run("migrate")
    query(site, "INSERT INTO ledger_line (text) VALUES ('an old line')")

    (migrations / "0002_second.py").write_text(MIGRATION + SECOND)
    (site.folder / "backups").mkdir()
    for name in [*(f"before-upgrade-2001010{day}" for day in range(1, 8)), "a-keepsake"]:
        (site.folder / "backups" / f"{name}.zip").touch()
    with running(site):
        assert query(site, "SELECT words FROM ledger_line") == [("AN OLD LINE",)]
    *older, backup = sorted(site.folder.glob("backups/*"))
    assert [path.stem[-8:] for path in older] == ["keepsake", "20010104", "20010105", "20010106", "20010107"]
    assert str(backup) in site.log

    # Later still, the two have been squashed.
    (migrations / "0001_squashed.py").write_text(MIGRATION + SQUASHED)
    fresh = Server(shutil.copytree(site.folder, tmp_path / "fresh"), **later)
    query(fresh, "UPDATE ledger_line SET words = 'changed since'")
    fresh.run("restore", backup, "--overwrite")
    assert query(fresh, "SELECT words FROM ledger_line") == [("AN OLD LINE",)]
    assert query(fresh, "SELECT slug FROM cases_case") == [("cold-teapot",)]
