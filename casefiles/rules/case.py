"""A case as the rules see it: immutable, with the look-ups that play needs."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
CARD_KINDS = ("person", "place", "object")
ACTION_KINDS = ("interrogate", "go", "examine", "draw", "open")
KIND_BY_ICON = {"interrogate": "person", "go": "place", "examine": "object"}
MAX_CARD_NUMBER = 99_999

# Names a page: a card's number, a document's letter, or one of the three words below.
PageKey = int | str
COVER, INTRODUCTION, SOLUTION = "cover", "introduction", "solution"


@dataclass(frozen=True)
class Action:
    kind: str
    target: PageKey
    label: str = ""
    at: tuple[float, float] | None = None


@dataclass(frozen=True, kw_only=True)
class Page:
    text: str = ""
    image: str = ""
    alt: str = ""
    actions: tuple[Action, ...] = ()


@dataclass(frozen=True)
class Lock:
    symbols: tuple[tuple[str, int], ...] = ()
    cards: tuple[int, ...] = ()
    links: tuple[str, ...] = ()
    label: str = ""

    @property
    def symbols_only(self) -> bool:
        return not self.cards and not self.links


@dataclass(frozen=True, kw_only=True)
class Card(Page):
    number: int
    title: str = ""
    kind: str = ""
    symbols: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    unlock: Lock | None = None


@dataclass(frozen=True, kw_only=True)
class Document(Page):
    letter: str
    title: str = ""


@dataclass(frozen=True)
class Link:
    id: str
    colour: str
    cards: tuple[int, int]
    conclusion: str = ""


@dataclass(frozen=True)
class Evidence:
    cards: tuple[int, ...] = ()
    documents: tuple[str, ...] = ()
    links: tuple[str, ...] = ()


@dataclass(frozen=True)
class Question:
    text: str
    answer: str = ""
    accept: tuple[tuple[str, ...], ...] = ()
    reject: tuple[str, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    points: tuple[int, ...] = ()
    hints: tuple[str, ...] = ()


@dataclass(frozen=True)
class Threshold:
    up_to: int | None
    points: int


@dataclass(frozen=True)
class Rating:
    minimum: int
    text: str


DEFAULT_THRESHOLDS = (Threshold(30, 5), Threshold(45, 4), Threshold(None, 3))
DEFAULT_BOX_QUESTIONS = tuple(Question(f"Question {number}") for number in range(1, 6))


@dataclass(frozen=True, kw_only=True)
class Case:
    slug: str
    title: str
    series: str = ""
    chapter: int | None = None
    language: str = "en"
    translation_of: str = ""
    author: str = ""
    licence: str = ""
    minutes: int | None = None
    cover: Page = field(default_factory=Page)
    introduction: Page = field(default_factory=Page)
    thresholds: tuple[Threshold, ...] = DEFAULT_THRESHOLDS
    documents: tuple[Document, ...] = ()
    cards: tuple[Card, ...] = ()
    deck: int | None = None
    links: tuple[Link, ...] = ()
    questions: tuple[Question, ...] = ()
    solution: Page = field(default_factory=Page)
    ratings: tuple[Rating, ...] = ()

    @property
    def boxed(self) -> bool:
        """The cards are on the players' own table; we know only how many there are."""
        return self.deck is not None

    @property
    def size(self) -> int:
        return len(self.cards) if self.deck is None else self.deck

    @cached_property
    def card(self) -> dict[int, Card]:
        return {card.number: card for card in self.cards}

    @cached_property
    def document(self) -> dict[str, Document]:
        return {document.letter: document for document in self.documents}

    @cached_property
    def link(self) -> dict[str, Link]:
        return {link.id: link for link in self.links}

    @cached_property
    def pages(self) -> dict[PageKey, Page]:
        pages: dict[PageKey, Page] = {COVER: self.cover, INTRODUCTION: self.introduction}
        pages.update(self.document.items())
        pages.update(self.card.items())
        pages[SOLUTION] = self.solution
        return pages

    @cached_property
    def pointers(self) -> dict[PageKey, tuple[PageKey, ...]]:
        """For each target of an action, the pages that carry such an action."""
        sources: dict[PageKey, dict[PageKey, None]] = defaultdict(dict)
        for key, page in self.pages.items():
            for action in page.actions:
                sources[action.target][key] = None
        return {target: tuple(keys) for target, keys in sources.items()}

    @cached_property
    def locks(self) -> dict[int, Lock]:
        return {card.number: card.unlock for card in self.cards if card.unlock}

    @cached_property
    def carriers(self) -> dict[str, tuple[int, ...]]:
        """For each symbol, the cards that show it, once for each time they do."""
        numbers = defaultdict(list)
        for card in self.cards:
            for symbol in card.symbols:
                numbers[symbol].append(card.number)
        return {symbol: tuple(cards) for symbol, cards in numbers.items()}

    @cached_property
    def kinds(self) -> dict[int, str]:
        """Person, place or object: as the author says, or as the first icon leading there suggests."""
        suggested: dict[PageKey, str] = {}
        for page in self.pages.values():
            for action in page.actions:
                if action.kind in KIND_BY_ICON:
                    suggested.setdefault(action.target, KIND_BY_ICON[action.kind])
        return {card.number: card.kind or suggested.get(card.number, "object") for card in self.cards}

    def links_between(self, first: int, second: int) -> tuple[Link, ...]:
        return tuple(link for link in self.links if set(link.cards) == {first, second})
