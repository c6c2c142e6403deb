"""YAML as plain dicts, lists and strings, with the line of every value.

Scalars stay text, exactly as typed; the schema decides what is a number. Building from the parser's
events lets us stop at a limit before a deep nest or an alias blow-up costs anything.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from casefiles.formats.limits import MAX_TEXT_FILE_BYTES, MAX_YAML_DEPTH, MAX_YAML_VALUES
from casefiles.formats.problems import DataPath, FileError

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Under these keys a bare `null` is the word; elsewhere it means that the key is not given.
TEXT_KEYS = {"text", "title", "label", "answer", "conclusion", "alt", "accept", "reject"}
TEXT_KEYS |= {"word", "name", "aliases", "options", "right", "wrong"}


@dataclass
class Tree:
    data: Any = None
    lines: dict[DataPath, int] = field(default_factory=dict)
    repeated_keys: list[tuple[DataPath, int]] = field(default_factory=list)

    def line_of(self, path: DataPath) -> int | None:
        """The line of that value or, if it is missing, of the nearest thing that holds it."""
        found = (self.lines.get(path[:length]) for length in range(len(path), -1, -1))
        return next(filter(None, found), None)


def parse_yaml(text: str) -> Tree:
    try:
        return _Builder(yaml.parse(text, Loader=LOADER)).build()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        line = min(mark.line, text.rstrip().count("\n")) + 1 if mark else None
        began = error.context_mark
        context = f" ({error.context} that starts on line {began.line + 1})" if began else ""
        advice = _advice(error, text.split("\n")[max(0, line - 2) : line] if line else [""])
        raise FileError(
            f"this is not valid YAML: {error.problem}{context}. {advice}".strip(), line
        ) from error
    except yaml.reader.ReaderError as error:
        character = chr(error.character) if isinstance(error.character, int) else error.character
        line = text.count("\n", 0, max(text.find(character), 0)) + 1
        raise FileError(f"the control character {character!r} cannot be part of a case", line) from error


def _advice(error: yaml.MarkedYAMLError, lines: list[str]) -> str:
    """`lines` are the one at which the parser gave up, last, and the one before it."""
    line = lines[-1]
    if line.lstrip(" ").startswith("\t"):
        return "Indent with spaces, not tabs."
    if line.startswith("```"):
        return "Remove the lines of backticks around the case."
    if any(re.search(r"^ *-?\xa0|\w:\xa0", one) for one in lines):
        return "Replace the no-break spaces, which come with pasted text, by plain ones."
    if "alias" in (error.context or ""):
        return "For emphasis, quote text that starts with *."
    if "mapping values" in (error.problem or ""):
        return "Check the indentation, and quote text that holds a colon."
    if re.search(r""": +["']""", line):
        return "Text that starts with a quotation mark must be quoted as a whole, or written under 'text: |'."
    return ""


class _Builder:
    def __init__(self, events: Iterator[Any]) -> None:
        self.events = events
        self.tree = Tree()
        self.anchors: dict[str, Any] = {}
        self.values = 0
        self.characters = 0

    def build(self) -> Tree:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                data = self.value(next(self.events), ())
                if data and self.tree.data:
                    raise FileError("a second YAML document starts here; a file holds one case", _line(event))
                self.tree.data = data or self.tree.data
        return self.tree

    def count(self, value: Any, path: DataPath, line: int) -> None:
        self.values += 1
        self.characters += len(value) if isinstance(value, str) else 0
        if len(path) > MAX_YAML_DEPTH:
            raise FileError(f"values are nested more than {MAX_YAML_DEPTH} deep", line)
        if self.values > MAX_YAML_VALUES or self.characters > MAX_TEXT_FILE_BYTES:
            limit = f"{MAX_YAML_VALUES:,} values or {MAX_TEXT_FILE_BYTES:,} characters"
            raise FileError(f"the file, with its aliases expanded, passes the limit of {limit}", line)

    def value(self, event: Any, path: DataPath) -> Any:
        line = _line(event)
        self.tree.lines.setdefault(path, line)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise FileError(
                    f"the alias *{event.anchor} names no earlier anchor; quote text that starts with *", line
                )
            return self.copy(self.anchors[event.anchor], path, line)
        self.count(getattr(event, "value", None), path, line)
        value: Any
        if isinstance(event, yaml.MappingStartEvent):
            value = self.mapping(path)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, (*path, i)) for i, item in enumerate(self.until(yaml.SequenceEndEvent))]
        else:
            value = event.value
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event

    def mapping(self, path: DataPath) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key_event in self.until(yaml.MappingEndEvent):
            if not isinstance(key_event, yaml.ScalarEvent):
                raise FileError(
                    "a key must be a plain word; quote text that starts with { or [", _line(key_event)
                )
            key = key_event.value
            if key in own:
                self.tree.repeated_keys.append(((*path, key), _line(key_event)))
            self.tree.lines[(*path, key)] = _line(key_event)
            event = next(self.events)
            value = self.value(event, (*path, key))
            if key == "<<" and isinstance(value, dict):
                merged.update(value)
            else:
                bare = isinstance(event, yaml.ScalarEvent) and not event.style
                absent = bare and (value == "" or (value in ("~", "null") and key not in TEXT_KEYS))
                own[key] = None if absent else value
        return merged | own

    def copy(self, value: Any, path: DataPath, line: int) -> Any:
        self.count(value, path, line)
        if isinstance(value, dict):
            return {key: self.copy(item, (*path, key), line) for key, item in value.items()}
        if isinstance(value, list):
            return [self.copy(item, (*path, i), line) for i, item in enumerate(value)]
        return value


def _line(event: Any) -> int:
    return event.start_mark.line + 1
