from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile

from casefiles.frame import steady_writing
from casefiles.frame.steady_writing import STEP_BYTES, shrink_steadily


def test_a_large_upload_arrives_whole_and_is_flushed_on_its_way(rf, monkeypatch):
    flushed_at = []
    monkeypatch.setattr(steady_writing, "_flush", lambda file: flushed_at.append(file.tell()))
    content = b"0123456789" * (STEP_BYTES // 4)
    with rf.post("/", {"file": SimpleUploadedFile("scan.png", content)}).FILES["file"] as arrived:
        assert arrived.read() == content
    assert [size // STEP_BYTES for size in flushed_at] == [1, 2, 2] and flushed_at[-1] == len(content)


def test_a_large_file_is_freed_a_step_at_a_time():
    class Watched(BytesIO):
        def truncate(self, size):
            sizes.append(size)

    sizes = []
    shrink_steadily(Watched(bytes(3 * STEP_BYTES + 1)))
    assert sizes == [3 * STEP_BYTES, 2 * STEP_BYTES, STEP_BYTES]
