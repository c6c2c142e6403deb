import tracemalloc
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command
from PIL import Image

from casefiles.cases.draft_reader import read_draft
from casefiles.cases.models import Case, Edition
from tests.support.cases import BUNDLED, TEAPOT, read_case
from tests.support.files import saved

TEXT = TEAPOT.read_text(encoding="utf-8")


@pytest.fixture
def case_file(tmp_path):
    def write(text):
        (tmp_path / "case.yaml").write_text(text, encoding="utf-8")
        return tmp_path / "case.yaml"

    return write


@pytest.mark.parametrize("folder", sorted(BUNDLED.iterdir()), ids=lambda folder: folder.name)
def test_export_then_import_changes_nothing_in_any_form(command, tmp_path, folder):
    command("importcase", folder)
    before = read_draft(Case.objects.get())
    for manuscript in (tmp_path / "case.docx", tmp_path / "case.md"):
        command("exportcase", folder.name, "-o", manuscript)
        command("importcase", manuscript)
        assert read_draft(Case.objects.get()) == before
    command("exportcase", folder.name, "-o", tmp_path / "first.zip")
    Case.objects.all().delete()
    command("importcase", tmp_path / "first.zip")
    command("exportcase", folder.name, "-o", tmp_path / "second.ZIP")
    assert (tmp_path / "first.zip").read_bytes() == (tmp_path / "second.ZIP").read_bytes()


def test_a_yaml_export_comes_back_to_the_pictures_it_left(command, tmp_path):
    command("importcase", BUNDLED / "old-prudence")
    before = read_draft(Case.objects.get())
    command("exportcase", "old-prudence", "-o", tmp_path / "out.yaml")
    command("importcase", tmp_path / "out.yaml")
    assert command("exportcase", "old-prudence") == (tmp_path / "out.yaml").read_text(encoding="utf-8")
    assert before.pictures and read_draft(Case.objects.get()) == before


def test_importing_twice_makes_no_duplicate(command):
    for _ in range(2):
        command("importcase", TEAPOT, "--publish")
    assert (Case.objects.count(), Edition.objects.count()) == (1, 1)
    assert read_draft(Case.objects.get()).case == read_case(TEAPOT)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("minutes: 10", "minutes: soon", "line 6: "),
        ("{draw: 12,", "{draw: 99,", "card 99"),
        ("number: 12\n", "number: 11\n", "used twice"),
        ("up_to: 8", "up_to: 20", "out of order"),
        ("title: The hall", "title: The hall\n    image: hall.png", "hall.png"),
    ],
)
def test_a_bad_file_changes_nothing(command, case_file, teapot_draft, old, new, cause):
    before = read_draft(teapot_draft)
    with pytest.raises(CommandError, match=cause):
        command("importcase", case_file(TEXT.replace("The Cold", "The Warm").replace(old, new)))
    assert read_draft(Case.objects.get()) == before


@pytest.mark.parametrize(
    ("old", "new"),
    [("{tea: 3}", "{coffee: 3}"), ("{points: 3}", "{up_to: 12, points: 3}"), ("{draw: 12,", "{draw: 1,")],
)
def test_an_unfinished_case_is_a_draft_but_cannot_be_published(command, case_file, old, new):
    path = case_file(TEXT.replace(old, new))
    with pytest.raises(CommandError):
        command("importcase", path, "--publish")
    assert not Case.objects.exists()
    command("importcase", path)
    assert read_draft(Case.objects.get()).case == read_case(path)


def test_an_authors_case_is_replaced_only_in_that_authors_name(command, case_file, draft):
    path = case_file(TEXT.replace("The Cold", "The Warm"))
    with pytest.raises(CommandError, match="with --owner ana"):
        command("importcase", path)
    with pytest.raises(CommandError, match="no author named 'bo'"):
        command("importcase", path, "--owner", "bo")
    assert Case.objects.get().title == "The Cold Teapot"
    command("importcase", path, "--owner", "ana")
    assert Case.objects.values_list("title", "owner__username").get() == ("The Warm Teapot", "ana")


@pytest.mark.parametrize(
    ("slug", "name", "cause"),
    [
        ("cold-teapt", "out.zip", "Did you mean 'cold-teapot'"),
        ("cold-teapot", "out.pdf", "must end in .yaml"),
        ("cold-teapot", "absent/out.zip", "Cannot write"),
    ],
)
def test_an_export_that_fails_says_why(command, teapot_draft, tmp_path, slug, name, cause):
    with pytest.raises(CommandError, match=cause):
        command("exportcase", slug, "-o", tmp_path / name)
    assert list(tmp_path.iterdir()) == []


def test_a_replaced_draft_can_be_previewed_and_put_back(command, case_file, teapot_draft, teapot):
    path, told = case_file(TEXT.replace("title: The hall", "title: The lobby")), StringIO()
    assert command("importcase", path, "--dry-run").startswith("Card 1: title\n")
    assert read_draft(Case.objects.get()).case == teapot
    call_command("importcase", path, stdout=StringIO(), stderr=told)
    assert read_draft(Case.objects.get()).case.card[1].title == "The lobby"
    undoing = told.getvalue().split("suspects ")[-1].split()
    assert command("restorecase", "cold-teapot").startswith(f"{undoing[-1]}\t")
    command(*undoing)
    assert read_draft(Case.objects.get()).case == teapot


def test_a_zip_goes_out_and_in_with_memory_for_a_few_pictures(command, case_file, tmp_path):
    noise = Random(1)
    cards = "".join(f"- {{number: {n}, image: {n}.png}}\n" for n in range(24))
    for number in range(24):
        scan = Image.frombytes("L", (1_000, 1_000), noise.randbytes(10**6))
        (tmp_path / f"{number}.png").write_bytes(saved(scan, "PNG", compress_level=0))
    command("importcase", case_file(f"format: 1\nslug: s\ntitle: T\ncards:\n{cards}"))
    before = read_draft(Case.objects.get())
    tracemalloc.start()
    try:
        command("exportcase", "s", "-o", tmp_path / "out.zip")
        Case.objects.all().delete()
        command("importcase", tmp_path / "out.zip")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < (tmp_path / "out.zip").stat().st_size / 3
    assert read_draft(Case.objects.get()) == before
