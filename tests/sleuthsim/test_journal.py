import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from casefiles.frame import limits
from casefiles.sleuthsim import playing
from tests.sleuthsim.sitting import WINNING_WORD, page_of, play_sensibly, post, snapshot, state_of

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
