"""Games of The Cold Teapot, stored without going through the table's pages."""

import secrets

from django.test import Client

from casefiles.formats.walkthrough import read_moves
from casefiles.play.starting import start_game
from tests.support.table import Seat, soup, words

# The evidence for the second question is in hand at 3 cards, the first's at 5 and the third's at 7.
TO_THE_PRINT = "draw 1; open A; draw 7; draw 6; draw 9; draw 4"
SHORTEST = f"{TO_THE_PRINT}; compare 9 4; draw 5; draw 3"
ALL_RIGHT = "answer 1 Voss; answer 2 steam; answer 3 the caddy"
PERFECT = f"{SHORTEST}; {ALL_RIGHT}; finish"
SPOILERS = ("voss", "steam", "caddy", "thumbprint", "who took")


def played(draft, walkthrough="", browser=None, **options):
    """The table's seat after these moves, in a browser of its own unless one is named."""
    moves = [move for _, move in read_moves(walkthrough.replace(";", "\n"))]
    table = start_game(draft.published, browser or secrets.token_hex(16), moves=moves, **options)
    return Seat(f"/table/{table.token}/")


def enter(event, team, client=None, **fields):
    client = client or Client()
    return Seat(client.post(f"/events/{event.key}/", {"team": team, **fields}).url, client)


def board(event):
    return Client().get(f"/events/{event.key}/board/")


def spoilers_in(response):
    assert response.status_code == 200
    return [word for word in SPOILERS if word in response.content.decode().lower()]


def texts(response, selector):
    assert response.status_code == 200
    return [words(element) for element in soup(response).select(selector)]


def ranks(response):
    """(place, team, score) for each row of a leaderboard."""
    rows = soup(response).select(".ranks tbody tr")
    return [(words(row.td), next(row.th.stripped_strings), words(row.select_one(".figure"))) for row in rows]
