"""Reading a case from YAML, reporting every fault in one run."""

from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import ValidationError

from casefiles.formats import schema
from casefiles.formats.limits import MAX_REPORTED_FAULTS
from casefiles.formats.problems import DataPath, FileError, Problem
from casefiles.formats.text import decode
from casefiles.formats.yaml_tree import Tree, parse_yaml
from casefiles.rules.case import Case

# Put in place of a faulty required value, so that the rest of the file can still be checked.
STAND_INS = {"format": "1", "slug": "unnamed", "title": "Untitled", "colour": "red", "points": "0"}
# Faults under other keys cannot change which cards exist or can be reached.
STRUCTURAL_KEYS = {
    "cards",
    "documents",
    "links",
    "introduction",
    "actions",
    "unlock",
    "symbols",
    "number",
    "letter",
    "id",
    "deck",
    "only_one",
}
WORDING = {
    "missing": "is missing",
    "string_type": "must be text; quote it if it holds a colon or starts with [ or {",
    "string_too_short": "must not be empty",
    "int_parsing": "must be a whole number",
    "int_type": "must be a whole number",
    "float_parsing": "must be a number",
    "list_type": "must be a list",
    "tuple_type": "must be a list of two numbers",
    "model_type": "must be a set of keys and values",
    "dict_type": "must be a set of keys and values",
}
PATTERNS = {
    "slug": "may hold only letters, digits, hyphens and underscores",
    "translation_of": "must be the slug of a case",
    "icon": "must be the name of a Lucide icon, such as coffee or key-round",
    "language": "must be a language code such as en or fr",
}


@dataclass
class Reading:
    """What could be made of a file. With problems, `case` holds the parts that were sound."""

    case: Case | None = None
    problems: list[Problem] = field(default_factory=list)
    # False if a fault cost a card, an action or the like, so that reachability would mislead.
    structure_intact: bool = True
    # False if it cost something that others may name, which would then seem to be missing.
    targets_intact: bool = True
    tree: Tree = field(default_factory=Tree)
    skipped: list[DataPath] = field(default_factory=list)

    def locate(self, problem: Problem) -> Problem:
        """Add the line to a problem whose path refers to `case`."""
        path = list(problem.path)
        for gone in reversed(self.skipped):
            depth = len(gone) - 1
            if len(path) > depth and tuple(path[:depth]) == gone[:-1]:
                index, removed = path[depth], gone[-1]
                if isinstance(index, int) and isinstance(removed, int) and index >= removed:
                    path[depth] = index + 1
        return replace(problem, path=tuple(path), line=self.tree.line_of(tuple(path)))


def unreadable(error: FileError) -> Reading:
    cause = error.cause[0].upper() + error.cause[1:]
    return Reading(problems=[Problem("error", "invalid", cause, line=error.line)])


def case_from_data(data: dict[str, Any]) -> Case:
    """Held to today's limits. An edition is read by `stored.case_from_stored`, which has none."""
    return schema.Case.model_validate(data).build()


def read_yaml(content: bytes) -> Reading:
    try:
        tree = parse_yaml(decode(content))
        if not isinstance(tree.data, dict):
            raise FileError("this is not a case: it should start with format, slug and title.", 1)
    except FileError as error:
        return unreadable(error)
    reading = Reading(tree=tree)
    for path, line in tree.repeated_keys:
        message = f"The key '{path[-1]}' is given twice."
        reading.problems.append(Problem("error", "invalid", message, "Keep one of them.", path, line))
    _salvage(reading, tree.data)
    return reading


def _salvage(reading: Reading, data: dict[str, Any]) -> None:
    """Validate; report the faults; take the faulty parts out, and validate what is left."""
    reported: set[DataPath] = set()
    first_pass = True
    while reading.case is None:
        try:
            reading.case = case_from_data(data)
        except ValidationError as invalid:
            faults = invalid.errors(include_url=False)
            for fault in faults[:MAX_REPORTED_FAULTS]:
                problem = reading.locate(_describe(fault, data))
                # A later pass finds new faults only in wholes whose parts were faulty before.
                if first_pass or not any(path[: len(problem.path)] == problem.path for path in reported):
                    reading.problems.append(problem)
                    reported.add(problem.path)
            if (more := len(faults) - MAX_REPORTED_FAULTS) > 0:
                message = f"There are {more:,} more faults of type or key."
                reading.problems.append(Problem("error", "invalid", message, "Mend those listed first."))
            if more > 0 or any(_too_many(fault) for fault in faults):
                return
            paths = {_existing_part(data, fault["loc"]) for fault in faults}
            for path in sorted(paths, key=lambda path: [(isinstance(s, str), s) for s in path], reverse=True):
                _take_out(reading, data, path)
            first_pass = False


def _too_many(fault: Any) -> bool:
    return fault["type"] == "too_long" and len(fault["loc"]) == 1


def _existing_part(data: Any, path: DataPath) -> DataPath:
    """As much of `path` as the file spells out; a missing key that has a stand-in is kept."""
    found: list[str | int] = []
    for step in path:
        if isinstance(data, dict) and isinstance(step, int):
            continue  # A lone mapping where a list of them may stand.
        if isinstance(data, dict) and step not in data:
            step = next(
                (typed for typed, ours in schema.SPELLINGS.items() if ours == step and typed in data), step
            )
        if isinstance(data, dict) and (step in data or step in STAND_INS):
            data = data.get(step)
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            data = data[step]
        else:
            break
        found.append(step)
    return tuple(found)


def _take_out(reading: Reading, data: Any, path: DataPath) -> None:
    for step in path[:-1]:
        data = data[step]
    last = path[-1]
    if last == "color" and "colour" not in data and path[0] == "links":
        data["colour"], last = data.pop(last), "colour"
    under = [step for step in path[:-1] if isinstance(step, str)]
    nearest, known = schema.nearest_key(str(last), _holder(under))
    required = last in STAND_INS and last in known and "questions" not in under
    if required and data.get(last) != STAND_INS[str(last)]:
        data[last] = STAND_INS[str(last)]
        return
    del data[last]
    reading.skipped.append(path)
    meant = under[-1] if isinstance(last, int) else nearest
    if path[0] not in ("questions", "symbols") and (meant in STRUCTURAL_KEYS or "unlock" in under):
        reading.structure_intact = False
        # A whole card, document or link is gone, or all of them.
        reading.targets_intact &= len(path) > 2 or path[0] in ("introduction", "only_one")


def _holder(keys: list[str]) -> str | None:
    """The key whose shape holds a value. Under the case's own `symbols` comes a name, not a key."""
    return None if not keys else keys[0] if keys[0] == "symbols" else keys[-1]


def _describe(fault: Any, data: dict[str, Any]) -> Problem:
    path = fault["loc"]
    # pydantic ends the path of a faulty key, such as a symbol's name, with this marker.
    named = path[:-1] if path[-1] == "[key]" and fault["type"] != "extra_forbidden" else path
    keys = [step for step in named if isinstance(step, str)]
    key, kind, fix = keys[-1], fault["type"], ""
    if kind == "extra_forbidden":
        nearest, known = schema.nearest_key(key, _holder(keys[:-1]))
        message = f"Unknown key '{key[:80]}'."
        fix = f"Did you mean '{nearest}'?" if nearest else f"The keys here are: {', '.join(known)}."
        if fault["input"] is None and not nearest:
            fix = f"If it is the rest of a text with a comma inside {{…}}, put that text in quotes. {fix}"
    else:
        if kind == "string_pattern_mismatch":
            wording = PATTERNS.get(key, "must be one letter from A to Z")
        elif kind == "value_error":
            wording = f"is not right: {fault['ctx']['error']}"
        elif kind == "too_long":
            wording = (
                f"has {fault['ctx']['actual_length']:,} entries; the limit is {fault['ctx']['max_length']:,}"
            )
        elif kind == "missing" and isinstance(path[-1], int):
            wording = WORDING["tuple_type"]
        else:
            wording = WORDING.get(kind) or fault["msg"].split(" ", 1)[-1].replace("should", "must", 1)
        shown = isinstance(fault["input"], str) and 0 < len(fault["input"]) <= 80
        message = f"'{key}' {wording}" + (f", not '{fault['input']}'." if shown else ".")
    card = _card_number(data, path)
    prefix = "" if card is None else f"Card {card}: "
    return Problem("error", "invalid", prefix + message, fix, _existing_part(data, path), card=card)


def _card_number(data: dict[str, Any], path: DataPath) -> int | None:
    if path[0] != "cards" or len(path) < 2 or not isinstance(card := data["cards"][path[1]], dict):
        return None
    number = str(card.get("number"))
    return int(number) if number.isdecimal() and len(number) < 10 else None
