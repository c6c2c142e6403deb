import os

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from casefiles.cases.picture_store import store_picture
from casefiles.formats.pictures import Picture
from casefiles.formats.tray import Tray
from casefiles.frame import steady_writing
from casefiles.frame.steady_writing import STEP_BYTES, remove_steadily


def test_a_large_upload_arrives_whole_and_is_flushed_on_its_way(rf, monkeypatch):
    flushed_at = []
    monkeypatch.setattr(steady_writing, "_flush", lambda file: flushed_at.append(file.tell()))
    content = b"0123456789" * (STEP_BYTES // 4)
    with rf.post("/", {"file": SimpleUploadedFile("scan.png", content)}).FILES["file"] as arrived:
        assert arrived.read() == content
    assert [size // STEP_BYTES for size in flushed_at] == [1, 2, 2] and flushed_at[-1] == len(content)


@pytest.fixture
def flushed(monkeypatch):
    """The size of each file at the moment that it is flushed to the disk."""
    sizes = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: sizes.append(os.fstat(descriptor).st_size))
    return sizes


def test_a_folder_is_freed_a_step_at_a_time(tmp_path, flushed):
    (tmp_path / "upload" / "work").mkdir(parents=True)
    (tmp_path / "upload" / "work" / "scan").write_bytes(bytes(3 * STEP_BYTES + 1))
    remove_steadily(tmp_path / "upload")
    assert flushed == [3 * STEP_BYTES, 2 * STEP_BYTES, STEP_BYTES, 0]
    assert not list(tmp_path.iterdir())


def test_a_photo_is_flushed_when_it_is_cleaned_and_when_it_is_stored(tmp_path, settings, flushed):
    settings.MEDIA_ROOT = tmp_path
    tray = Tray(tmp_path)
    tray.fill({"photo": lambda: Picture(bytes(300_000), "jpg")})
    store_picture(tray["photo"])
    assert flushed == [300_000, 300_000]
