"""`play(case, state, move)`: the one way in which a game changes."""

from collections.abc import Iterable
from dataclasses import replace

from casefiles.rules import leads, scoring
from casefiles.rules.case import Case
from casefiles.rules.moves import (
    MAX_ANSWER_LENGTH,
    Answer,
    Compare,
    Correct,
    Draw,
    Finish,
    Hint,
    Judge,
    Move,
    Open,
    Refusal,
    Undo,
)
from casefiles.rules.state import Entry, Player, Response, State
from casefiles.rules.verdicts import propose
from casefiles.rules.words import same_words


def play(case: Case, state: State, move: Move) -> State:
    """Return the state after `move`, or raise Refusal."""
    if isinstance(move, Judge):
        return _judge(case, state, move)
    if state.finished:
        raise Refusal("finished", "the solution is open, so only judging is left")
    match move:
        case Draw():
            return _draw(case, state, move.card)
        case Open():
            return _open(case, state, move.document)
        case Compare():
            return _compare(case, state, move)
        case Answer():
            return _answer(case, state, move)
        case Hint():
            return _hint(case, state, move)
        case Undo():
            return _undo(case, state, move)
        case Correct():
            return _correct(case, state, move)
        case Finish():
            return _finish(case, state, move)


def replay(case: Case, moves: Iterable[Move]) -> State:
    state = State()
    for move in moves:
        state = play(case, state, move)
    return state


def proposals(case: Case, state: State) -> tuple[tuple[Player, int, str], ...]:
    return tuple(
        (player, number, propose(question, state.response(player, number).text))
        for player in state.players
        for number, question in enumerate(case.questions, 1)
    )


def _require_drawable(case: Case, state: State, card: int) -> None:
    if card in state.held:
        raise Refusal("already-drawn", f"card {card} has already been drawn")
    if leads.can_take(case, state, card):
        return
    lock = case.locks.get(card)
    if lock and leads.lock_is_showing(case, state, card) and not leads.lock_is_met(case, state, lock):
        raise Refusal("locked", f"card {card} is still locked")
    # A hidden card and a card that does not exist get the same answer, so asking gives nothing away.
    raise Refusal("no-lead", f"no open lead points to card {card}")


def _draw(case: Case, state: State, card: int) -> State:
    _require_drawable(case, state, card)
    count = state.count + 1
    return replace(state, revealed=(*state.revealed, card), count=count, furthest=max(state.furthest, count))


def _open(case: Case, state: State, letter: str) -> State:
    if letter in case.document and letter in state.held:
        raise Refusal("already-open", f"document {letter} is already open")
    if not leads.can_take(case, state, letter):
        raise Refusal("not-invited", f"nothing has invited you to open document {letter}")
    return replace(state, revealed=(*state.revealed, letter))


def _require_drawn(state: State, card: int) -> None:
    if card not in state.held:
        raise Refusal("not-drawn", f"card {card} has not been drawn")


def _compare(case: Case, state: State, move: Compare) -> State:
    if case.boxed:
        raise Refusal("on-paper", "the cards of a box are compared on the table")
    if move.first == move.second:
        raise Refusal("same-card", "a comparison needs two different cards")
    _require_drawn(state, move.first)
    _require_drawn(state, move.second)
    found = [link.id for link in case.links_between(move.first, move.second) if link.id not in state.links]
    return replace(state, links=(*state.links, *found))


def _require_question(case: Case, question: int) -> None:
    if question not in scoring.question_numbers(case):
        raise Refusal("no-question", f"there is no question {question}")


def _with_response(state: State, player: Player, question: int, response: Response) -> State:
    sheet = {**state.sheets.get(player, {}), question: response}
    return replace(state, sheets={**state.sheets, player: sheet})


def _answer(case: Case, state: State, move: Answer) -> State:
    _require_question(case, move.question)
    text = move.text.strip()
    if len(text) > MAX_ANSWER_LENGTH:
        raise Refusal("too-long", f"an answer can be {MAX_ANSWER_LENGTH} characters long at most")
    response = state.response(move.player, move.question)
    history = response.history
    if not text:
        if response.text:
            history = (*history, Entry("", state.furthest, None))
    elif response.text and same_words(text, response.text):
        # Not a change (R12), but the tidier spelling is kept.
        history = (*history[:-1], replace(history[-1], text=text))
    else:
        history = (*history, Entry(text, state.furthest, scoring.current_box(case, state)))
    return _with_response(state, move.player, move.question, replace(response, history=history))


def _hint(case: Case, state: State, move: Hint) -> State:
    _require_question(case, move.question)
    level = state.hints.get(move.question, 0) + 1
    if move.level not in (None, level) or level > len(case.questions[move.question - 1].hints):
        raise Refusal("no-hint", f"question {move.question} has no such hint left")
    return replace(state, hints={**state.hints, move.question: level})


def _require_box(case: Case) -> None:
    if not case.boxed:
        raise Refusal("not-boxed", "a draw can be changed only in a game played from a box")


def _undo(case: Case, state: State, move: Undo) -> State:
    _require_box(case)
    if not state.drawn or move.card not in (None, state.drawn[-1]):
        raise Refusal("not-latest", "only the latest draw can be undone")
    revealed = tuple(key for key in state.revealed if key != state.drawn[-1])
    return replace(state, revealed=revealed, count=state.count - 1, amendments=state.amendments + 1)


def _correct(case: Case, state: State, move: Correct) -> State:
    _require_box(case)
    _require_drawn(state, move.wrong)
    _require_drawable(case, state, move.right)
    revealed = tuple(move.right if key == move.wrong else key for key in state.revealed)
    return replace(state, revealed=revealed, amendments=state.amendments + 1)


def _finish(case: Case, state: State, move: Finish) -> State:
    for player, question, verdict in proposals(case, state) if move.proposals is None else move.proposals:
        response = replace(state.response(player, question), proposed=verdict)
        state = _with_response(state, player, question, response)
    return replace(state, finished=True)


def _judge(case: Case, state: State, move: Judge) -> State:
    if not state.finished:
        raise Refusal("not-finished", "answers are judged only once the solution is open")
    _require_question(case, move.question)
    if move.player not in state.players:
        raise Refusal("no-sheet", f"{move.player} has no sheet")
    if move.verdict not in ("right", "wrong"):
        raise Refusal("no-verdict", "a verdict is either right or wrong")
    response = state.response(move.player, move.question)
    if move.verdict == "right" and not response.text:
        raise Refusal("no-answer", f"question {move.question} was not answered, so it cannot be right")
    return _with_response(state, move.player, move.question, replace(response, judged=move.verdict))
