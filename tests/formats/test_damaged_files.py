"""Whatever the damage, a reader gives a result or a message, and never a traceback."""

from contextlib import suppress
from io import BytesIO, StringIO

import yaml
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st

from casefiles.checker.report import check_reading
from casefiles.formats.bundle import read_stream
from casefiles.formats.card_sheet import read_cells, read_sheet, write_sheet
from casefiles.formats.pictures import clean_picture
from casefiles.formats.problems import FileError
from tests.support.cases import SQUARE, TEAPOT, read_case
from tests.support.files import phone_photo, zipped

CASE = read_case(TEAPOT)
YAML = TEAPOT.read_bytes()
WALKTHROUGH = (
    b"draw 1\nopen A\ndraw 7\ndraw 9\ndraw 4\ncompare 4 9\nhint 1\n@Ana answer 2 air\nfinish\njudge 2 wrong\n"
)
SPLINTERS = [b"", b"\0", b"\xff", b"\r", b"\n", b"\t", b"9" * 30, "²٣\u2028".encode()]
SPLINTERS += [bytes([byte]) for byte in b"\"',;:-[]{}*&@#|<0 "]
ODD_VALUES = [
    None,
    "",
    "x",
    "-1",
    0,
    10**30,
    1.5,
    [],
    {},
    [[]],
    [None],
    [{}],
    {"x": 1},
    {"number": []},
    [1, 1],
]
ODD_KEYS = ["", "[key]", "1", "color", "cards", "points", "title", "format", "links", "id", "deck", "unlock"]


@st.composite
def damaged(draw, *originals):
    content, chance = draw(st.sampled_from(originals)), draw(st.randoms(use_true_random=True))
    for _ in range(chance.randint(1, 4)):
        at, splinter = chance.randint(0, len(content)), chance.choice(SPLINTERS)
        lost = chance.choice([0, len(splinter), len(splinter), 1, 20, len(content)])
        content = content[:at] + splinter + content[at + lost :]
    return content


def holders(value):
    if isinstance(value, dict | list) and value:
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from holders(inner)


@st.composite
def misshapen(draw):
    """Sound YAML in which some keys or values are of the wrong kind."""
    data, chance = (
        yaml.load(YAML, getattr(yaml, "CSafeLoader", yaml.SafeLoader)),
        draw(st.randoms(use_true_random=True)),
    )
    for holder in chance.sample(list(holders(data)), chance.randint(1, 12)):
        key = chance.choice(
            [*holder, chance.choice(ODD_KEYS)] if isinstance(holder, dict) else range(len(holder))
        )
        holder[key] = chance.choice(ODD_VALUES)
    return yaml.safe_dump(data).encode()


@given(damaged(YAML, zipped({"case.yaml": YAML})) | misshapen())
def test_a_damaged_case_file(content):
    report = check_reading(read_stream(BytesIO(content)).reading)
    assert report.case is not None or report.errors
    assert all(problem.message for problem in report.problems)


@given(damaged(*(write_sheet(CASE.cards, extension) for extension in ("csv", "tsv", "xlsx"))))
def test_a_damaged_sheet(content):
    try:
        sheet = read_sheet(read_cells(content), CASE)
    except FileError as error:
        assert error.cause
    else:
        assert all(row > 0 and cause for row, cause in sheet.faults)
        targets = {action.target for card in sheet.cards.values() for action in card.actions}
        assert sheet.faults or targets <= {*CASE.pages, *(card.number for card in sheet.cards.values())}


@given(content=damaged(WALKTHROUGH))
def test_a_damaged_walkthrough(tmp_path_factory, content):
    moves, output = tmp_path_factory.getbasetemp() / "damaged.moves", StringIO()
    moves.write_bytes(content)
    try:
        call_command("playcase", TEAPOT, moves, stdout=output)
    except CommandError as error:
        assert ": line " in str(error)
    else:
        assert "Oxford, 1933" in output.getvalue()


@given(damaged(SQUARE, *(phone_photo(kind=kind) for kind in ("JPEG", "PNG", "WEBP", "TIFF"))))
def test_a_damaged_picture(content):
    picture = None
    with suppress(FileError):
        picture = clean_picture(content)
    assert picture is None or clean_picture(picture.content) == picture
