"""Small random cases, with cycles, counted symbols, locks and alternative evidence."""

from dataclasses import replace
from random import Random

from casefiles.rules.case import (
    Action,
    Card,
    Case,
    Document,
    Evidence,
    Link,
    Lock,
    Page,
    Question,
    Shown,
    Threshold,
)


def random_case(seed, size=8):
    chance = Random(seed)
    numbers = list(range(1, size + 1))
    links = tuple(
        Link(name, chance.choice(["red", "blue"]), tuple(chance.sample(numbers, 2)), "So.") for name in "xy"
    )

    def actions(most, least=0):
        targets = chance.sample([*numbers, "A", "B"], chance.randint(least, most))
        return tuple(
            Action("open" if isinstance(key, str) else chance.choice(["go", "draw"]), key, "On")
            for key in targets
        )

    def lock():
        return chance.choice(
            [
                *[None] * 7,
                Lock(symbols=(("tea", chance.randint(1, 3)),)),
                Lock(cards=(chance.choice(numbers),)),
                Lock(links=(chance.choice("xy"),)),
                Lock(symbols=(("tea", 2),), cards=(chance.choice(numbers),)),
            ]
        )

    def evidence():
        documents = tuple(chance.sample("AB", chance.choice([0, 0, 1])))
        return Evidence(
            tuple(chance.sample(numbers, chance.randint(1, 2))),
            documents,
            tuple(chance.sample("xy", chance.choice([0, 0, 1]))),
        )

    return Case(
        slug="random",
        title="Random",
        introduction=Page(text="Start.", actions=actions(3, least=2)),
        thresholds=(Threshold(2, 5), Threshold(4, 4), Threshold(None, 3)),
        documents=tuple(
            Document(letter=letter, title="Plan", text="A plan.", actions=actions(2)) for letter in "AB"
        ),
        cards=tuple(
            Card(
                number=number,
                title="Card",
                text="Text.",
                actions=actions(4, least=1),
                symbols=("tea",) * chance.choice([0, 0, 1, 2]),
                marks=tuple(chance.sample(["red", "blue"], chance.randint(0, 1))),
                unlock=lock(),
            )
            for number in numbers
        ),
        links=links,
        questions=tuple(
            Question(
                "Who?", "Ann", (("ann",),), ("bob",), tuple(evidence() for _ in range(chance.randint(1, 2)))
            )
            for _ in range(3)
        ),
        solution=Page(text=f"Solution {seed}."),
    )


def random_case_with_choices(seed, size=8):
    """As `random_case`, with either-locks, words, confrontations and choices as well."""
    case, chance = random_case(seed, size), Random(f"choices {seed}")
    numbers = list(case.card)
    people = chance.sample(numbers, 3)

    def alternative():
        return chance.choice(
            [
                Lock(cards=(chance.choice(numbers),)),
                Lock(links=(chance.choice("xy"),)),
                Lock(
                    symbols=(("tea", chance.randint(1, 3)),),
                    cards=tuple(chance.sample(numbers, chance.randint(0, 1))),
                ),
            ]
        )

    def lock(card):
        person = chance.choice(people)
        shown = Shown(chance.choice([number for number in numbers if number != person]), person)
        word = (chance.choice(["tower", "well"]),)
        either = (alternative(), alternative())
        new = [{"any": either}, {"word": word}, {"shown": shown}, {"any": either, "word": word}]
        parts = chance.choice([*new, *[None] * 9])
        return replace(card.unlock or Lock(), **parts) if parts else chance.choice([card.unlock, None])

    cards = tuple(
        replace(card, kind="person" if card.number in people else "place", unlock=lock(card))
        for card in case.cards
    )
    dealt = chance.sample(numbers, 7)
    groups = chance.sample(
        [tuple(dealt[:2]), tuple(dealt[2:4]), tuple(dealt[4:])], chance.choice([0, 1, 1, 2, 2, 3])
    )
    more = tuple(Action("go", number, "On") for number in chance.sample(numbers, 2))
    introduction = replace(case.introduction, actions=case.introduction.actions + more)
    return replace(case, introduction=introduction, cards=cards, only_one=tuple(groups))


def allowed_by_the_rulebook(case, pages, links, key):
    """R4, R9 and R21 to R24, written out again without the code under test. `pages` are those revealed.

    The players are taken to ask and to show the right things.
    """
    if any(key in group and set(group) & set(pages) for group in case.only_one):
        return False
    everywhere = [case.introduction, *case.documents, *case.cards]
    showing = [case.introduction, *(case.pages[one] for one in pages)]
    offered = any(action.target == key for page in showing for action in page.actions)
    lock = case.card[key].unlock if isinstance(key, int) else None
    if key in pages or lock is None:
        return offered and key not in pages
    symbols = [symbol for page in showing for symbol in getattr(page, "symbols", ())]

    def holds(part):
        return (
            all(symbols.count(name) >= need for name, need in part.symbols)
            and set(part.cards) <= set(pages)
            and set(part.links) <= set(links)
        )

    met = holds(lock) and (not lock.any or any(map(holds, lock.any))) and set(lock.shown or ()) <= set(pages)
    return met and (
        offered or not any(action.target == key for page in everywhere for action in page.actions)
    )
