"""Moves and states as JSON data. Stored games depend on these shapes."""

from typing import Any, get_args

from casefiles.rules.case import Shown
from casefiles.rules.moves import Finish, Move
from casefiles.rules.state import Entry, Response, State

MOVE_TYPES = {move_type.__name__.lower(): move_type for move_type in get_args(Move)}


def move_to_data(move: Move) -> tuple[str, dict[str, Any]]:
    return type(move).__name__.lower(), dict(vars(move))


def move_from_data(kind: str, data: dict[str, Any]) -> Move:
    if kind == "finish" and data.get("proposals") is not None:
        return Finish(tuple((player, question, verdict) for player, question, verdict in data["proposals"]))
    return MOVE_TYPES[kind](**data)


def _response_to_data(response: Response) -> dict[str, Any]:
    history = tuple({"text": one.text, "count": one.count, "box": one.box} for one in response.history)
    return {"history": history, "proposed": response.proposed, "judged": response.judged}


def state_to_data(state: State) -> dict[str, Any]:
    # Lists of pairs, because JSON objects have only text keys and PostgreSQL reorders them.
    return {
        "revealed": state.revealed,
        "furthest": state.furthest,
        "links": state.links,
        "sheets": [
            [player, [[question, _response_to_data(response)] for question, response in sheet.items()]]
            for player, sheet in state.sheets.items()
        ],
        "hints": list(state.hints.items()),
        "amendments": state.amendments,
        "finished": state.finished,
        **{name: tried for name in ("asked", "named", "shown", "misses") if (tried := getattr(state, name))},
    }


def state_from_data(data: dict[str, Any]) -> State:
    def response(row: dict[str, Any]) -> Response:
        return Response(tuple(Entry(**entry) for entry in row["history"]), row["proposed"], row["judged"])

    misses = tuple(Shown(*pair) for pair in data.get("misses", ()))
    return State(
        revealed=tuple(data["revealed"]),
        count=sum(isinstance(key, int) for key in data["revealed"]) + len(misses),
        furthest=data["furthest"],
        links=tuple(data["links"]),
        sheets={player: {number: response(row) for number, row in rows} for player, rows in data["sheets"]},
        hints=dict(data["hints"]),
        amendments=data["amendments"],
        finished=data["finished"],
        asked=tuple(data.get("asked", ())),
        named=tuple(data.get("named", ())),
        shown=tuple(Shown(*pair) for pair in data.get("shown", ())),
        misses=misses,
    )
