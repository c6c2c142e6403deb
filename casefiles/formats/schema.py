"""The shape of a case file: keys and types. Whether the case is complete and sound is the checker's job."""

import unicodedata
from difflib import get_close_matches
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from casefiles.formats import limits
from casefiles.rules import case as rules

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
        return rules.Action(self.kinds[0], getattr(self, self.kinds[0]), self.label, self.at)


class StillPage(Shape):
    text: Text = ""
    image: Annotated[Name, AfterValidator(_composed)] = ""
    alt: Text = ""

    def page_fields(self) -> dict[str, Any]:
        return {"text": self.text, "image": self.image.replace("\\", "/").removeprefix("./"), "alt": self.alt}


class Page(StillPage):
    actions: list[Action] = []

    def page_fields(self) -> dict[str, Any]:
        return {**super().page_fields(), "actions": tuple(action.build() for action in self.actions)}


class Document(Page):
    letter: Letter
    title: Name = ""

    def build(self) -> rules.Document:
        return rules.Document(letter=self.letter, title=self.title, **self.page_fields())


class Lock(Shape):
    symbols: dict[Identifier, Count] = {}
    cards: Annotated[list[Number], Listed] = []
    links: Annotated[list[Identifier], Listed] = []
    label: Label = ""

    @model_validator(mode="after")
    def _has_condition(self) -> Self:
        if not (self.symbols or self.cards or self.links):
            raise ValueError("a lock needs symbols, cards or links")
        return self

    def build(self) -> rules.Lock:
        return rules.Lock(
            tuple(sorted(self.symbols.items())), tuple(self.cards), tuple(self.links), self.label
        )


class Card(Page):
    number: Number
    title: Name = ""
    kind: Kind | None = None
    symbols: Annotated[list[Identifier], Listed] = []
    marks: Annotated[list[Colour], Listed] = []
    unlock: Lock | None = None

    def build(self) -> rules.Card:
        return rules.Card(
            number=self.number,
            title=self.title,
            kind=self.kind or "",
            symbols=tuple(self.symbols),
            marks=tuple(self.marks),
            unlock=self.unlock.build() if self.unlock else None,
            **self.page_fields(),
        )


class Link(Shape):
    id: Identifier
    colour: Colour
    cards: tuple[Number, Number]
    conclusion: Text = ""

    def build(self) -> rules.Link:
        return rules.Link(self.id, self.colour, self.cards, self.conclusion)


class Evidence(Shape):
    cards: Annotated[list[Number], Listed] = []
    documents: Annotated[list[Letter], Listed] = []
    links: Annotated[list[Identifier], Listed] = []


class Question(Shape):
    text: Text = ""
    answer: Text = ""
    accept: Annotated[list[list[Label]], BeforeValidator(_accept_lines)] = []
    reject: Annotated[list[Label], Listed] = []
    evidence: Annotated[list[Evidence], Listed] = []
    points: Annotated[list[Number], Listed] = []
    hints: Annotated[list[Text], Listed] = []

    def build(self) -> rules.Question:
        return rules.Question(
            text=self.text,
            answer=self.answer,
            accept=tuple(tuple(line) for line in self.accept if line),
            reject=tuple(self.reject),
            evidence=tuple(
                rules.Evidence(tuple(one.cards), tuple(one.documents), tuple(one.links))
                for one in self.evidence
                if one.cards or one.documents or one.links
            ),
            points=tuple(self.points),
            hints=tuple(self.hints),
        )


class Threshold(Shape):
    up_to: Number | None = None
    points: Number


class Rating(Shape):
    minimum: Number = Field(alias="from")
    text: Text


class Case(Shape):
    format: Annotated[Literal["1"], BeforeValidator(str)]
    slug: Slug
    title: Annotated[Name, Field(min_length=1)]
    series: Name = ""
    chapter: Number | None = None
    language: Language = "en"
    translation_of: Slug | None = None
    author: Name = ""
    licence: Name = ""
    minutes: Number | None = None
    cover: Annotated[StillPage, BeforeValidator(_page)] = StillPage()
    introduction: Annotated[Page, BeforeValidator(_page)] = Page()
    thresholds: list[Threshold] = Field([], max_length=limits.MAX_THRESHOLDS)
    documents: list[Document] = []
    cards: list[Card] = Field([], max_length=limits.MAX_CARDS)
    deck: Annotated[int, Field(ge=1, le=limits.MAX_CARDS)] | None = None
    links: list[Link] = Field([], max_length=limits.MAX_CARDS)
    questions: list[Question] = Field([], max_length=limits.MAX_QUESTIONS)
    solution: Annotated[StillPage, BeforeValidator(_page)] = StillPage()
    ratings: list[Rating] = []

    def build(self) -> rules.Case:
        questions = tuple(question.build() for question in self.questions)
        return rules.Case(
            slug=self.slug,
            title=self.title,
            series=self.series,
            chapter=self.chapter,
            language=self.language,
            translation_of=self.translation_of or "",
            author=self.author,
            licence=self.licence,
            minutes=self.minutes,
            cover=rules.Page(**self.cover.page_fields()),
            introduction=rules.Page(**self.introduction.page_fields()),
            thresholds=tuple(rules.Threshold(one.up_to, one.points) for one in self.thresholds)
            or rules.DEFAULT_THRESHOLDS,
            documents=tuple(document.build() for document in self.documents),
            cards=tuple(card.build() for card in self.cards),
            deck=self.deck,
            links=tuple(link.build() for link in self.links),
            questions=questions or (rules.DEFAULT_BOX_QUESTIONS if self.deck else ()),
            solution=rules.Page(**self.solution.page_fields()),
            ratings=tuple(rules.Rating(rating.minimum, rating.text) for rating in self.ratings),
        )


SHAPE_UNDER: dict[str, type[Shape]] = {
    "cover": StillPage,
    "introduction": Page,
    "solution": StillPage,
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
