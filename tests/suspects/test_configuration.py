"""A wrong setting gets a message that names it, and says what to do."""

import pytest
from django.core.checks import run_checks
from django.core.exceptions import ImproperlyConfigured

from suspects import environment
from tests.support.cases import BUNDLED
from tests.support.services import free_port


def problems(**options):
    found = [one for one in run_checks(**options) if one.id.startswith("suspects.")]
    assert all(one.hint for one in found)
    return sorted(one.id.removeprefix("suspects.") for one in found)


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("PUBLIC_URL", "https://suspects.example.org:8443", []),
        ("PUBLIC_URL", "http://[::1]:8000", []),
        ("PUBLIC_URL", "suspects.example.org", ["E001"]),
        ("PUBLIC_URL", "https://example.org/suspects", ["E001"]),
        ("PUBLIC_URL", "https://[broken", ["E001"]),
        ("ALLOWED_HOSTS", ["*", ".example.org", "[::1]"], []),
        ("ALLOWED_HOSTS", ["suspects.lan:8000"], ["E002"]),
        ("ALLOWED_HOSTS", ["http://suspects.lan"], ["E002"]),
        ("REDIS_URL", "redis://127.0.0.1:6379/0", []),
        ("REDIS_URL", "127.0.0.1:6379", ["E004"]),
    ],
)
def test_addresses_are_checked(settings, name, value, expected):
    setattr(settings, name, value)
    assert problems() == expected


@pytest.mark.parametrize("change", [{"BACKEND": "no.such.Storage"}, {"OPTIONS": {"bucket": "pictures"}}])
def test_a_storage_that_cannot_be_made_is_reported(settings, change):
    settings.STORAGES = {**settings.STORAGES, "default": settings.STORAGES["default"] | change}
    assert problems() == ["E005"]


def test_deploying_asks_for_https_and_a_shared_key(settings, monkeypatch):
    monkeypatch.delenv("SUSPECTS_SECRET_KEY", raising=False)
    monkeypatch.setitem(settings.DATABASES["default"], "ENGINE", environment.POSTGRESQL)
    assert problems(include_deployment_checks=True) == ["W001", "W002"]


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("DATABASE_URL", "nonsense", "database"),
        ("DATABASE_URL", "mysql://127.0.0.1/suspects", "database"),
        ("DATABASE_URL", "postgres://ann:open#sesame@127.0.0.1/suspects", "database"),
        ("SUSPECTS_STORAGE_OPTIONS", "location=/srv", "picture_storage"),
        ("SUSPECTS_STORAGE_OPTIONS", "[]", "picture_storage"),
        ("SUSPECTS_TIME_ZONE", "Europe", "time_zone"),
        ("SUSPECTS_TIME_ZONE", "Mars/Olympus", "time_zone"),
        ("SUSPECTS_LOG_LEVEL", "loud", "log_level"),
    ],
)
def test_a_variable_that_cannot_be_read_is_named(monkeypatch, tmp_path, name, value, read):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name) as error:
        getattr(environment, read)(*[tmp_path] * (read == "database"))
    assert "sesame" not in str(error.value)


def test_serve_stops_with_a_message_and_no_traceback(site, refusal):
    assert "Europe/Paris" in refusal(site, "serve", SUSPECTS_TIME_ZONE="Mars/Olympus")
    assert "HINT" in refusal(site, "serve", SUSPECTS_PUBLIC_URL="suspects.example.org")
    nobody = f"postgres://ann:sesame@127.0.0.1:{free_port()}/suspects"
    message = refusal(site, "serve", DATABASE_URL=nobody)
    assert "Check DATABASE_URL" in message and "sesame" not in message


def test_pictures_go_where_the_storage_setting_says(site, tmp_path):
    site.environment["SUSPECTS_STORAGE_OPTIONS"] = f'{{"location": "{tmp_path.as_posix()}/elsewhere"}}'
    site.run("importcase", BUNDLED / "old-prudence")
    assert list(tmp_path.glob("elsewhere/pictures/*.svg")) and not (site.folder / "pictures").exists()
