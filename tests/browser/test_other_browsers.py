import pytest

from tests.support.other_browsers import Player, firefox, webkit
from tests.support.remote import RemoteTable, visitor

pytestmark = pytest.mark.other_browsers


def play_a_short_game(browser, url):
    player = Player(browser)
    with visitor(url) as client:
        other_screen = RemoteTable.start(client)
        browser.visit(url + other_screen.path)
        player.on("#table[data-connection=socket]")
        player.press("#stage [name=card][value='1']")
        player.reads("#stage h2", "The hall")
        other_screen.do("take", card=2)
        player.reads("#stage h2", "Edith Ash")
        player.press(".tabs [data-tab-link=notes]")
        player.type("#note-text", "Look at his cuffs")
        player.on("#composer.saved")
        assert "Look at his cuffs" in other_screen.get().text
    player.press(".tabs [data-tab-link=questions]")
    player.type("#sheet--text-1", "Voss")
    player.on("#sheet--form-1.unsaved")
    browser.visit(f"{url}{other_screen.path}?tab=questions")
    player.reads("#sheet--text-1", "Voss")
    player.press("#sheet--form-1 button")
    player.on("#sheet--form-1.saved")
    player.press(".sheets-end a")
    player.press("[name=finish]")
    player.press("[name=skip]")
    player.reads(".score b", "5")


@pytest.mark.parametrize("open_browser", [firefox, webkit])
def test_a_short_game(open_browser, server, tmp_path):
    with open_browser(tmp_path) as browser:
        play_a_short_game(browser, server.url)
