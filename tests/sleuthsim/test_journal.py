import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from casefiles.frame import limits
from casefiles.sleuthsim import playing
from casefiles.sleuthsim.rules.state import Dusk
from tests.sleuthsim.positions import position
from tests.sleuthsim.sitting import (
    WINNING_WORD,
    game_at,
    page_of,
    play_sensibly,
    post,
    snapshot,
    state_of,
    texts,
)

pytestmark = pytest.mark.django_db
AWKWARD = "# <script>x</script> *not bold*\n- [a](b) &amp; `c`\n\n1. \\ é 🕵\n==="


@pytest.fixture
def game():
    return playing.start_game("browser", word=WINNING_WORD)


def written(game):
    return list(game.entries.exclude(writing="").values_list("writing", flat=True))


def test_writing_goes_in_with_a_choice_or_alone_and_never_affects_play(client, game):
    silent = playing.start_game("browser", word=WINNING_WORD)
    post(client, game, "write", writing="First.")
    post(client, game, "proceed", writing=" Second,\r\nwith a\0 break. ")
    post(client, silent, "proceed")
    assert written(game) == ["First.", "Second,\nwith a break."]
    assert (state_of(game), game.chance_used) == (state_of(silent), silent.chance_used)


@pytest.mark.parametrize("damage", [{"turn": 7}, {"turn": "x"}, {"choice": "linger"}])
def test_writing_survives_a_refused_choice(client, game, damage):
    form = {"turn": 0, "choice": "proceed", "writing": "Keep me."} | damage
    assert "Your writing is saved" in client.post(game.get_absolute_url(), form).text
    assert written(game) == ["Keep me."]


def test_a_form_sent_twice_writes_once(client, game):
    for _ in range(2):
        post(client, game, "proceed", turn=0, writing="Once.")
    assert written(game) == ["Once."]


def test_the_limit_is_stated_and_longer_writing_comes_back_whole(client, game):
    assert "Up to 10,000 characters" in client.get(game.get_absolute_url()).text
    before, text = snapshot(game), "</textarea>" + "x" * 9_990
    response = post(client, game, "proceed", writing=text)
    assert "this has 10,001" in response.text
    assert page_of(response).textarea.text.strip() == text
    assert snapshot(game) == before
    assert post(client, game, "proceed", writing="x\r\n" * 4_999 + "xx").status_code == 302


def test_a_full_journal_hands_the_writing_back(client, game, monkeypatch):
    monkeypatch.setattr(limits, "MAX_NOTES", 1)
    post(client, game, "write", writing="One.")
    assert page_of(post(client, game, "write", writing="Two.")).textarea.text.strip() == "Two."
    assert written(game) == ["One."]


def test_writing_stays_text_on_the_page_and_in_markdown(client, game):
    post(client, game, "write", writing=AWKWARD)
    assert page_of(client.get(f"{game.get_absolute_url()}journal/")).blockquote.text == AWKWARD
    markdown = client.get(f"{game.get_absolute_url()}journal.md").text
    quote = BeautifulSoup(MarkdownIt().render(markdown), "html.parser").blockquote
    assert {tag.name for tag in quote.find_all()} == {"p", "br"}
    assert quote.text.split() == AWKWARD.split()


def test_the_export_tells_the_whole_case_in_order(client, game):
    post(client, game, "proceed", writing="My own words.")
    response = client.get(f"{play_sensibly(game).get_absolute_url()}journal.md")
    assert response["Content-Type"] == "text/markdown; charset=utf-8"
    assert response["Content-Disposition"].startswith("attachment;")
    rest = response.text
    assert rest.startswith(f"# {game.title}\n")
    for entry in game.entries.all():
        rest = rest[rest.index(str(entry)) + len(str(entry)) :]
    headings = [line for line in response.text.splitlines() if line.startswith("## ")]
    assert headings[0] == "## Day 1, 8.00 am: The opening spread"
    assert [line.split(": ")[1] for line in headings[-2:]] == ["The Denouement", "Case solved"]


def autosave(client, game, text, key="a", version=1, **fields):
    form = {"writing": text, "key": key, "version": version, "turn": 0} | fields
    return client.post(f"{game.get_absolute_url()}writing/", form)


def box_on(client, game):
    page = page_of(client.get(game.get_absolute_url()))
    fields = {each["name"]: each["value"] for each in page.select("#sl-game input[type=hidden]")}
    return fields | {"writing": page.textarea.text}


def test_the_same_words_on_two_turns_make_two_entries(client, game):
    for choice in ("proceed", "upright"):
        post(client, game, choice, writing="Nothing yet.")
    for _ in range(2):
        form = box_on(client, game) | {"choice": "linger", "writing": "Nothing yet."}
        assert [client.post(game.get_absolute_url(), form).status_code for _ in range(2)] == [302, 409]
    assert written(game) == ["Nothing yet."] * 4


def test_a_box_rewrites_its_own_entry_and_a_late_draft_changes_nothing(client, game):
    for version, text in ((1, "It"), (3, "It was he."), (2, "It was")):
        assert autosave(client, game, text, version=version).status_code == 200
    assert written(game) == ["It was he."]
    autosave(client, game, "", version=5)
    autosave(client, game, "It was he!", version=4)
    assert written(game) == []
    assert ">" not in client.get(f"{game.get_absolute_url()}journal.md").text


def test_a_reloaded_box_goes_on_with_its_entry_and_two_tabs_both_keep_their_words(client, game):
    autosave(client, game, "Begun.")
    first, second, idle = (box_on(client, game) for _ in range(3))
    assert first["writing"] == "Begun."
    client.post(game.get_absolute_url(), first | {"choice": "write", "writing": "Begun. One."})
    assert written(game) == ["Begun. One."]
    client.post(game.get_absolute_url(), second | {"choice": "write", "writing": "Begun. Two."})
    client.post(game.get_absolute_url(), idle | {"choice": "proceed"})
    assert written(game) == ["Begun. One.", "Begun. Two."]
    assert box_on(client, game)["writing"] == ""


def test_writing_that_arrives_late_is_filed_where_it_was_written(client, game):
    post(client, game, "proceed")
    autosave(client, game, "From the train.", turn=0)
    markdown = client.get(f"{game.get_absolute_url()}journal.md").text
    assert markdown.index("From the train.") < markdown.index("The companion’s card")


def test_a_damaged_autosave_keeps_the_words_and_a_long_one_says_why_not(client, game):
    assert autosave(client, game, "Kept.", key="\0" * 99, version="x", turn="9" * 30).status_code == 200
    refused = autosave(client, game, "x" * 10_001)
    assert refused.status_code == 409 and "this has 10,001" in refused.text
    assert written(game) == ["Kept."]


def test_a_long_journal_leads_to_each_day_and_to_ones_own_entries(client):
    game = game_at(position(phase=Dusk(), moves=24, days=2))
    post(client, game, "proceed")
    post(client, game, "write", writing="Mine.")
    whole, own = (page_of(client.get(f"{game.get_absolute_url()}journal/{query}")) for query in ("", "?own"))
    assert texts(whole, ".sl-jumps a") == ["Day 1", "Day 2", "Latest", "Your entries (1)"]
    assert texts(own, ".sl-diary section") == ["Day 2, 8.00 am A new morning Mine."]
    targets = [whole.find(id=link["href"].split("#")[1]) for link in own.select("main a[href*='#']")]
    assert targets[1].parent == targets[2] == targets[3] and targets[3].blockquote.text == "Mine."
