"""What differs at the table between a case played on screen and one played from a box.

Each mode's own templates are in templates/play/<name>/ and templates/play/parts/<name>/.
Its rules are in casefiles.rules.variants.
"""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from casefiles.rules.case import MAX_CARD_NUMBER, Case, Page, PageKey


class Tab(NamedTuple):
    name: str
    label: Promise | str
    icon: str
    # Its side panel, if it has one.
    template: str = ""
    # The template of a view that takes the place of the stage while the tab is chosen.
    view: str = ""
    # For a panel that is opened from another tab's view, and lies beside it: that tab's name.
    within: str = ""

    @property
    def view_name(self) -> str:
        return self.name if self.view else self.within


BOARD = Tab("board", _("Board"), "layout-dashboard", view="play/board/view.html")
QUESTIONS = Tab("questions", _("Questions"), "clipboard-list", "play/panels/questions.html")
SUSPECTS = Tab("suspects", _("Suspects"), "venetian-mask", view="play/views/suspects.html")
# Opened from the bar, so it has no place among the tabs.
PLAYERS = Tab("players", _("Players"), "users", "play/panels/players.html")
# Likewise, and only in a game from a tester's link.
COMMENTS = Tab("comments", _("Comments"), "message-circle", "play/panels/comments.html")


class Mode:
    """On screen: the app holds the cards."""

    name = "on_screen"
    holds_the_cards = True
    stage_icon = "rectangle-vertical"
    tabs: tuple[Tab, ...] = (
        Tab("leads", _("Leads"), "signpost", "play/on_screen/leads.html"),
        BOARD,
        SUSPECTS,
        Tab("notes", _("Notes"), "notebook-pen", "play/on_screen/notes.html"),
        QUESTIONS,
    )
    inner_tabs: tuple[Tab, ...] = (
        Tab("cards", _("Cards"), "search", "play/on_screen/cards.html", within=BOARD.name),
        Tab("compare", _("Compare"), "columns-2", "play/on_screen/compare.html", within=BOARD.name),
    )

    @property
    def panels(self) -> tuple[Tab, ...]:
        """Whatever `?tab=` can name."""
        return (*self.tabs, *self.inner_tabs, PLAYERS)

    def part(self, template: str) -> str:
        """The name of this mode's own version of a part."""
        return f"{self.name}/{template}"

    def shows(self, page: Page) -> bool:
        return True

    def may_mention_unread(self, key: PageKey) -> bool:
        """Whether a note or a flag can name a page that has not been read."""
        return False


class Boxed(Mode):
    """The cards are on the players' own table, and the app keeps the count."""

    name = "boxed"
    holds_the_cards = False
    stage_icon = "grid-3x3"
    tabs = (
        Tab("cards", _("Cards"), "layers", "play/boxed/cards.html"),
        BOARD,
        SUSPECTS,
        Tab("notes", _("Notes"), "notebook-pen", "play/boxed/notes.html"),
        QUESTIONS,
    )
    inner_tabs = ()

    def shows(self, page: Page) -> bool:
        """A box's pages are on paper, unless its author typed some in."""
        return bool(page.text or page.image)

    def may_mention_unread(self, key: PageKey) -> bool:
        return isinstance(key, int) and key <= MAX_CARD_NUMBER


ON_SCREEN, BOXED = Mode(), Boxed()


def mode_of(case: Case) -> Mode:
    return BOXED if case.boxed else ON_SCREEN
