"""A player at the test client, with scripts off."""

from bs4 import BeautifulSoup

from casefiles.sleuthsim import playing
from casefiles.sleuthsim.models import Game
from casefiles.sleuthsim.rules import saves
from casefiles.sleuthsim.rules.policies import sensible
from casefiles.sleuthsim.rules.view import see

# The sensible player solves this word's one-day case.
WINNING_WORD = "teapot"


def page_of(response):
    return BeautifulSoup(response.content, "html.parser")


def state_of(game):
    game.refresh_from_db()
    return saves.load_state(game.state)


def snapshot(game):
    return Game.objects.values().get(pk=game.pk), game.entries.count()


def post(client, game, choice, **fields):
    game.refresh_from_db()
    return client.post(game.get_absolute_url(), {"turn": game.turn, "choice": choice} | fields)


def game_at(state, **options):
    game = playing.start_game("browser", word="teapot", **options)
    game.state, game.scene = saves.dump_state(state), 1
    game.turn = 1
    game.save()
    return game


def play_sensibly(game, until=lambda state: False):
    while not until(state := state_of(game)) and not game.outcome:
        playing.choose(game.address, game.turn, sensible(see(state), None).code)
    return game


def choices_on(page):
    """Every choice that the page's buttons can send."""
    values = {button["value"] for button in page.select("button[name=choice]")}
    shown = [radio["value"] for radio in page.select("input[name=shown]")]
    people = {value for value in values if value.startswith("present:")}
    presentations = {f"{person}:{card}" for person in people for card in shown}
    return values - people - {"write", "lessons-on", "lessons-off"} | presentations


def page_at(client, state, **options):
    return page_of(client.get(game_at(state, **options).get_absolute_url()))


def texts(page, selector):
    return [" ".join(element.text.split()) for element in page.select(selector)]
