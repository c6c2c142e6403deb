"""`play(case, state, move)`: the one way in which a game changes."""

from collections.abc import Iterable
from dataclasses import replace

from casefiles.rules import leads, scoring
from casefiles.rules.asking import cards_named, is_spelling
from casefiles.rules.case import Case, Question, Shown
from casefiles.rules.moves import (
    MAX_ANSWER_LENGTH,
    MAX_WORD_LENGTH,
    Answer,
    Ask,
    Compare,
    Correct,
    Discard,
    Draw,
    Finish,
    Hint,
    Judge,
    Move,
    Open,
    Refusal,
    Show,
    Undo,
)
from casefiles.rules.state import Entry, Player, Response, State
from casefiles.rules.variants import variant_of
from casefiles.rules.verdicts import propose
from casefiles.rules.visible import status_of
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
        case Ask():
            return _ask(case, state, move)
        case Show():
            return _show(case, state, Shown(move.card, move.to))
        case Answer():
            return _answer(case, state, move)
        case Hint():
            return _hint(case, state, move)
        case Undo():
            return _undo(case, state, move)
        case Correct():
            return _correct(case, state, move)
        case Discard():
            return _discard(state, move.player)
        case Finish():
            return _finish(case, state, move)


def replay(case: Case, moves: Iterable[Move]) -> State:
    state = State()
    for move in moves:
        state = play(case, state, move)
    return state


def proposals(case: Case, state: State) -> tuple[tuple[Player, int, str], ...]:
    return tuple(
        (player, number, propose(question, state.response(player, number).text, case.language))
        for player in state.players
        for number, question in enumerate(case.questions, 1)
    )


def _require_drawable(case: Case, state: State, card: int) -> None:
    if card in state.held:
        raise Refusal("already-drawn", f"card {card} has already been drawn")
    if leads.can_take(case, state, card):
        return
    status = status_of(case, state, card)
    if status == "locked":
        raise Refusal("locked", f"card {card} is still locked")
    if status == "closed":
        raise Refusal("closed", f"card {card} was closed when you chose another")
    # A hidden card and a card that does not exist get the same answer, so asking gives nothing away.
    raise Refusal("no-lead", f"no open lead points to card {card}")


def _counted(state: State) -> State:
    return replace(state, count=state.count + 1, furthest=max(state.furthest, state.count + 1))


def _draw(case: Case, state: State, card: int) -> State:
    _require_drawable(case, state, card)
    return _counted(replace(state, revealed=(*state.revealed, card)))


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
    variant_of(case).require_comparing()
    if move.first == move.second:
        raise Refusal("same-card", "a comparison needs two different cards")
    _require_drawn(state, move.first)
    _require_drawn(state, move.second)
    found = [link.id for link in case.links_between(move.first, move.second) if link.id not in state.links]
    return replace(state, links=(*state.links, *found))


def _ask(case: Case, state: State, move: Ask) -> State:
    if not case.offers_asking:
        raise Refusal("no-asking", "nothing in this case is found by asking")
    text = " ".join(move.text.split())
    if not any(map(str.isalnum, text)):
        raise Refusal("no-word", "asking takes a word or a number")
    if len(text) > MAX_WORD_LENGTH:
        raise Refusal("too-long", f"a word can be {MAX_WORD_LENGTH} characters long at most")
    tried = any(is_spelling(text, earlier, case.language) for earlier in state.asked)
    asked = state.asked if tried else (*state.asked, text)
    return replace(state, asked=asked, named=(*state.named, *cards_named(case, state, text)))


def _show(case: Case, state: State, pair: Shown) -> State:
    if not case.offers_confronting:
        raise Refusal("no-confronting", "nobody in this case can be confronted")
    if pair.card == pair.to:
        raise Refusal("same-card", "a person cannot be shown their own card")
    _require_drawn(state, pair.card)
    _require_drawn(state, pair.to)
    if case.kinds[pair.to] != "person":
        raise Refusal("not-person", f"card {pair.to} is not a person")
    if pair in state.shown:
        return state
    state = replace(state, shown=(*state.shown, pair))
    if any(lock.shown == pair for lock in case.locks.values()):
        return state
    return _counted(replace(state, misses=(*state.misses, pair)))


def _require_question(case: Case, question: int) -> None:
    if question not in scoring.question_numbers(case):
        raise Refusal("no-question", f"there is no question {question}")


def _with_response(state: State, player: Player, question: int, response: Response) -> State:
    sheet = {**state.sheets.get(player, {}), question: response}
    return replace(state, sheets={**state.sheets, player: sheet})


def _option(question: Question, text: str) -> str:
    """The option as its author wrote it (R25)."""
    for option in question.options:
        if same_words(text, option):
            return option
    raise Refusal("no-option", f"the answer must be one of: {'; '.join(question.options)}")


def _answer(case: Case, state: State, move: Answer) -> State:
    _require_question(case, move.question)
    text = move.text.strip()
    if len(text) > MAX_ANSWER_LENGTH:
        raise Refusal("too-long", f"an answer can be {MAX_ANSWER_LENGTH} characters long at most")
    question = case.questions[move.question - 1]
    if text and question.options:
        text = _option(question, text)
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


def _undo(case: Case, state: State, move: Undo) -> State:
    variant_of(case).require_amending()
    if not state.drawn or move.card not in (None, state.drawn[-1]):
        raise Refusal("not-latest", "only the latest draw can be undone")
    revealed = tuple(key for key in state.revealed if key != state.drawn[-1])
    return replace(state, revealed=revealed, count=state.count - 1, amendments=state.amendments + 1)


def _correct(case: Case, state: State, move: Correct) -> State:
    variant_of(case).require_amending()
    _require_drawn(state, move.wrong)
    _require_drawable(case, state, move.right)
    revealed = tuple(move.right if key == move.wrong else key for key in state.revealed)
    return replace(state, revealed=revealed, amendments=state.amendments + 1)


def _discard(state: State, player: Player) -> State:
    if player is None or player not in state.sheets:
        raise Refusal("no-sheet", f"{player} has no sheet of their own")
    return replace(state, sheets={name: sheet for name, sheet in state.sheets.items() if name != player})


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
