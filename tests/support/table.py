"""A seat that plays through the web table with plain forms, as a browser without scripts would."""

from bs4 import BeautifulSoup
from django.test import Client

from casefiles.formats.walkthrough import read_moves
from casefiles.play.access import ticket_for
from casefiles.play.models import Game
from casefiles.play.snapshot import load
from casefiles.rules.moves import Answer, Ask, Compare, Draw, Finish, Hint, Judge, Open, Show
from casefiles.rules.scoring import current_box


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def words(element):
    return " ".join(element.get_text(" ").split())


class Seat:
    def __init__(self, url, client=None):
        self.url = url
        self.client = client or Client()
        self.token = url.strip("/").rpartition("/")[2]
        self.game_id = ticket_for(self.token).game_id

    @classmethod
    def start(cls, slug, client=None, **fields):
        client = client or Client()
        return cls(client.post(f"/cases/{slug}/", {"start": "1", **fields}).url, client)

    def join(self, name):
        """A phone that joins this table."""
        client = Client()
        return Seat(client.post("/join/", {"code": self.game.room_code, "name": name}).url, client)

    @property
    def game(self):
        return Game.objects.get(pk=self.game_id)

    @property
    def state(self):
        return load(self.game_id).state

    def get(self, path="", **headers):
        return self.client.get(self.url + path, headers=headers)

    def page(self, path=""):
        return soup(self.get(path))

    def post(self, action, **fields):
        """The page that a plain POST leads to."""
        response = self.client.post(f"{self.url}{action}/", fields, follow=True)
        assert response.status_code == 200
        return soup(response)

    def htmx(self, action, version="", **fields):
        headers = {"HX-Request": "true", "X-Version": str(version)}
        return self.client.post(f"{self.url}{action}/", fields, headers=headers)

    def draw(self, *cards):
        """Draw, agreeing to every pause."""
        for card in cards:
            self.htmx("take", self.game.version, card=card)
            if self.game.screen.get("paused_on") == card:
                box = self.page().select_one("#pause [name=confirm]")["value"]
                self.htmx("take", self.game.version, card=card, confirm=box)

    def answer(self, question, text, player=""):
        seen = self.state.response(player or None, question).text
        return self.htmx("answer", question=question, text=text, seen=seen, player=player)

    def finish(self):
        """Break the seal, and skip the telling."""
        self.htmx("finish", self.game.version, sure="1")
        return self.post("tell", skip="1")

    def play(self, walkthrough):
        for _, move in read_moves(walkthrough.replace(";", "\n")):
            match move:
                case Draw(card):
                    self.draw(card)
                case Open(letter):
                    self.htmx("take", document=letter)
                case Compare(first, second):
                    self.htmx("compare", pair=[first, second])
                case Ask(text):
                    self.htmx("ask", word=text)
                case Show(card, to):
                    box = current_box(load(self.game_id).case, self.state)
                    self.htmx("confront/show", exhibit=card, to=to, confirm=box)
                case Answer(question, text, player):
                    self.answer(question, text, player or "")
                case Hint(question):
                    self.htmx("hint", question=question, level=self.state.hints.get(question, 0) + 1)
                case Finish():
                    self.finish()
                case Judge(question, verdict, player):
                    self.htmx("judge", question=question, verdict=verdict, player=player or "")
        return self


def notice(page):
    return words(page.select_one("#notice"))


def drawable(page):
    return sorted({int(button["value"]) for button in page.select("button[name=card]:not([disabled])")})
