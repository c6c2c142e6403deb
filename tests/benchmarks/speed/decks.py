"""The cases that are played, and legal orders in which to play them."""

from dataclasses import replace
from random import Random

from casefiles.formats.bundle import read_path
from casefiles.rules import leads, scoring
from casefiles.rules.case import Page
from casefiles.rules.game import play
from casefiles.rules.moves import Compare, Draw, Open
from casefiles.rules.state import State
from tests.support.server import ROOT

FULL_CASE = read_path(ROOT / "fixtures" / "cases" / "kipper-king").reading.case


def repeated(copies):
    """The full case several times over in one deck, without its pictures."""

    def moved(key, copy):
        return key + 1000 * copy if isinstance(key, int) else chr(ord(key) + len(FULL_CASE.documents) * copy)

    def page(one, copy):
        return replace(
            one, image="", actions=tuple(replace(act, target=moved(act.target, copy)) for act in one.actions)
        )

    def card(one, copy):
        lock = one.unlock and replace(
            one.unlock,
            symbols=tuple((f"{name}{copy}", need) for name, need in one.unlock.symbols),
            cards=tuple(moved(number, copy) for number in one.unlock.cards),
            links=tuple(f"{name}{copy}" for name in one.unlock.links),
        )
        symbols = tuple(f"{name}{copy}" for name in one.symbols)
        return replace(page(one, copy), number=moved(one.number, copy), symbols=symbols, unlock=lock)

    each = range(copies)
    first_leads = tuple(action for copy in each for action in page(FULL_CASE.introduction, copy).actions)
    return replace(
        FULL_CASE,
        slug=f"times-{copies}",
        cover=Page(),
        introduction=Page(text=FULL_CASE.introduction.text, actions=first_leads),
        solution=Page(text=FULL_CASE.solution.text),
        cards=tuple(card(one, copy) for copy in each for one in FULL_CASE.cards),
        documents=tuple(
            replace(page(one, copy), letter=moved(one.letter, copy))
            for copy in each
            for one in FULL_CASE.documents
        ),
        links=tuple(
            replace(link, id=f"{link.id}{copy}", cards=tuple(moved(number, copy) for number in link.cards))
            for copy in each
            for link in FULL_CASE.links
        ),
        questions=tuple(replace(question, evidence=(), reasoning=()) for question in FULL_CASE.questions),
        scenes=(),
        symbols=(),
        cast=tuple(replace(person, card=None) for person in FULL_CASE.cast),
    )


def random_game(case, seed):
    """The (action, fields) that play the whole deck in a random legal order, confirming each threshold."""
    chance, state, requests = Random(seed), State(), []
    while True:
        joined = [
            link for link in case.links if link.id not in state.links and state.held.issuperset(link.cards)
        ]
        if joined:
            move, request = Compare(*joined[0].cards), ("compare", {"pair": joined[0].cards})
        elif letters := leads.openable(case, state):
            move, request = Open(letters[0]), ("take", {"document": letters[0]})
        elif cards := leads.drawable(case, state):
            move = Draw(chance.choice(cards))
            request = ("take", {"card": move.card, "confirm": scoring.current_box(case, state)})
        else:
            return requests
        state = play(case, state, move)
        requests.append(request)
