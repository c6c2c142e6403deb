"""The board, by its plain forms."""

from random import Random

import pytest

from casefiles.frame.limits import MAX_PILES, MAX_STICKY_LENGTH
from casefiles.play.access import ticket_for
from casefiles.play.board.arrangement import TRAYS, UNTOUCHED, Arrangement, Pile, Sticky, Thread
from casefiles.play.models import Board
from casefiles.play.snapshot import current, load
from casefiles.play.updates import update_html
from tests.support.table import Seat, notice, words

PILE, OTHER, NOTE = "a" * 16, "b" * 16, "c" * 16


@pytest.fixture
def table(table):
    return table.play("draw 1; open A; draw 7; draw 9; draw 4; draw 2")


def piles(seat):
    """Each pile's name, with the keys of its cards and the words of its notes."""
    found = {}
    for item in seat.page("?tab=board").select("#board-items > :not([hidden])"):
        if "pile" in item["class"]:
            contents = found[words(item.h2)] = []
        else:
            contents.append(item.get("data-text") or item["data-key"])
    return found


def threads(seat):
    return {tag["data-ends"]: tag.get("data-words") for tag in seat.page().select("#board-threads > *")}


def test_every_page_read_is_sorted_by_kind_before_anybody_arranges_it(table):
    assert piles(table) == {
        "People": ["4", "2"],
        "Places": ["1", "7"],
        "Objects": ["9"],
        "Documents": ["introduction", "A"],
    }
    assert not Board.objects.exists()


def test_cards_are_filed_and_ordered_by_a_plain_form(table):
    page = table.post("board/file", page=[4, "A"], name="<b>Voss</b>")
    assert page.select_one("#table")["data-view"] == "board" and not page.select("#board-items h2 b")
    table.post("board/file", page=[9], name="<B>VOSS</B>", before="A")
    assert piles(table)["<b>Voss</b>"] == ["4", "9", "A"]
    key = table.page().select_one("#board-form [name=pile]")["value"]
    table.post("board/file", page=["A"], pile=key, before="4")
    assert next(iter(piles(table).items())) == ("<b>Voss</b>", ["A", "4", "9"])
    table.post("board/remove-pile", pile=key)
    assert piles(table)["Documents"] == ["introduction", "A"] and "<b>Voss</b>" not in piles(table)


def test_two_screens_that_have_not_seen_each_others_steps_both_succeed(table):
    phone = table.join("Ana")
    table.post("board/file", page=[4, 2], pile=PILE, name="Suspects")
    version = table.game.version
    table.htmx("board/file", version, page=[4], pile=OTHER, name="Cleared")
    phone.htmx("board/file", version, page=[9], pile=PILE, name="Suspects", before=4)
    table.htmx("board/pile", version, pile=PILE, name="Guilty")
    phone.htmx("board/pile", version, pile=PILE, timeline=1, before="")
    table.htmx("board/remove-pile", version, pile=OTHER)
    phone.htmx("board/file", version, page=[7], pile=OTHER, name="Cleared")
    assert load(table.game_id).board.pile(PILE) == Pile(PILE, "Guilty", ("2", "9"), timeline=True)
    assert piles(phone)["Cleared"] == ["7"]


def test_a_note_follows_its_card_and_two_rewritings_are_both_kept(table):
    table.post("board/sticky", key=NOTE, text="Lying?", on=4)
    table.post("board/file", page=[4], name="Voss")
    for text in ("Lying!", "Truthful"):
        table.post("board/sticky", key=NOTE, text=text, seen="Lying?")
    assert piles(table)["Voss"] == ["4", "Lying!", "Truthful"]
    assert "just been changed" in notice(table.post("board/sticky", key=NOTE, text="", seen="Lying?"))
    table.post("board/sticky", key=NOTE, text="", seen="Lying!")
    assert piles(table)["Voss"] == ["4", "Truthful"]


def test_threads_are_tied_relabelled_and_cut_and_a_match_appears_once_it_is_found(table):
    table.post("board/tie", page=[9, "A"], label="found here")
    table.post("board/tie", page=["A", 9], label="not here")
    assert threads(table) == {"9 A": "not here"}
    table.play("compare 9 4").post("board/cut", page=[9, "A"])
    (match,) = table.page().select("#board-threads > *")
    assert (set(match["data-ends"].split()), match["data-colour"]) == ({"4", "9"}, "green")


@pytest.mark.parametrize(
    ("action", "fields", "message"),
    [
        ("file", {"page": [2, 3], "name": "Unread"}, "That card has not been drawn."),
        ("file", {"page": ["solution"], "name": "Unread"}, "That card has not been drawn."),
        ("file", {"name": "Nothing"}, "Pick a card first."),
        ("file", {"page": [2]}, "Choose a pile, or name a new one."),
        ("file", {"page": [2], "pile": PILE}, "That pile has been taken away."),
        ("remove-pile", {"pile": "person"}, "so it stays"),
        ("tie", {"page": [2, 2]}, "A thread ties two different cards."),
        ("tie", {"page": [2, 3]}, "That card has not been drawn."),
        ("turn", {"page": [3], "down": 1}, "That card has not been drawn."),
        ("sticky", {"text": "x" * (MAX_STICKY_LENGTH + 1)}, "is too long for the board"),
    ],
)
def test_a_step_that_cannot_be_taken_says_why_and_changes_nothing(short_chain, action, fields, message):
    seat = Seat.start(short_chain.slug).play("draw 1; draw 2")
    assert message in notice(seat.post(f"board/{action}", **fields))
    assert not Board.objects.exists()


def test_there_is_a_limit_to_piles(box):
    full = UNTOUCHED._replace(piles=(*(Pile(f"{n:016}", "P") for n in range(MAX_PILES)), *UNTOUCHED.piles))
    Board.objects.create(game_id=box.game_id, arrangement=full.to_data())
    type(box.game).objects.update(version=1)
    assert notice(box.post("board/pile", pile=PILE, name="More")) == "The board holds 40 piles at most."


def test_a_draw_sends_one_card_of_the_board(table):
    table.post("board/file", page=[4, 2], name="Suspects")
    before = current(table.game_id)
    update = update_html(ticket_for(table.token), before, current(table.play("draw 5").game_id), "en")
    assert update.count('data-region="board-items"') == 1 and "data-whole" not in update


def test_a_boxs_numbers_follow_a_correction_and_an_undo(box):
    box.play("draw 3; draw 12; draw 500")
    box.post("board/file", page=[12, 500], name="Butler")
    box.post("board/tie", page=[3, 12], label="alibi")
    box.post("board/tie", page=[3, 500], label="motive")
    box.post("board/sticky", key=NOTE, text="the will", on=500)
    box.post("board/turn", page=[12], down=1)
    box.post("correct", wrong=12, right=21)
    box.post("undo", latest=500)
    assert piles(box) == {"Butler": ["21"], "Cards": ["3"], "Notes": ["the will"]}
    assert threads(box) == {"21 3": "alibi"}
    assert [card["data-key"] for card in box.page().select(".board-card.face-down")] == ["21"]
    box.post("board/tie", page=[3, 21], label="no alibi")
    assert threads(box) == {"21 3": "no alibi"}


def test_any_pages_that_were_read_lie_side_by_side_with_no_verdict(table):
    version = table.game.version
    reader = table.page("side-by-side/?page=A&page=4&page=9").select_one("#reader")
    assert [words(number) for number in reader.select(".card-number")] == ["A", "4", "9"]
    assert not reader.select(".finding") and table.game.version == version
    assert table.get("side-by-side/?page=4&page=3").status_code == 404
    assert "two or three" in notice(table.page("side-by-side/?page=4"))


def test_comparing_remembers_misses_but_not_cards_with_no_line_in_common(table):
    stage = table.post("compare", pair=[1, 4]).select_one("#stage")
    assert "nothing to match" in words(stage) and "do not match" not in words(stage)
    page = table.play("compare 9 2; compare 2 9; compare 4 9").page()
    assert [words(one) for one in page.select("#lined h2")] == ["green"]
    assert [words(one) for one in page.select("#choice-9 .tried")] == ["Matches 4", "No match with 2"]
    assert [miss["id"] for miss in page.select("#misses .miss")] == ["miss-2-9-green"]
    assert load(table.game_id).compared == current(table.game_id).compared == ((1, 4), (2, 9), (4, 9))


@pytest.mark.parametrize("seed", range(5))
def test_whatever_is_done_each_card_lies_in_one_pile_and_the_board_is_stored_whole(seed):
    chance, board = Random(seed), UNTOUCHED
    for _ in range(200):
        trays = {str(card): TRAYS[card % 3] for card in range(chance.randint(6, 9))}
        board = board.holding(trays)
        cards, key = chance.sample(list(trays), 2), chance.choice([PILE, OTHER, "place"])
        assert sorted(card for pile in board.piles for card in pile.cards) == list(trays)
        assert Arrangement.from_data(board.to_data()) == board
        board = board.with_pile(board.pile(key) or Pile(key, "Named"))
        board = chance.choice(
            [
                board.filed(cards, key, chance.choice(list(trays))),
                board.pile_moved(key, chance.choice([PILE, *TRAYS, ""])),
                board.without_pile(PILE),
                board.tied(Thread(*cards)),
                board.with_sticky(Sticky(NOTE, "words", cards[0])),
                board.turned(cards, chance.random() < 0.5),
            ]
        )
