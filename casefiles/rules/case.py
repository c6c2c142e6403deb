"""A case as the rules see it: immutable, with the look-ups that play needs."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from casefiles.rules.conditions import Condition, conditions_of
from casefiles.rules.names import NameFinder, id_of

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
CARD_KINDS = ("person", "place", "object")
ACTION_KINDS = ("interrogate", "go", "examine", "draw", "open")
KIND_BY_ICON = {"interrogate": "person", "go": "place", "examine": "object"}
DIFFICULTIES = ("easy", "medium", "hard")
MAX_CARD_NUMBER = 99_999
# The formats differ only in how text is read. New drafts have the latest.
FORMATS = (1, 2)
LATEST_FORMAT = FORMATS[-1]

# A case's plain keys, in the order of a file. Files, editions and drafts all go by this list.
DETAILS = (
    "format",
    "slug",
    "title",
    "series",
    "chapter",
    "language",
    "translation_of",
    "author",
    "licence",
    "minutes",
    "age",
    "difficulty",
    "content_note",
    "deck",
)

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


@dataclass(frozen=True, kw_only=True)
class Scene(Page):
    # The questions, counted from 1, that are turned over after it.
    settles: tuple[int, ...] = ()


class Shown(NamedTuple):
    """A card laid before a person (R23)."""

    card: int
    to: int


@dataclass(frozen=True)
class Lock:
    """A lock as its author wrote it. `conditions` gives its parts their meaning."""

    symbols: tuple[tuple[str, int], ...] = ()
    cards: tuple[int, ...] = ()
    links: tuple[str, ...] = ()
    label: str = ""
    any: tuple["Lock", ...] = ()
    word: tuple[str, ...] = ()
    shown: Shown | None = None

    @property
    def symbols_only(self) -> bool:
        return not (self.cards or self.links or self.any or self.word or self.shown)


@dataclass(frozen=True, kw_only=True)
class Card(Page):
    number: int
    title: str = ""
    kind: str = ""
    symbols: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    unlock: Lock | None = None
    shrug: str = ""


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
class Deduction:
    """One step of a question's reasoning, and what it rests on."""

    text: str = ""
    cards: tuple[int, ...] = ()
    documents: tuple[str, ...] = ()
    links: tuple[str, ...] = ()


@dataclass(frozen=True)
class Examples:
    right: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()


@dataclass(frozen=True)
class Question:
    text: str
    answer: str = ""
    accept: tuple[tuple[str, ...], ...] = ()
    reject: tuple[str, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    points: tuple[int, ...] = ()
    hints: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    examples: Examples = Examples()
    reasoning: tuple[Deduction, ...] = ()

    @cached_property
    def proofs(self) -> tuple[Evidence, ...]:
        """Its `evidence`, or else all that its reasoning names (R20). Any one of them is enough."""
        named = Evidence(
            tuple(dict.fromkeys(number for step in self.reasoning for number in step.cards)),
            tuple(dict.fromkeys(letter for step in self.reasoning for letter in step.documents)),
            tuple(dict.fromkeys(link for step in self.reasoning for link in step.links)),
        )
        return self.evidence or (() if named == Evidence() else (named,))


@dataclass(frozen=True)
class Person:
    name: str
    role: str = ""
    aliases: tuple[str, ...] = ()
    card: int | None = None

    @property
    def id(self) -> str:
        return id_of(self.name)


@dataclass(frozen=True)
class Symbol:
    """How a symbol looks: a Lucide icon, or a picture."""

    name: str
    icon: str = ""
    image: str = ""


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
    format: int = 1
    age: int | None = None
    difficulty: str = ""
    content_note: str = ""
    cast: tuple[Person, ...] = ()
    # In order of name.
    symbols: tuple[Symbol, ...] = ()
    # Those that follow `solution`, which is the first.
    scenes: tuple[Scene, ...] = ()
    only_one: tuple[tuple[int, ...], ...] = ()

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
    def person(self) -> dict[str, Person]:
        return {person.id: person for person in self.cast}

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
    def conditions(self) -> dict[int, tuple[Condition, ...]]:
        """For each locked card, all that must hold."""
        return {number: conditions_of(lock, number) for number, lock in self.locks.items()}

    @cached_property
    def rivals(self) -> dict[int, tuple[int, ...]]:
        """For each card of an `only_one` group, the others (R24)."""
        return {
            number: tuple(other for other in group if other != number)
            for group in self.only_one
            for number in group
        }

    @cached_property
    def offers_asking(self) -> bool:
        return any(lock.word for lock in self.locks.values())

    @cached_property
    def offers_confronting(self) -> bool:
        return any(lock.shown for lock in self.locks.values())

    @cached_property
    def symbol(self) -> dict[str, Symbol]:
        return {symbol.name: symbol for symbol in self.symbols}

    @cached_property
    def name_finder(self) -> NameFinder:
        return NameFinder((name, one.id) for one in self.cast for name in (one.name, *one.aliases))

    @cached_property
    def passages(self) -> dict[PageKey, dict[str, list[str]]]:
        """For each page that can be held, what it says of whom. Its leads, which can hide, don't count."""
        find = self.name_finder.passages
        return {
            INTRODUCTION: find(self.introduction.text, self.introduction.alt),
            **{one.letter: find(one.text, one.title, one.alt) for one in self.documents},
            **{one.number: find(one.text, one.title, one.alt) for one in self.cards},
        }

    @cached_property
    def picture_names(self) -> frozenset[str]:
        pages = (self.cover, self.introduction, *self.documents, *self.cards, self.solution, *self.scenes)
        return frozenset({page.image for page in pages} | {one.image for one in self.symbols}) - {""}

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
