"""Writing a case as the data and the YAML that the reader takes back unchanged."""

from typing import Any

import yaml

from casefiles.rules.case import DEFAULT_BOX_QUESTIONS, DETAILS, Action, Card, Case, Lock, Page, Question


def _given(**fields: Any) -> dict[str, Any]:
    """Without the keys that are at their default."""
    return {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in fields.items()
        if value or value == 0
    }


def _action(action: Action) -> dict[str, Any]:
    at = [int(part) if part == int(part) else part for part in action.at or ()]
    return {action.kind: action.target, **_given(label=action.label, at=at)}


def _page(page: Page) -> dict[str, Any]:
    return _given(
        text=page.text, image=page.image, alt=page.alt, actions=[_action(one) for one in page.actions]
    )


def _lock(lock: Lock) -> dict[str, Any]:
    return _given(
        symbols=dict(lock.symbols),
        cards=lock.cards,
        links=lock.links,
        any=[_lock(one) for one in lock.any],
        word=lock.word,
        shown=lock.shown and lock.shown._asdict(),
        label=lock.label,
    )


def _card(card: Card) -> dict[str, Any]:
    unlock = card.unlock and _lock(card.unlock)
    return {
        **_given(number=card.number, title=card.title, kind=card.kind),
        **_page(card),
        **_given(symbols=card.symbols, marks=card.marks, unlock=unlock, shrug=card.shrug),
    }


def _question(question: Question) -> dict[str, Any]:
    evidence = [_given(**vars(one)) for one in question.evidence]
    accept = [list(line) for line in question.accept]
    return _given(
        text=question.text,
        answer=question.answer,
        options=question.options,
        accept=accept[0] if len(accept) == 1 else accept,
        reject=question.reject,
        examples=_given(**vars(question.examples)),
        reasoning=[_given(**vars(step)) for step in question.reasoning],
        evidence=evidence[0] if len(evidence) == 1 else evidence,
        points=question.points,
        hints=question.hints,
    )


def case_to_data(case: Case) -> dict[str, Any]:
    default_questions = case.boxed and case.questions == DEFAULT_BOX_QUESTIONS
    scenes = [_page(scene) | _given(settles=scene.settles) for scene in case.scenes]
    return _given(
        # The deck size stands further down, in place of the cards.
        **{name: getattr(case, name) for name in DETAILS if name != "deck"},
        cover=_page(case.cover),
        introduction=_page(case.introduction),
        thresholds=[_given(up_to=one.up_to, points=one.points) for one in case.thresholds],
        cast=[_given(**vars(person)) for person in case.cast],
        symbols={one.name: _given(icon=one.icon, image=one.image) for one in case.symbols},
        documents=[{**_given(letter=one.letter, title=one.title), **_page(one)} for one in case.documents],
        cards=[_card(card) for card in case.cards],
        deck=case.deck,
        only_one=[list(group) for group in case.only_one],
        links=[
            _given(id=one.id, colour=one.colour, cards=one.cards, conclusion=one.conclusion)
            for one in case.links
        ],
        questions=[] if default_questions else [_question(question) for question in case.questions],
        solution=_page(case.solution) | _given(scenes=scenes),
        ratings=[{"from": rating.minimum, "text": rating.text} for rating in case.ratings],
    )


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _represent_text(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    # YAML takes these three for line ends unless they are escaped.
    escaped = any(char in text for char in "\x85\u2028\u2029")
    return dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, '"' if escaped else "|" if "\n" in text else None
    )


def _represent_list(dumper: yaml.SafeDumper, items: list[Any]) -> yaml.SequenceNode:
    short = all(isinstance(item, int | float) or (isinstance(item, str) and len(item) < 40) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=short)


_Dumper.add_representer(str, _represent_text)
_Dumper.add_representer(list, _represent_list)


def write_yaml(case: Case) -> str:
    return yaml.dump(case_to_data(case), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)
