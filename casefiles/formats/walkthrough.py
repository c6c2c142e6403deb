"""Walkthroughs: a file of moves, one to a line."""

import re
import unicodedata
from collections.abc import Iterator

from casefiles.formats.problems import FileError
from casefiles.rules.moves import (
    Answer,
    Ask,
    Compare,
    Correct,
    Draw,
    Finish,
    Hint,
    Judge,
    Move,
    Open,
    Show,
    Undo,
)

USAGE = {
    "draw": "draw NUMBER",
    "open": "open LETTER",
    "compare": "compare NUMBER NUMBER",
    "ask": "ask TEXT",
    "show": "show NUMBER NUMBER",
    "answer": "answer QUESTION TEXT",
    "hint": "hint QUESTION",
    "undo": "undo",
    "correct": "correct NUMBER NUMBER",
    "finish": "finish",
    "judge": "judge QUESTION right|wrong",
}
OWN_SHEET = re.compile(r"@(\S.*?)\s+((?:answer|judge)(?:\s.*)?)", re.IGNORECASE)


def read_moves(text: str) -> Iterator[tuple[int, Move]]:
    """Each move with its line number. Raises FileError on reaching a line that is no move."""
    for number, line in enumerate(text.split("\n"), 1):
        line = line.strip()
        if line and not line.startswith("#"):
            yield number, _move(line, number)


def _move(line: str, number: int) -> Move:
    player = None
    if line.startswith("@"):
        own = OWN_SHEET.fullmatch(line)
        if own is None:
            raise FileError("@Name goes only before answer or judge", number)
        player, line = unicodedata.normalize("NFC", own[1]), own[2]
    verb, *words = line.split(None, 2)
    verb = verb.lower()
    match verb, *(int(word) if word.isdecimal() and len(word) < 10 else word for word in words):
        case "draw", int(card):
            return Draw(card)
        case "open", str(letter):
            return Open(letter.upper())
        case "compare", int(first), int(second):
            return Compare(first, second)
        case "ask", _, *_:
            return Ask(" ".join(words))
        case "show", int(card), int(person):
            return Show(card, person)
        case "answer", int(question), *_:
            return Answer(question, " ".join(words[1:]), player)
        case "hint", int(question):
            return Hint(question)
        case ("undo",):
            return Undo()
        case "correct", int(wrong), int(right):
            return Correct(wrong, right)
        case ("finish",):
            return Finish()
        case "judge", int(question), str(verdict):
            return Judge(question, verdict.lower(), player)
    if verb in USAGE:
        raise FileError(f"'{line[:80]}' should read '{USAGE[verb]}'", number)
    raise FileError(f"'{verb[:80]}' is not a move; the moves are {', '.join(USAGE)}", number)


def write_route(moves: tuple[Move, ...]) -> list[str]:
    return [" ".join([type(move).__name__.lower(), *map(str, vars(move).values())]) for move in moves]
