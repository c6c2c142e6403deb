"""What the players of a walkthrough would have read, as plain text and as data."""

from collections.abc import Iterator
from typing import Any

from casefiles.rules import leads, scoring
from casefiles.rules.case import INTRODUCTION, SOLUTION, Card, Case, Document, PageKey
from casefiles.rules.moves import Compare, Draw, Finish, Hint, Move, Open
from casefiles.rules.state import State
from casefiles.rules.visible import Lead, lead_groups, leads_on


def outcome(case: Case, state: State) -> dict[str, Any]:
    return {
        "drawn": state.count,
        "finished": state.finished,
        "drawable": leads.drawable(case, state),
        "sheets": [
            {
                "player": player,
                "total": scoring.total(case, state, player),
                "questions": [
                    {
                        "answer": state.response(player, number).text,
                        "ticks": list(state.response(player, number).ticks),
                        "verdict": state.response(player, number).verdict,
                        "points": scoring.points(case, state, player, number),
                    }
                    for number in scoring.question_numbers(case)
                ],
            }
            for player in state.players
        ],
    }


def opening(case: Case) -> Iterator[str]:
    yield f"# {case.title}"
    yield from _page(case, State(), INTRODUCTION)
    yield "\n## Questions"
    yield from (f"{number}. {question.text}" for number, question in enumerate(case.questions, 1))


def step(case: Case, before: State, move: Move, after: State) -> Iterator[str]:
    match move:
        case Draw(card) if case.boxed:
            yield f"\n## Card {card}"
        case Draw(card):
            yield from _page(case, after, card)
        case Open(letter):
            yield from _page(case, after, letter)
        case Compare(first, second):
            yield f"\n## Cards {first} and {second}, side by side"
            links = case.links_between(first, second)
            yield from (f"The {link.colour} line joins. {link.conclusion}" for link in links)
            if not links:
                yield "They do not match."
        case Hint(question):
            hint = case.questions[question - 1].hints[after.hints[question] - 1]
            yield f"\nHint for question {question}: {hint}"
        case Finish():
            yield from _page(case, after, SOLUTION)
    yield from (f"Unlocked: card {number}." for number in leads.newly_unlocked(case, before, after))


def closing(case: Case, state: State) -> Iterator[str]:
    if not state.finished:
        yield "\n## Open leads"
        for group in lead_groups(case, state):
            yield from (_lead(lead) for lead in group.leads if lead.status != "taken")
        if tallies := leads.tallies(case, state):
            yield "Symbols: " + ", ".join(f"{symbol} × {count}" for symbol, count in tallies.items())
    yield f"\nCards drawn: {state.count} of {case.size}."
    for sheet in outcome(case, state)["sheets"]:
        yield f"\n## Score sheet: {sheet['player'] or 'the table'}"
        for number, (question, row) in enumerate(zip(case.questions, sheet["questions"], strict=True), 1):
            yield f"{number}. {question.text}"
            yield f"   {row['answer'] or '(no answer)'}; boxes ticked: {row['ticks']}"
            if state.finished:
                yield f"   {row['verdict']}, {row['points']} points. The solution says: {question.answer}"
        if state.finished:
            total = sheet["total"]
            yield f"Total: {total} of {scoring.max_score(case)}. {scoring.rating(case, total)}"


def _page(case: Case, state: State, key: PageKey) -> Iterator[str]:
    page = case.pages[key]
    if isinstance(page, Card | Document):
        yield f"\n## {type(page).__name__} {key}: {page.title}"
    else:
        yield f"\n## {str(key).title()}"
    if page.image:
        yield f"[Picture: {page.alt}]"
    yield page.text
    if isinstance(page, Card):
        colours = [*page.marks, *(link.colour for link in case.links if key in link.cards)]
        if colours:
            yield f"Lines: {', '.join(sorted(colours))}"
        if page.symbols:
            yield f"Symbols: {', '.join(page.symbols)}"
    yield from map(_lead, leads_on(case, state, key))


def _lead(lead: Lead) -> str:
    progress = ", ".join(f"{one.have} of {one.need} {one.symbol}" for one in lead.progress)
    note = {"open": "", "taken": " (taken)", "locked": f" (locked: {progress})"}[lead.status]
    return f"- {lead.kind} {lead.target}: {lead.label or f'Card {lead.target}'}{note}"
