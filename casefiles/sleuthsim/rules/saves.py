"""States and events as JSON. Raise VERSION when a change would misread an older save."""

from typing import Any

from pydantic import TypeAdapter, ValidationError

from .events import Event
from .state import State

VERSION = 1
_STATE = TypeAdapter(State)
_EVENT = TypeAdapter(Event)


class UnreadableSave(Exception):
    """The message is fit to show to the player."""


def dump_state(state: State) -> dict[str, Any]:
    return {"version": VERSION, "state": _STATE.dump_python(state, mode="json")}


def load_state(saved: Any) -> State:
    version = saved.get("version") if isinstance(saved, dict) else None
    if isinstance(version, int) and version != VERSION:
        raise UnreadableSave(
            f"This case was saved in format {version}, and this version of Suspects reads format {VERSION}."
        )
    try:
        return _STATE.validate_python(saved["state"] if version else None)
    except (KeyError, ValidationError) as error:
        raise UnreadableSave("This case’s saved state is damaged.") from error


def dump_event(event: Event) -> dict[str, Any]:
    return _EVENT.dump_python(event, mode="json", exclude_defaults=True)


def load_event(saved: dict[str, Any]) -> Event:
    return _EVENT.validate_python(saved)
