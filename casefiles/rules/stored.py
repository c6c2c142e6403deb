"""From well-formed data to a case. No limit applies here, so none can shut an old game."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any

from casefiles.rules import case as rules

Data = Mapping[str, Any]


def case_from_stored(data: Data) -> rules.Case:
    """Takes what `case_to_data` wrote in any release, and what the schema has passed."""
    solution = data.get("solution", {})
    questions = tuple(map(question, data.get("questions", ())))
    return rules.Case(
        **{name: _frozen(data[name]) for name in rules.DETAILS if name in data},
        cover=rules.Page(**page_fields(data.get("cover", {}))),
        introduction=rules.Page(**page_fields(data.get("introduction", {}))),
        thresholds=tuple(
            rules.Threshold(one.get("up_to"), one["points"]) for one in data.get("thresholds", ())
        )
        or rules.DEFAULT_THRESHOLDS,
        cast=tuple(rules.Person(**_own(rules.Person, one)) for one in data.get("cast", ())),
        # Sorted, because PostgreSQL keeps no order of keys.
        symbols=tuple(_symbol(name, look) for name, look in sorted(data.get("symbols", {}).items())),
        documents=tuple(map(document, data.get("documents", ()))),
        cards=tuple(map(card, data.get("cards", ()))),
        only_one=tuple(tuple(group) for group in data.get("only_one", ()) if group),
        links=tuple(map(link, data.get("links", ()))),
        questions=questions or (rules.DEFAULT_BOX_QUESTIONS if data.get("deck") else ()),
        solution=rules.Page(**page_fields(solution)),
        scenes=tuple(
            rules.Scene(**_own(rules.Scene, one) | page_fields(one)) for one in solution.get("scenes", ())
        ),
        ratings=tuple(rules.Rating(one["from"], one["text"].strip()) for one in data.get("ratings", ())),
    )


def _frozen(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value))
    return value.strip() if isinstance(value, str) else value


def _own(kind: type, data: Data) -> dict[str, Any]:
    """The keys that are fields of that class, so that a plain key needs no line in this file."""
    return {one.name: _frozen(data[one.name]) for one in fields(kind) if one.name in data}


def _name(typed: str) -> str:
    return unicodedata.normalize("NFC", typed.strip())


def _names(typed: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(_name, typed))


def plain_path(name: str) -> str:
    """A file's name inside a case, the same whichever system wrote it."""
    return name.replace("\\", "/").removeprefix("./")


def _image(data: Data) -> str:
    return plain_path(_name(data.get("image", "")))


def _symbol(name: str, look: Data) -> rules.Symbol:
    return rules.Symbol(_name(name), look.get("icon", ""), _image(look))


def action(data: Data) -> rules.Action:
    kind = next(kind for kind in rules.ACTION_KINDS if kind in data)
    at = (float(data["at"][0]), float(data["at"][1])) if "at" in data else None
    return rules.Action(kind, data[kind], data.get("label", "").strip(), at)


def page_fields(data: Data) -> dict[str, Any]:
    actions = {"actions": tuple(map(action, data["actions"]))} if "actions" in data else {}
    return {
        "text": data.get("text", "").strip(),
        "image": _image(data),
        "alt": data.get("alt", "").strip(),
        **actions,
    }


def document(data: Data) -> rules.Document:
    return rules.Document(**_own(rules.Document, data) | page_fields(data))


def lock(data: Data) -> rules.Lock:
    shown = data.get("shown")
    nested: dict[str, Any] = {
        "symbols": tuple(sorted((_name(name), need) for name, need in data.get("symbols", {}).items())),
        "links": _names(data.get("links", ())),
        "any": tuple(map(lock, data.get("any", ()))),
        "shown": rules.Shown(**shown) if shown else None,
    }
    return rules.Lock(**_own(rules.Lock, data) | nested)


def card(data: Data) -> rules.Card:
    nested: dict[str, Any] = {
        "symbols": _names(data.get("symbols", ())),
        "unlock": lock(data["unlock"]) if data.get("unlock") else None,
    }
    return rules.Card(**_own(rules.Card, data) | page_fields(data) | nested)


def link(data: Data) -> rules.Link:
    return rules.Link(**_own(rules.Link, {**data, "id": _name(data["id"])}))


def _resting_on(kind: type, data: Data) -> Any:
    return kind(**_own(kind, data) | {"links": _names(data.get("links", ()))})


def question(data: Data) -> rules.Question:
    # A lone line of `accept`, and a lone list of `evidence`, are written without the list around them.
    accept, evidence = _frozen(data.get("accept", ())), data.get("evidence", ())
    accept = (accept,) if accept and isinstance(accept[0], str) else accept
    evidence = [evidence] if isinstance(evidence, Mapping) else evidence
    nested: dict[str, Any] = {
        "text": data.get("text", "").strip(),
        "accept": tuple(line for line in accept if line),
        "evidence": tuple(_resting_on(rules.Evidence, one) for one in evidence if any(one.values())),
        "reasoning": tuple(_resting_on(rules.Deduction, one) for one in data.get("reasoning", ())),
        "examples": rules.Examples(**_own(rules.Examples, data.get("examples", {}))),
    }
    return rules.Question(**_own(rules.Question, data) | nested)
