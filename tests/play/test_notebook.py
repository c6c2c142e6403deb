from casefiles.play import notebook
from tests.support.table import notice, words

KEY = "0123456789abcdef"


def notes(seat):
    return [note.text for note in seat.page().select(".note-text")]


def test_saving_one_note_again_and_again_makes_one_note(table):
    for text, seen in [("Tea", ""), ("Tea", ""), ("Tea leaves", ""), ("Leaves", "Tea leaves")]:
        assert table.htmx("note", key=KEY, text=text, seen=seen)["X-Note"] == KEY
    assert notes(table) == ["Leaves"]
    assert table.game.moves.count() == 0


def test_two_people_changing_one_note_both_keep_their_words(table):
    table.htmx("note", key=KEY, text="Voss")
    table.htmx("note", key=KEY, text="Voss lied", seen="Voss")
    assert table.join("Ana").htmx("note", key=KEY, text="Voss drinks tea", seen="Voss")["X-Note"] != KEY
    assert notes(table) == ["Voss drinks tea", "Voss lied"]


def test_a_note_can_be_tied_only_to_a_drawn_card(table):
    table.draw(1)
    assert "1 · The hall" in words(table.post("note", text="Pockets", about=1).select_one(".note"))
    assert (
        notice(table.post("note", text="A guess", about=3))
        == "That card has not been drawn. What you wrote A guess"
    )


def test_a_note_is_not_deleted_from_under_its_writer(table):
    table.htmx("note", key=KEY, text="Voss lied")
    assert "has just been changed" in notice(table.post("note/delete", key=KEY, seen="Voss"))
    table.post("note/delete", key=KEY, seen="Voss lied")
    assert notes(table) == []


def test_past_a_limit_a_note_is_refused_and_handed_back(table, monkeypatch):
    assert "10000 characters" in notice(table.post("note", text="x" * 10_001))
    monkeypatch.setattr(notebook, "MAX_NOTES", 1)
    table.post("note", text="First")
    assert notice(table.post("note", text="Second")).endswith("Delete one first. What you wrote Second")
