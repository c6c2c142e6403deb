import pytest

from casefiles.formats.problems import FileError
from casefiles.formats.text import decode
from casefiles.formats.walkthrough import read_moves
from casefiles.rules.moves import Answer, Compare, Correct, Draw, Finish, Hint, Judge, Open, Undo

MOVES = {
    "  Draw\t07 ": Draw(7),
    "open a": Open("A"),
    "compare 4  9": Compare(4, 9),
    "answer 1 Mr Voss # not a comment": Answer(1, "Mr Voss # not a comment", None),
    "answer 2": Answer(2, "", None),
    "@Zoë Ash answer 3 007": Answer(3, "007", "Zoë Ash"),
    "hint 1": Hint(1),
    "undo": Undo(),
    "correct 3 5": Correct(3, 5),
    "finish": Finish(),
    "@Ana judge 2 RIGHT": Judge(2, "right", "Ana"),
}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_every_move_is_read_with_its_line(encoding):
    content = "\r\n".join(["# A comment", "", *MOVES]).encode(encoding)
    assert list(read_moves(decode(content))) == list(enumerate(MOVES.values(), 3))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("drw 1", "'drw' is not a move"),
        ("draw", "should read 'draw NUMBER'"),
        ("draw 1 2", "should read 'draw NUMBER'"),
        (f"draw {'9' * 5_000}", "should read 'draw NUMBER'"),
        ("@Ana draw 1", "only before answer or judge"),
    ],
    ids=range(5),
)
def test_a_line_that_is_no_move_gets_its_number(line, cause):
    with pytest.raises(FileError, match=f"line 2: .*{cause}"):
        list(read_moves(f"draw 1\n{line}"))
