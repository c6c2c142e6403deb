"""What the screen offers or promises is what the rules then do."""

import re
from collections import Counter

import pytest

from casefiles.sleuthsim.rules import game
from casefiles.sleuthsim.rules.cards import Tarot
from casefiles.sleuthsim.rules.chance import SeededChance
from casefiles.sleuthsim.rules.choices import Arrange, Linger, Present, Proceed, Upright
from casefiles.sleuthsim.rules.denouement import is_complete
from casefiles.sleuthsim.rules.policies import sensible
from casefiles.sleuthsim.rules.prose.words import thing, trust_words
from casefiles.sleuthsim.rules.state import Dialog, Dusk, Night, Offer, Rethink
from casefiles.sleuthsim.rules.view import see
from casefiles.sleuthsim.screen import lessons, notebook
from casefiles.sleuthsim.screen.stage import stage
from tests.sleuthsim.positions import FULL_SET, START, card, cards, person, play, position
from tests.sleuthsim.sitting import game_at, page_at, page_of, post, texts

SHARES = {"only": 1, "two of the": 2, "three of the": 3, "all four": 4}


def outcome(state, choice):
    return game.play(state, choice, SeededChance("promise"))


def check_share(words, after, gained):
    if share := re.search("|".join(SHARES), words):
        assert SHARES[share[0]] == sum(each.is_clue and each.rank == gained.rank for each in after.evidence)


def check_prize(state, choice, prize, words):
    after, events = outcome(state, choice)
    assert ("gives a shift" in words) == (after.phase == Rethink())
    assert prize in after.evidence
    if "only get" in words:
        assert prize in choice.cards
    else:
        check_share(words, after, prize)
    if "only get" in words or not prize.is_clue:
        assert ("an action card" in words) == any("It earns" in event.reason for event in events)


def check_the_stage(state, shown):
    """Yields the kind of each promise that it has checked."""
    for puzzle in [*shown.get("puzzles", []), *filter(None, [shown.get("puzzle")])]:
        for way in puzzle["ways"] + puzzle["more_ways"]:
            check_prize(state, way.choice, puzzle["rule"].card, puzzle["prize"] or way.prize)
            yield "payment"
    for choice, words in shown.get("secrets", []):
        check_prize(state, choice, choice.secret, words)
        yield "secret"
    for choice, words in shown.get("trades", []):
        check_share(words, outcome(state, choice)[0], choice.new)
        yield "trade"
    for line in shown.get("lines", []):
        result = outcome(state, line.choice)[1][0]
        assert line.verdict in ("open", "wins" if result.success else "loses")
        for forecast, exchange in zip(line.results, result.exchanges, strict=True):
            assert forecast in (None, exchange.won != exchange.converted)
        yield "line"
    if "upright" in shown:
        after, events = outcome(state, Upright())
        assert trust_words(after.trust) in shown["upright"]
        assert (shown["cost"].name if shown["cost"] else "next action card") in events[0].reason
        for choice, gained, _ in shown["gains"]:
            after, _ = outcome(state, choice)
            assert trust_words(after.trust) in shown["inverted"] and gained in after.actions
        yield "reading"
    if "Linger" in shown.get("no_presentation", ""):
        assert see(after_lingering(state)[0]).offered(Present)
        yield "presentation"
    for clue, words in shown.get("checks", []):
        assert ("Linger" in words) == (Linger() in game.legal_choices(state))
        if "Linger" in words:
            [check] = [each for each in after_lingering(state)[1] if each.cards == (clue,) and each.dice]
            assert check.reason.endswith(words[-3:])
            yield "check"


def after_lingering(state):
    after, events = outcome(state, Linger())
    return outcome(after, Upright()) if isinstance(after.phase, Offer) else (after, events)


def check_the_notebook(state, view):
    summary = notebook.summary(view)
    if "Line them up" in summary:
        assert is_complete(outcome(state, notebook.line_up(view))[0].slots)
        yield "line up"
    if "ready for the Teacher" in summary:
        assert is_complete(state.slots) and view.choices and not isinstance(state.phase, Night)
        yield "ready"
    for slot in notebook.slots(view):
        if slot.lacks.startswith("Swap in"):
            assert Arrange((Tarot(slot.suit, int(slot.lacks[-1])),)) in view.choices
            yield "swap"
        if slot.lacks.startswith("Beat"):
            met = [each.card for room in state.rooms for each in room.people]
            named = [each for each in met if each.is_major and thing(each) in slot.lacks]
            assert named and all(is_suspect_once_beaten(state, each) for each in named)
            yield "suspect"


def is_suspect_once_beaten(state, rival):
    beaten = state.copy()
    beaten.trust, beaten.phase = 3, Dialog(rival, True, (), tuple(cards("clubs1 clubs2 clubs3")), (None,) * 3)
    return rival in outcome(beaten, game.legal_choices(beaten)[0])[0].suspects


def test_every_promise_of_many_games_is_kept():
    checked = Counter()
    for seed in range(8):
        dice, whims = SeededChance(f"promises{seed}"), SeededChance(f"whims{seed}")
        state, _ = game.open_case(dice, seed % 2 + 1)
        while True:
            view = see(state)
            checked.update([*check_the_stage(state, stage(view)), *check_the_notebook(state, view)])
            if not view.choices:
                break
            choice = sensible(view, whims) if whims.roll(4) > 1 else whims.pick(view.choices)
            state, _ = game.play(state, choice, dice)
        assert lessons.current(view, [], []) is None
    assert set(checked) == {
        *("payment", "secret", "trade", "line", "reading", "presentation", "check"),
        *("line up", "ready", "swap", "suspect"),
    }


@pytest.mark.django_db
def test_a_bargain_says_what_each_payment_brings(client):
    room = position("swords3 swords1 swords2", people=[person("major5", "swords3")])
    bargain = play(room, "present:major5:swords3", "d6=5 d6=5 d6=3")
    assert set(check_the_stage(bargain, stage(see(bargain)))) == {"payment"}
    assert texts(page_at(client, bargain), ".sl-payment small") == [
        "You already hold the Three of Swords, so it gives a shift.",
        "Leaves its slot. You only get the Three of Swords back, and an action card. There is no shift.",
    ]


@pytest.mark.parametrize(
    ("state", "words"),
    [
        (position("major7", phase=Offer(card("major9"), START), trust=3), "stay at 3 trust"),
        (
            play(
                position("major7", people=[person("major5", "major7")], actions="hearts1"),
                "present:major5:major7",
                "d6=5 d6=6 d4=1",
            ),
            "gives nothing",
        ),
        (position("cups1", people=[person("major5")], presented=True, moves=24), "day’s last presentation"),
        (position("cups4 cups9", phase=Dusk(), moves=24), "No rearranging can complete it"),
        (
            play(position("cups1 cups4 swords4 staves4 pentacles4", phase=Dusk()), "proceed"),
            "handed in unfinished",
        ),
        (
            play(
                play(position(FULL_SET, suspects="major5", phase=Dusk()), "proceed"), "lay:blank,blank,blank"
            ),
            "did not convince",
        ),
    ],
)
@pytest.mark.django_db
def test_nothing_is_promised_once_it_is_out_of_reach(client, state, words):
    [text] = texts(page_at(client, state), "#sl-board")
    assert words in text
    assert not re.search("Linger to|ready for the Teacher|Line them up|gives a shift", text)


@pytest.mark.django_db
def test_beating_someone_whose_card_was_lost_says_why_they_are_no_suspect(client):
    debate = Dialog(card("major5"), True, (), tuple(cards("clubs1 clubs2 clubs3")), (None,) * 3)
    state = position("major5", suspects="major5", people=[person("major5")], phase=debate)
    state = play(state, "lay:blank,blank,blank")
    state.phase, state.trust = debate, 3
    saved = game_at(state)
    page = page_of(client.get(post(client, saved, "lay:blank,blank,blank").url))
    assert "no longer hold the card" in texts(page, ".sl-event-no-suspect")[0]
    assert texts(page, ".sl-person .sl-tag") == ["Card lost: cannot be a suspect"]
    assert texts(page, ".sl-lacks")[0] == "Meet another major, and beat them in a dialog"


@pytest.mark.parametrize(("phase", "days"), [(Dusk(), 1), (Dusk(), 2), (Night(), 2)])
@pytest.mark.django_db
def test_with_a_set_in_hand_the_main_button_lines_it_up_and_leaving_asks(client, phase, days):
    state = position(
        "major5 cups3 cups8 swords8 staves8 pentacles8", suspects="major5", phase=phase, days=days
    )
    page = page_at(client, state)
    assert [button["value"] for button in page.select("button.primary")] == ["arrange:cups8"]
    assert "cannot be undone" in page.select_one("[value=proceed]").find_parent("details").text
    lined_up = page_at(client, play(state, "arrange:cups8"))
    assert [button["value"] for button in lined_up.select("button.primary")] == [Proceed.code]
