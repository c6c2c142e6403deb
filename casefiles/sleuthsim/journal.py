"""Reading the journal: the latest scene, the whole story, and the story as Markdown (S44)."""

import re
from dataclasses import dataclass, field

from .models import Entry, Game
from .rules.events import Event, Exchange
from .rules.prose.words import clock
from .rules.saves import load_event

WRITING = "writing"


@dataclass
class Chapter:
    """Half an hour of the case, or one of its set pieces."""

    day: int
    move: int
    title: str = ""
    events: list[Event] = field(default_factory=list)

    @property
    def time(self) -> str:
        return f"Day {self.day}, {clock(self.move)}"

    @property
    def writing(self) -> list[str]:
        return [event.text for event in self.events if event.kind == WRITING]


def scene(game: Game) -> list[Event]:
    """What the last choice brought about, and any rearranging since."""
    return [load_event(entry.event) for entry in game.entries.filter(turn__gte=game.scene) if entry.event]


def open_entry(game: Game) -> Entry | None:
    """The player's entry for the scene on screen, which the box opens on."""
    return game.entries.filter(turn__gte=game.scene).exclude(key="").exclude(writing="").last()


def chapters(game: Game) -> list[Chapter]:
    story: list[Chapter] = []
    # By turn, since writing done offline may arrive after later events.
    for entry in game.entries.order_by("turn", "pk"):
        if entry.event is None:
            if entry.writing:
                story[-1].events.append(Event(WRITING, entry.writing))
            continue
        event = load_event(entry.event)
        is_later = not story or (event.day, event.move) != (story[-1].day, story[-1].move)
        if is_later or (event.title and story[-1].title):
            story.append(Chapter(event.day, event.move))
        story[-1].title = story[-1].title or event.title
        story[-1].events.append(event)
    return story


def as_markdown(game: Game) -> str:
    status = game.get_outcome_display() or "Still open"
    dealt = f" Dealt from the word “{_escaped(game.word)}”." if game.word else ""
    blocks = [f"# {game.title}", f"A Sleuthsim journal. {status}. {game.progress}.{dealt}"]
    for chapter in chapters(game):
        blocks.append(f"## {chapter.time}: {chapter.title}")
        for event in chapter.events:
            if event.kind == WRITING:
                blocks.append(_quoted(event.text))
                continue
            blocks.append(f"{event.text} *({event.reason})*" if event.reason else event.text)
            if event.exchanges:
                blocks.append("\n".join(f"- {describe(exchange)}" for exchange in event.exchanges))
    return "\n\n".join(blocks) + "\n"


def describe(exchange: Exchange) -> str:
    yours = exchange.yours.name if exchange.yours else "A blank"
    return f"{yours} against {exchange.theirs.name}: {'won' if exchange.won else 'lost'} ({exchange.reason})"


def _quoted(writing: str) -> str:
    paragraphs = [part.splitlines() for part in re.split(r"\n\s*\n", writing)]
    # Two trailing spaces keep the writer's own line breaks.
    return "\n>\n".join("  \n".join(f"> {_escaped(line.strip())}" for line in lines) for lines in paragraphs)


def _escaped(line: str) -> str:
    """Keeps typed text from being read as Markdown or HTML."""
    line = re.sub(r"[\\`*_\[\]<>&|~]", r"\\\g<0>", line)
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", re.sub(r"^[#+=-]", r"\\\g<0>", line))
