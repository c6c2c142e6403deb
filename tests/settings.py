"""The real settings, on a scratch data folder and a database file, so that threads behave as in use."""

import atexit
import os
import shutil
import tempfile

scratch = tempfile.mkdtemp(prefix="suspects-tests-")
atexit.register(shutil.rmtree, scratch, ignore_errors=True)
os.environ["SUSPECTS_DATA_DIR"] = scratch
os.environ.pop("SUSPECTS_PUBLIC_URL", None)
os.environ.pop("REDIS_URL", None)
# Never the developer's own DATABASE_URL.
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")

from suspects.settings import *  # noqa: E402, F403
from suspects.settings import DATA_DIR, DATABASES  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    # Flushing guards only against a power cut. The servers that the tests start still do it.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
# A connection left open by a server thread would stop the test database from being dropped.
DATABASES["default"]["CONN_MAX_AGE"] = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise each new test client lists every static file before its first request.
WHITENOISE_AUTOREFRESH = True
