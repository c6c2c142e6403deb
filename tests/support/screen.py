"""Playing at the table in a real browser, by the controls that a player sees."""

from contextlib import contextmanager

from playwright.sync_api import expect

from casefiles.formats.walkthrough import read_moves
from casefiles.rules.moves import Answer, Ask, Compare, Draw, Finish, Judge, Open, Show


class Screen:
    def __init__(self, page):
        self.page = page

    def start(self, slug, *ticks, players=""):
        self.page.goto(f"/cases/{slug}/")
        self.page.fill("[name=players]", players)
        for name in ticks:
            self.page.check(f"[name={name}]")
        self.page.click("[name=start]")
        return self.connected()

    def join(self, table, name):
        self.page.goto(f"/join/{table.page.locator('#room .room-code').text_content()}/")
        self.page.fill("[name=name]", name)
        self.page.click("[name=join]")
        return self.connected()

    def connected(self, how="socket"):
        expect(self.page.locator("#table")).to_have_attribute("data-connection", how)
        return self

    def tab(self, name):
        if self.page.locator(f".view-bar [data-tab-link={name}]").count():
            self.tab("board")
            return self.page.click(f".view-bar [data-tab-link={name}]")
        return self.page.click(f":is(.tabs, .table-tools) [data-tab-link={name}]")

    @contextmanager
    def changing(self):
        """Waits until what the block sent has been answered and shown."""
        with self.page.expect_response(lambda response: response.request.method == "POST"):
            yield
        self.settled()

    def settled(self):
        self.page.wait_for_selector("#table:not([data-sending])")
        return self

    def press(self, selector):
        with self.changing():
            self.page.locator(selector).locator("visible=true").first.click()

    def take(self, key, name="card"):
        lead = f':is(#leads, #grid) [name={name}][value="{key}"]'
        if self.page.locator("#leads").count():
            self.tab("leads")
        self.press(lead)
        if self.page.locator(f'#pause [name=card][value="{key}"]').count():
            self.press("#pause [name=card]")

    def box(self, question, player=""):
        return self.page.locator(f"#sheet-{player.encode().hex()}-text-{question}")

    def answer(self, question, text, player=""):
        self.tab("questions")
        row = self.page.locator(f"#sheet-{player.encode().hex()}-row-{question}")
        if row.locator("[type=radio][name=text]").count():
            row.locator("label").get_by_text(text, exact=True).click()
            with self.changing():
                return row.locator("form[data-draft] button").first.click()
        self.box(question, player).fill(text)
        with self.changing():
            self.box(question, player).press("Enter")

    def ask(self, word):
        self.tab("leads")
        self.page.fill("#ask-word", word)
        with self.changing():
            self.page.press("#ask-word", "Enter")

    def confront(self, card, person):
        self.tab("leads")
        self.page.click("#confront a")
        self.page.click(f'.people a[href$="to={person}"]')
        self.page.click(f"label[for=exhibit-{card}]")
        self.press("[name=show]")
        if self.page.locator("#pause [name=show]").count():
            self.press("#pause [name=show]")

    def play(self, walkthrough):
        for _, move in read_moves(walkthrough.replace(";", "\n")):
            match move:
                case Draw(card):
                    self.take(card)
                case Open(letter):
                    self.take(letter, "document")
                case Compare(first, second):
                    self.tab("compare")
                    self.page.check(f"#choice-{first} input")
                    self.page.check(f"#choice-{second} input")
                    self.press("#comparing button")
                case Ask(word):
                    self.ask(word)
                case Show(card, person):
                    self.confront(card, person)
                case Answer(question, text, player):
                    self.answer(question, text, player or "")
                case Finish():
                    self.tab("questions")
                    self.page.click(".sheets-end a")
                    self.press("[name=finish]")
                    self.press("[name=skip]")
                case Judge(question, verdict):
                    self.tab("questions")
                    self.press(f"#sheet--row-{question} [value={verdict}]")
        return self
