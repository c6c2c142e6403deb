import zipfile
from io import BytesIO

import pytest

from casefiles.formats import limits
from casefiles.formats.bundle import read_path, read_stream, write_zip
from casefiles.formats.problems import FileError
from tests.support.cases import SQUARE
from tests.support.files import zipped

CASE = "format: 1\nslug: s\ntitle: T\ncards:\n  - number: 4\n    image: café.svg\n"


def causes(content):
    return " ".join(map(str, read_stream(BytesIO(content)).reading.problems))


@pytest.mark.parametrize(
    "entries",
    [
        {"case.yaml": CASE, "café.svg": SQUARE},
        {"./case.yaml": CASE, "./café.svg": SQUARE},
        {"My case/": "", "My case/Case.YML": CASE, "My case/CAFÉ.SVG": SQUARE},
        {"c/case.yaml": CASE, "c/cafe\u0301.svg": SQUARE, "__MACOSX/c/case.yaml": "", "c/.DS_Store": ""},
        {"c\\case.yaml": CASE, "c\\café.svg": SQUARE},
    ],
    ids=["flat", "dotted", "windows", "macos", "backslashes"],
)
def test_zips_as_people_make_them_read_alike(entries):
    bundle = read_stream(BytesIO(zipped(entries)))
    assert (bundle.reading.problems, list(bundle.pictures)) == ([], ["café.svg"])


@pytest.mark.parametrize("name", ["../out.svg", "a/../../out.svg", "/out.svg", "..\\out.svg", "C:\\out.svg"])
def test_an_entry_that_leaves_its_folder_refuses_the_zip(name):
    assert "leaves its folder" in causes(zipped({"case.yaml": CASE, "café.svg": SQUARE, name: SQUARE}))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({}), "holds 0"),
        (zipped({"a/case.yaml": CASE, "b/case.yaml": CASE}), "holds 2"),
        (zipped({"case.yaml": CASE})[:-30], "cut short"),
        (zipped({"case.yaml": CASE}, zipfile.ZIP_BZIP2), "Deflate"),
        (zipped({"case.yaml": CASE}, zipfile.ZIP_STORED).replace(b"slug", b"slog"), "cannot be unpacked"),
        (
            zipped({"case.yaml": CASE}),
            "line 6: error [invalid] The picture 'café.svg' cannot be used: it is missing",
        ),
        (zipped({"case.yaml": CASE, "café.svg": "words"}), "not a readable picture"),
    ],
    ids=["empty", "two cases", "cut", "bzip2", "checksum", "no picture", "bad picture"],
)
def test_a_bad_zip_names_its_cause(content, cause):
    assert cause in causes(content)


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("MAX_ZIP_BYTES", limits.MEGABYTE, "limit of 1 MB once unpacked"),
        ("MAX_ZIP_BYTES", 100, "The zip is larger"),
        ("MAX_PICTURE_BYTES", limits.MEGABYTE, "café.svg is larger than the limit of 1 MB"),
        ("MAX_ZIP_ENTRIES", 1, "limit of 1 entries"),
    ],
)
def test_a_zip_past_a_limit_is_refused(monkeypatch, limit, value, cause):
    monkeypatch.setattr(limits, limit, value)
    assert cause in causes(zipped({"case.yaml": CASE, "café.svg": bytes(2 * limits.MEGABYTE)}))


def test_a_picture_outside_the_folder_is_not_read(tmp_path):
    (tmp_path / "outside.svg").write_bytes(SQUARE)
    (tmp_path / "case").mkdir()
    (tmp_path / "case" / "case.yaml").write_text(CASE.replace("café", "../outside"), encoding="utf-8")
    bundle = read_path(tmp_path / "case")
    assert bundle.pictures == {}
    assert "outside the case's folder" in bundle.reading.problems[0].message


def test_a_path_that_is_no_case_is_a_problem_and_not_an_exception(tmp_path):
    for path in (tmp_path, tmp_path / "absent.yaml"):
        assert "Cannot read" in read_path(path).reading.problems[0].message


@pytest.mark.parametrize("name", ["../up.svg", "case.yaml"])
def test_no_zip_is_written_that_could_not_be_read(teapot, name):
    with pytest.raises(FileError, match="rename the picture"):
        write_zip(teapot, {name: SQUARE}, BytesIO())


@pytest.mark.parametrize(
    ("name", "code_page"), [("portão.svg", "cp850"), ("łódź.svg", "cp852"), ("нож.svg", "cp866")]
)
def test_a_zip_from_windows_is_read_in_any_countrys_code_page(name, code_page):
    stand_in = "#" * len(name)
    entries = {f"{stand_in}/case.yaml": CASE.replace("café.svg", name), f"{stand_in}/{stand_in}": SQUARE}
    bundle = read_stream(BytesIO(zipped(entries).replace(stand_in.encode(), name.encode(code_page))))
    assert (bundle.reading.problems, list(bundle.pictures)) == ([], [name])


def test_a_small_zip_may_not_grow_without_bound(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ZIP_GROWTH", limits.MEGABYTE)
    assert "1 MB once unpacked" in causes(zipped({"case.yaml": CASE, "x": bytes(2 * limits.MEGABYTE)}))
