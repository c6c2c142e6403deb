"""What the players of a walkthrough would have read, as plain text and as data."""

from collections.abc import Iterator
from typing import Any

from casefiles.rules import leads, scoring
from casefiles.rules.case import INTRODUCTION, SOLUTION, Card, Case, Document, Page, PageKey, Question, Shown
from casefiles.rules.cast import Acquaintance, met
from casefiles.rules.moves import Ask, Compare, Draw, Finish, Hint, Move, Open, Show
from casefiles.rules.state import State
from casefiles.rules.visible import Lead, lead_groups, leads_on


def outcome(case: Case, state: State) -> dict[str, Any]:
    return {
        "drawn": len(state.drawn),
        "count": state.count,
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
    yield from map(_person, met(case, State()))
    yield "\n## Questions"
    for number, question in enumerate(case.questions, 1):
        yield f"{number}. {question.text}"
        yield from (f"   - {option}" for option in question.options)
    if case.offers_asking:
        yield "\nIn this case you can ask about a place, a name or a code. Asking is free."
    if case.offers_confronting:
        yield "\nIn this case you can show a card to a person. A miss counts as a card."


def step(case: Case, before: State, move: Move, after: State) -> Iterator[str]:
    unlocked = leads.newly_unlocked(case, before, after)
    match move:
        case Draw(card) if card not in case.card:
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
        case Ask(text):
            yield f"\n## You ask: {text}"
            if not unlocked:
                yield "Nothing comes of it."
        case Show(card, to):
            yield f"\n## You show card {card} to card {to}: {case.card[to].title}"
            yield from _reaction(case, before, Shown(card, to), after)
        case Hint(question):
            hint = case.questions[question - 1].hints[after.hints[question] - 1]
            yield f"\nHint for question {question}: {hint}"
        case Finish():
            yield from _page(case, after, SOLUTION)
            for scene in case.scenes:
                yield ""
                yield from _picture_and_text(scene)
    yield from (f"Unlocked: card {number}." for number in unlocked)
    known = {person.id for person in met(case, before)}
    yield from (_person(one) for one in met(case, after) if one.id not in known)


def _person(person: Acquaintance) -> str:
    return f"Met: {', '.join(filter(None, (person.name, person.role)))}."


def _reaction(case: Case, before: State, pair: Shown, after: State) -> Iterator[str]:
    if pair not in after.misses:
        yield "It strikes home."
        return
    yield case.card[pair.to].shrug or "It means nothing to them."
    yield (
        "A miss, as before, and free." if pair in before.shown else f"A miss: the count is now {after.count}."
    )


def closing(case: Case, state: State) -> Iterator[str]:
    if not state.finished:
        yield "\n## Open leads"
        for group in lead_groups(case, state):
            yield from (_lead(lead) for lead in group.leads if lead.status != "taken")
        if tallies := leads.tallies(case, state):
            yield "Symbols: " + ", ".join(f"{symbol} × {count}" for symbol, count in tallies.items())
        if state.asked:
            yield f"Words tried: {'; '.join(state.asked)}"
    yield f"\nCards drawn: {len(state.drawn)} of {case.size}."
    if state.misses:
        yield f"Misses: {len(state.misses)}. The count is {state.count}."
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
    if state.finished:
        for number, question in enumerate(case.questions, 1):
            yield from _reasoning(number, question)


def _reasoning(number: int, question: Question) -> Iterator[str]:
    if question.reasoning:
        yield f"\n## Reasoning for question {number}"
    for one in question.reasoning:
        grounds = [
            *(f"card {card}" for card in one.cards),
            *(f"document {letter}" for letter in one.documents),
            *(f"link '{link}'" for link in one.links),
        ]
        yield f"- {one.text}" + (f" ({', '.join(grounds)})" if grounds else "")


def _picture_and_text(page: Page) -> Iterator[str]:
    if page.image:
        yield f"[Picture: {page.alt}]"
    yield page.text


def _page(case: Case, state: State, key: PageKey) -> Iterator[str]:
    page = case.pages[key]
    if isinstance(page, Card | Document):
        yield f"\n## {type(page).__name__} {key}: {page.title}"
    else:
        yield f"\n## {str(key).title()}"
    yield from _picture_and_text(page)
    if isinstance(page, Card):
        colours = [*page.marks, *(link.colour for link in case.links if key in link.cards)]
        if colours:
            yield f"Lines: {', '.join(sorted(colours))}"
        if page.symbols:
            yield f"Symbols: {', '.join(page.symbols)}"
    yield from map(_lead, leads_on(case, state, key))


def _lead(lead: Lead) -> str:
    progress = ", ".join(f"{one.have} of {one.need} {one.symbol}" for one in lead.progress)
    note = {"open": "", "taken": " (taken)", "locked": f" (locked: {progress})", "closed": " (closed)"}[
        lead.status
    ]
    if lead.closes:
        note += " (taking this closes others)"
    return f"- {lead.kind} {lead.target}: {lead.label or f'Card {lead.target}'}{note}"
