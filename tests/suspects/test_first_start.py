"""However a first start ends, the next one gives a whole site."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from django.contrib.auth.models import Group

from suspects.database import prepare_database
from tests.support.remote import bare_server
from tests.support.server import ROOT

DYING_BEFORE_A_RECORD = """
import os, sys
from django.db.migrations.recorder import MigrationRecorder
from suspects.command import main
record = MigrationRecorder.record_applied
MigrationRecorder.record_applied = lambda *step: os._exit(9) if step[1] == "auth" else record(*step)
sys.argv = ["suspects", "serve", "--port", "0"]
main()
"""
AS_VERSION_1_LEFT_IT = """
CREATE TABLE django_migrations (id integer PRIMARY KEY, app text, name text, applied datetime);
CREATE TABLE django_content_type (id integer PRIMARY KEY, name text, app_label text, model text);
"""


@pytest.mark.slow
def test_a_first_start_that_is_killed_leaves_nothing_half_made(tmp_path):
    site = bare_server(tmp_path)
    killed = subprocess.run([sys.executable, "-c", DYING_BEFORE_A_RECORD], cwd=ROOT, env=site.environment)
    assert killed.returncode == 9
    with closing(sqlite3.connect(tmp_path / "suspects.sqlite3")) as database:
        assert database.execute("SELECT name FROM sqlite_master").fetchall() == []
        database.executescript(AS_VERSION_1_LEFT_IT)
        site.start().stop()
        assert database.execute("SELECT name FROM auth_group").fetchall() == [("Authors",), ("Hosts",)]


@pytest.mark.parametrize("undo", [Group.objects.all, Group.permissions.through.objects.all])
def test_groups_that_an_earlier_start_left_unmade_are_made(db, undo):
    undo().delete()
    prepare_database()
    assert Group.objects.get(name="Hosts").permissions.filter(codename="view_game").exists()
    assert Group.objects.get(name="Authors").permissions.filter(codename="add_case").exists()
