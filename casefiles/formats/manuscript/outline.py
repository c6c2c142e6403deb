"""What a manuscript says, page by page, whichever form it came in."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from casefiles.formats.problems import FileError
from casefiles.rules.case import ACTION_KINDS, INTRODUCTION, SOLUTION, PageKey

# A word joiner, which shows nothing, keeps a line of text from reading as a lead or a question.
INERT = "\u2060"
QUESTIONS = "questions"
OWN_HEADINGS = {
    **dict.fromkeys(("introduction", "einleitung", "einführung"), INTRODUCTION),
    **dict.fromkeys(("questions", "fragen"), QUESTIONS),
    **dict.fromkeys(("solution", "lösung", "auflösung"), SOLUTION),
}
SCENE = re.compile(r"solution\W+scene (\d{1,3})", re.IGNORECASE)
DOCUMENT = re.compile(r"do[ck]ument\s([a-z])(?:\s*[:.)]|\s+[-–—]|$)\s*(.*)", re.IGNORECASE)
CARD = re.compile(
    r"(?:card (\d{1,9})(?:\s*[:.)]|\s+[-–—]|$)|(\d{1,9})(?:[.)](?!\d)|$))\s*(.*)", re.IGNORECASE
)

LEADS = re.compile(r"(?:[-*•]\s+|\d+\.\s+)?\[\[(.*)\]\]\.?")
KIND = re.compile(rf"({'|'.join(ACTION_KINDS)})\s*:(.*)", re.IGNORECASE)
# Word processors turn the typed arrows into these, Word's own being a letter of Wingdings.
ARROW = re.compile(r"(?:--?|[–—])>|[→⟶➔➝➞\uf0e0\uf0e8]")
QUESTION = re.compile(r"(?:\d+\.\s+|-\s+)?(?:Q|Question|F|Frage) ?\d*\s*:\s*", re.IGNORECASE)
ANSWER = re.compile(r"(?:\d+\.\s+|-\s+)?(?:A|Answer|R|Réponse|Antwort) ?\d*\s*:\s*", re.IGNORECASE)
NAMED_PICTURE = re.compile(r"!\[(.*)\]\((?:<(.+)>|(.+?))(?: \"[^\"]*\")?\)")


class Heading(NamedTuple):
    text: str


class Line(NamedTuple):
    """Empty between paragraphs."""

    marked: str
    plain: str


class Illustration(NamedTuple):
    # A file's name, or the key of an embedded picture. Empty for the stand-in of a picture in the draft.
    source: str
    alt: str


Item = Heading | Line | Illustration
BREAK = Line("", "")


class Lead(NamedTuple):
    kind: str
    wording: str
    target: str

    def __str__(self) -> str:
        return f"[[{self.kind.capitalize()}: {self.wording} -> {self.target}]]"


class Asked(NamedTuple):
    question: str
    answer: str


@dataclass
class Section:
    heading: str
    # None for a card without a number. A scene has its `scene_key`.
    key: PageKey | None = None
    title: str = ""
    lines: list[Line] = field(default_factory=list)
    leads: list[Lead] = field(default_factory=list)
    picture: Illustration | None = None

    @property
    def is_scene(self) -> bool:
        return str(self.key).startswith("scene ")

    @property
    def is_card_or_document(self) -> bool:
        return not (self.is_scene or self.key in OWN_HEADINGS.values())

    @property
    def text(self) -> str:
        return "\n".join(line.marked.rstrip(" \t") for line in self.lines).strip()


@dataclass
class Manuscript:
    # Its heading is the case's title, and what stands under it is the cover.
    front: Section
    sections: list[Section] = field(default_factory=list)
    embedded: dict[str, bytes] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        return self.front.heading


def scene_key(number: int) -> str:
    """The solution is scene 1, and has a key of its own."""
    return f"scene {number}"


def one_line(text: str) -> str:
    return re.sub(r"[ \t\r\n]+", " ", text).strip()


def outline_of(items: Iterable[Item], notes: list[str]) -> Manuscript:
    sections = [Section("")]
    for item in map(_composed, items):
        if isinstance(item, Heading):
            sections.append(section_under(one_line(item.text)))
        else:
            _add(sections[-1], item, notes)
    if len(sections) == 1:
        raise FileError(
            "the manuscript has no heading. Give its title and each page's a heading style, or # in Markdown"
        )
    above, front, *pages = sections
    if front.key == INTRODUCTION and all(page.key != INTRODUCTION for page in pages):
        raise FileError("the manuscript starts with its introduction. Put the title above it, as a heading")
    if above.text or above.picture or above.leads:
        notes.append(f"What stands above the title is not read: “{one_line(above.text)[:80]}”.")
    return Manuscript(front, pages, notes=notes)


def _composed(item: Item) -> Item:
    """A Mac may save an accent apart from its letter."""
    if isinstance(item, Illustration):
        return item
    return type(item)(*(unicodedata.normalize("NFC", text) for text in item))


def section_under(heading: str) -> Section:
    spaced = " ".join(heading.split())
    if own := OWN_HEADINGS.get(spaced.casefold().rstrip(":. ")):
        return Section(heading, own)
    if scene := SCENE.fullmatch(spaced):
        return Section(heading, scene_key(int(scene[1])))
    if document := DOCUMENT.fullmatch(heading):
        return Section(heading, document[1].upper(), document[2])
    if card := CARD.fullmatch(heading):
        return Section(heading, int(card[1] or card[2]), card[3])
    return Section(heading, None, heading)


def _add(section: Section, item: Line | Illustration, notes: list[str]) -> None:
    if isinstance(item, Line) and (named := NAMED_PICTURE.fullmatch(item.plain.strip())):
        item = Illustration(named[2] or named[3], named[1])
    if isinstance(item, Illustration):
        if section.picture:
            notes.append(f"“{section.heading}” has several pictures. A page holds one, so the first is used.")
        section.picture = section.picture or item._replace(alt=one_line(item.alt))
    elif leads := LEADS.fullmatch(item.plain.strip()):
        section.leads += map(_lead, re.split(r"\]\]\s*\[\[", leads[1]))
    elif item.marked.strip():
        if "[[" in item.plain or "]]" in item.plain:
            notes.append(
                f"Under “{section.heading}”, “{item.plain.strip()[:80]}” is kept as text. "
                "A lead stands on a line of its own, between [[ and ]]."
            )
        section.lines.append(item)
    elif section.lines[-1:] != [BREAK]:
        section.lines.append(BREAK)


def _lead(inside: str) -> Lead:
    kind = KIND.fullmatch(inside.strip())
    rest = kind[2] if kind else inside
    arrows = list(ARROW.finditer(rest))
    wording, target = (rest[: arrows[-1].start()], rest[arrows[-1].end() :]) if arrows else (rest, rest)
    return Lead(kind[1].lower() if kind else "go", one_line(wording), one_line(target))


def questions_in(section: Section, notes: list[str]) -> list[Asked]:
    """A question is plain text, and its answer may have emphasis."""
    pairs: list[list[str]] = []
    for line in section.lines:
        plain = line.plain.strip()
        if start := QUESTION.match(plain):
            pairs.append([plain[start.end() :]])
        elif pairs and len(pairs[-1]) == 1 and (start := ANSWER.match(plain)):
            label = re.match(rf"(\**){re.escape(start[0].strip(': '))}(?:\s*:\1|\1\s*:)", line.marked)
            pairs[-1].append(line.marked[label.end() :] if label else plain[start.end() :])
        elif pairs:
            pairs[-1][-1] += f"\n{plain if len(pairs[-1]) == 1 else line.marked}"
        elif plain:
            notes.append(f"Under “{section.heading}”, “{plain[:80]}” is not read: a question starts with Q:")
    return [Asked(pair[0].strip(), "".join(pair[1:]).strip()) for pair in pairs]
