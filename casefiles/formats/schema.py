"""The shape of a case file: keys and types. Whether the case is complete and sound is the checker's job."""

import unicodedata
from difflib import get_close_matches
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from casefiles.formats import limits
from casefiles.rules import case as rules
from casefiles.rules import stored

MAX_CAST = 200
SPELLINGS = {"color": "colour", "license": "licence"}


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _lowered(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _page(value: Any) -> Any:
    return {"text": value} if isinstance(value, str) else value


def _accept_lines(value: Any) -> Any:
    items = _listed(value)
    if any(isinstance(item, list | tuple) for item in items):
        return [_listed(item) for item in items]
    return [items] if items else []


def _look(value: Any) -> Any:
    return {"icon": value} if isinstance(value, str) else {} if value is None else value


def _has_letters(text: str) -> str:
    if not any(map(str.isalnum, text)):
        raise ValueError("it needs a letter or a digit")
    return text


def _storable(text: str) -> str:
    if "\0" in text:
        raise ValueError("it holds a NUL character")
    return text.strip()


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _language(code: str) -> str:
    language, hyphen, region = code.partition("-")
    return language.lower() + hyphen + region


Text = Annotated[str, Field(max_length=limits.MAX_TEXT), AfterValidator(_storable)]
Label = Annotated[str, Field(max_length=limits.MAX_LABEL), AfterValidator(_storable)]
Name = Annotated[str, Field(max_length=limits.MAX_NAME), AfterValidator(_storable)]
# Names that must be equal wherever they are used, however their accents were typed.
Identifier = Annotated[
    str, Field(min_length=1, max_length=limits.MAX_NAME), AfterValidator(_storable), AfterValidator(_composed)
]
Slug = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$", max_length=100)]
Language = Annotated[
    str, Field(pattern=r"^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}$"), AfterValidator(_language)
]
Number = Annotated[int, Field(ge=0, le=limits.MAX_NUMBER)]
Count = Annotated[int, Field(ge=1, le=limits.MAX_NUMBER)]
Letter = Annotated[str, Field(pattern=r"^[A-Za-z]$"), AfterValidator(str.upper)]
Percent = Annotated[float, Field(ge=0, le=100)]
Colour = Annotated[Literal["red", "orange", "yellow", "green", "blue", "purple"], BeforeValidator(_lowered)]
Kind = Annotated[Literal["person", "place", "object"], BeforeValidator(_lowered)]
Difficulty = Annotated[Literal["easy", "medium", "hard"], BeforeValidator(_lowered)]
Image = Annotated[Name, AfterValidator(_composed)]
Icon = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60), BeforeValidator(_lowered)]
# A text that is matched word by word.
Words = Annotated[Name, AfterValidator(_has_letters)]
Listed = BeforeValidator(_listed)


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid")
    known_keys: ClassVar[set[str]]

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        cls.known_keys = {info.alias or name for name, info in cls.model_fields.items()}

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        """Accept the other spellings, and let a known key with no value mean its default."""
        if not isinstance(data, dict):
            return data
        spelled = {_spelling(key, data, cls.known_keys): value for key, value in data.items()}
        return {
            key: value for key, value in spelled.items() if value is not None or key not in cls.known_keys
        }

    def as_data(self) -> dict[str, Any]:
        return self.model_dump(by_alias=True, exclude_none=True)


def _spelling(key: str, data: dict[str, Any], known: set[str]) -> str:
    ours = SPELLINGS.get(key, key)
    return ours if ours in known and ours not in data else key


class Action(Shape):
    label: Label = ""
    interrogate: Number | None = None
    go: Number | None = None
    examine: Number | None = None
    draw: Number | None = None
    open: Letter | None = None
    at: tuple[Percent, Percent] | None = None

    @property
    def kinds(self) -> list[str]:
        return [kind for kind in rules.ACTION_KINDS if getattr(self, kind) is not None]

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if len(self.kinds) != 1:
            raise ValueError("an action needs exactly one of interrogate, go, examine, draw or open")
        return self

    def build(self) -> rules.Action:
        return stored.action(self.as_data())


class StillPage(Shape):
    text: Text = ""
    image: Image = ""
    alt: Text = ""

    def page_fields(self) -> dict[str, Any]:
        return stored.page_fields(self.as_data())


class Page(StillPage):
    actions: list[Action] = []


class Scene(StillPage):
    settles: Annotated[list[Count], Listed] = []


class Solution(StillPage):
    scenes: Annotated[list[Annotated[Scene, BeforeValidator(_page)]], Listed] = []


class Document(Page):
    letter: Letter
    title: Name = ""

    def build(self) -> rules.Document:
        return stored.document(self.as_data())


class Alternative(Shape):
    symbols: dict[Identifier, Count] = {}
    cards: Annotated[list[Number], Listed] = []
    links: Annotated[list[Identifier], Listed] = []

    @model_validator(mode="after")
    def _has_condition(self) -> Self:
        if not (self.symbols or self.cards or self.links):
            raise ValueError("an alternative needs symbols, cards or links")
        return self


class Shown(Shape):
    card: Number
    to: Number


class Lock(Alternative):
    label: Label = ""
    any: Annotated[list[Alternative], Listed] = []
    word: Annotated[list[Words], Listed] = []
    shown: Shown | None = None

    @model_validator(mode="after")
    def _has_condition(self) -> Self:
        if not (self.symbols or self.cards or self.links or self.any or self.word or self.shown):
            raise ValueError("a lock needs symbols, cards or links, or else any, word or shown")
        return self

    def build(self) -> rules.Lock:
        return stored.lock(self.as_data())


class Card(Page):
    number: Number
    title: Name = ""
    kind: Kind | None = None
    symbols: Annotated[list[Identifier], Listed] = []
    marks: Annotated[list[Colour], Listed] = []
    unlock: Lock | None = None
    shrug: Text = ""

    def build(self) -> rules.Card:
        return stored.card(self.as_data())


class Link(Shape):
    id: Identifier
    colour: Colour
    cards: tuple[Number, Number]
    conclusion: Text = ""

    def build(self) -> rules.Link:
        return stored.link(self.as_data())


class Evidence(Shape):
    cards: Annotated[list[Number], Listed] = []
    documents: Annotated[list[Letter], Listed] = []
    links: Annotated[list[Identifier], Listed] = []


class Deduction(Evidence):
    text: Text = ""


class Examples(Shape):
    right: Annotated[list[Text], Listed] = []
    wrong: Annotated[list[Text], Listed] = []


class Question(Shape):
    text: Text = ""
    answer: Text = ""
    accept: Annotated[list[list[Label]], BeforeValidator(_accept_lines)] = []
    reject: Annotated[list[Label], Listed] = []
    evidence: Annotated[list[Evidence], Listed] = []
    points: Annotated[list[Number], Listed] = []
    hints: Annotated[list[Text], Listed] = []
    options: Annotated[list[Label], Listed] = []
    examples: Examples = Examples()
    reasoning: Annotated[list[Annotated[Deduction, BeforeValidator(_page)]], Listed] = []

    def build(self) -> rules.Question:
        return stored.question(self.as_data())


class Person(Shape):
    name: Words
    role: Name = ""
    aliases: Annotated[list[Words], Listed] = []
    card: Number | None = None


class Symbol(Shape):
    icon: Icon | None = None
    image: Image = ""

    @model_validator(mode="after")
    def _one_look(self) -> Self:
        if self.icon and self.image:
            raise ValueError("a symbol has an icon or an image, not both")
        return self


class Threshold(Shape):
    up_to: Number | None = None
    points: Number


class Rating(Shape):
    minimum: Number = Field(alias="from")
    text: Text


class Case(Shape):
    format: Annotated[Literal["1", "2"], BeforeValidator(str)]
    slug: Slug
    title: Annotated[Name, Field(min_length=1)]
    series: Name = ""
    chapter: Number | None = None
    language: Language = "en"
    translation_of: Slug | None = None
    author: Name = ""
    licence: Name = ""
    minutes: Number | None = None
    age: Annotated[int, Field(ge=0, le=99)] | None = None
    difficulty: Difficulty | None = None
    content_note: Label = ""
    cover: Annotated[StillPage, BeforeValidator(_page)] = StillPage()
    introduction: Annotated[Page, BeforeValidator(_page)] = Page()
    thresholds: list[Threshold] = Field([], max_length=limits.MAX_THRESHOLDS)
    cast: list[Person] = Field([], max_length=MAX_CAST)
    symbols: dict[Identifier, Annotated[Symbol, BeforeValidator(_look)]] = {}
    documents: list[Document] = []
    cards: list[Card] = Field([], max_length=limits.MAX_CARDS)
    only_one: Annotated[list[list[Number]], BeforeValidator(_accept_lines)] = []
    deck: Annotated[int, Field(ge=1, le=limits.MAX_CARDS)] | None = None
    links: list[Link] = Field([], max_length=limits.MAX_CARDS)
    questions: list[Question] = Field([], max_length=limits.MAX_QUESTIONS)
    solution: Annotated[Solution, BeforeValidator(_page)] = Solution()
    ratings: list[Rating] = []

    def build(self) -> rules.Case:
        return stored.case_from_stored(self.as_data() | {"format": int(self.format)})


SHAPE_UNDER: dict[str, type[Shape]] = {
    "cover": StillPage,
    "introduction": Page,
    "solution": Solution,
    "scenes": Scene,
    "cast": Person,
    "symbols": Symbol,
    "any": Alternative,
    "shown": Shown,
    "reasoning": Deduction,
    "examples": Examples,
    "thresholds": Threshold,
    "documents": Document,
    "cards": Card,
    "actions": Action,
    "unlock": Lock,
    "links": Link,
    "questions": Question,
    "evidence": Evidence,
    "ratings": Rating,
}


def nearest_key(key: str, under: str | None) -> tuple[str | None, list[str]]:
    """The known key most like `key`, if any is, and all the keys known in that place."""
    known = sorted(SHAPE_UNDER.get(under or "", Case).known_keys)
    return next(iter(get_close_matches(key.lower(), known, n=1)), None), known
