"""How long checking a case takes, par included: `python -m tests.benchmarks.checking`.

The cases are generated, with several ways to most cards, locks, links and alternative evidence. Each is
checked as it is, and again with either-locks, words, confrontations, choices and a cast.
"""

import sys
from itertools import product
from random import Random
from statistics import median
from time import perf_counter, process_time

import yaml

from casefiles.checker.report import check_case
from casefiles.formats.case_yaml import read_yaml
from casefiles.rules.case import COLOURS

# Seconds, by the number of cards.
TARGETS = {56: 0.1, 560: 2.0}
SEEDS = range(7)
SYMBOLS = ("key", "ash", "ink")


def generated(size, seed):
    """Whatever a card needs has a lower number, so every card can be reached."""
    random = Random(seed)
    cards = [
        {"number": number, "title": f"Card {number}", "text": "A clue. " * 40, "actions": [], "symbols": []}
        for number in range(1, size + 1)
    ]
    links = []
    for index, card in enumerate(cards[3:], 3):
        earlier = cards[:index]
        for source in random.sample(earlier, random.choice((1, 1, 2, 3))):
            source["actions"].append({"go": card["number"], "label": "Go on"})
        if index % 5 == 0:
            card["actions"].append({"go": random.choice(earlier)["number"], "label": "Go back"})
        if index % 9 == 0:
            pair = [one["number"] for one in random.sample(earlier, 2)]
            links.append(
                {"id": f"link-{index}", "colour": COLOURS[len(links) % 6], "cards": pair, "conclusion": "So."}
            )
            card["unlock"] = {"links": [links[-1]["id"]]}
        elif index % 13 == 0:
            symbol = random.choice(SYMBOLS)
            for carrier in random.sample(earlier, 4):
                carrier["symbols"].append(symbol)
            card["unlock"] = {"symbols": {symbol: 3}}

    def evidence():
        return {"cards": random.sample(range(size // 2, size + 1), 3), "links": [random.choice(links)["id"]]}

    return {
        "format": 1,
        "slug": "generated",
        "title": "Generated",
        "introduction": {
            "text": "Begin.",
            "actions": [{"go": number, "label": "Go"} for number in (1, 2, 3)],
        },
        "cards": cards,
        "links": links,
        "questions": [
            {"text": "Who?", "answer": "He.", "evidence": [evidence(), evidence()]} for _ in range(5)
        ],
        "solution": "He did.",
    }


def with_choices(size, seed):
    """One card in 28 has a twin that closes it. The twin leads the same way, and is evidence for nothing."""
    random, data = Random(seed), generated(size - size // 28, seed)
    cards = data["cards"]
    for index, card in enumerate(cards[7::7], 1):
        first, second = (one["number"] for one in random.sample(cards[: 7 * index], 2))
        cards[second - 1]["kind"] = "person"
        parts = [
            {"word": f"word {index}"},
            {"shown": {"card": first, "to": second}},
            {"any": [{"cards": [first]}, {"cards": [second]}]},
        ]
        card["unlock"] = card.get("unlock", {}) | parts[index % 3]
    chosen = random.sample([card for card in cards[3:] if card["actions"]], size // 28)
    data["only_one"] = [[card["number"], len(cards) + index] for index, card in enumerate(chosen, 1)]
    for card, (number, twin) in zip(chosen, data["only_one"], strict=True):
        for source in cards:
            if any(action["go"] == number for action in source["actions"]):
                source["actions"].append({"go": twin, "label": "Go the other way"})
        cards.append(card | {"number": twin, "actions": list(card["actions"])})
    data["cast"] = [
        {"name": f"Suspect {letter}", "aliases": ["clue"][: index == 0]}
        for index, letter in enumerate("ABCDEFG")
    ]
    return data


def measure(make, size, seed):
    file = yaml.safe_dump(make(size, seed)).encode()
    start = perf_counter()
    case = read_yaml(file).case
    read, processor = perf_counter(), process_time()
    report = check_case(case)
    checked, processor = perf_counter(), process_time() - processor
    assert report.ok, report.errors
    return read - start, checked - read, processor, report.par.is_exact


def main():
    print(f"Seconds, over {len(SEEDS)} cases of each size")
    print(
        "choices  cards  reading YAML  checking (median)  checking (slowest)  CPU (slowest)  exact par"
        "  target"
    )
    met = True
    for make, (size, target) in product((generated, with_choices), TARGETS.items()):
        reading, checking, processor, exact = zip(*(measure(make, size, seed) for seed in SEEDS), strict=True)
        within = max(checking) < target and all(exact)
        met &= within
        print(
            f"{'yes' if make is with_choices else 'no':7}  {size:5}"
            f"  {median(reading):12.3f}  {median(checking):17.3f}  {max(checking):18.3f}"
            f"  {max(processor):13.3f}"
            f"  {sum(exact):4} of {len(exact)}  {target:g}, {'met' if within else 'MISSED'}"
        )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
