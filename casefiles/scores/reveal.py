"""The big screen's telling of an event: the scenes, what the tables answered, and the ranks from below."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from casefiles.cases.faces import prose
from casefiles.play import events, narration
from casefiles.play.deck import deck_for
from casefiles.play.models import Event
from casefiles.play.notices import Declined
from casefiles.play.snapshot import Screen
from casefiles.rules import telling
from casefiles.rules.case import SOLUTION, Case
from casefiles.scores import marking, ranking
from casefiles.scores.event_board import rankings_of
from casefiles.scores.statistics import percent

PLACES_COUNTED_DOWN = 10
ANSWERS_SHOWN = 6
# Of those that have been named before the present place.
TABLES_RECALLED = 5


class Slide(NamedTuple):
    # "scene", "question" or "place", and which one.
    kind: str
    number: int


def _case(event: Event) -> Case:
    return deck_for(event.edition.digest).case


def slides_of(event: Event) -> list[Slide]:
    slides = []
    for scene, questions in telling.steps(_case(event)):
        slides += [Slide("question", number) for number in questions] or [Slide("scene", scene)]
    boards = ranking.boards(True, game__event=event)
    places = {place for board in boards[:1] for place, _result in board.entries if place}
    return slides + [
        Slide("place", one) for one in sorted(places, reverse=True) if one <= PLACES_COUNTED_DOWN
    ]


def has_told(event: Event, scene: int) -> bool:
    return event.revealing and Slide("scene", scene) in slides_of(event)[: event.slide + 1]


def go_to(event_id: int, slide: int, begin: bool = False) -> None:
    """Past the last slide the reveal is over, and the tables get their own results."""
    with events.directing(event_id) as event:
        if not event.declared_at:
            raise Declined(_("Declare the ranks before the reveal."))
        if not (event.revealing or begin):
            return
        event.revealing = slide < len(slides_of(event))
        event.slide = slide if event.revealing else 0
        if event.sealed and not event.revealing:
            # They have heard the story, so their screens go straight to the result.
            event.games.exclude(finished_at=None).update(screen=Screen(showing=(SOLUTION,))._asdict())
            events.unseal(event)


def present_slide(event: Event) -> dict[str, Any]:
    """What its template needs."""
    slides = slides_of(event)
    kind, number = slides[min(event.slide, len(slides) - 1)]
    content = {"scene": _scene, "question": _question, "place": _place}[kind](event, number)
    return {
        "template": f"scores/reveal/{kind}.html",
        "number": number,
        "previous": event.slide - 1,
        "next": event.slide + 1,
        "is_last": event.slide + 1 >= len(slides),
        **content,
    }


def _scene(event: Event, number: int) -> dict[str, Any]:
    return {"scene": narration.scene_of(_case(event), number)}


def _question(event: Event, number: int) -> dict[str, Any]:
    case, tables = _case(event), events.tables_of(event).count()
    question = case.questions[number - 1]
    groups = [group for group in marking.groups_of(event, ranked_only=True) if group.question == number]
    groups.sort(key=lambda group: (-group.tables, group.verdict != "right"))
    verdicts = [answer.verdict for group in groups for answer in group.answers]
    return {
        "text": question.text,
        "truth": prose(case, question.answer),
        "language": case.language,
        "answers": [(group, percent(group.tables, tables)) for group in groups[:ANSWERS_SHOWN]],
        "others": sum(group.tables for group in groups[ANSWERS_SHOWN:]),
        "blank": tables - len(verdicts),
        "right": verdicts.count("right"),
        "tables": tables,
    }


def _place(event: Event, place: int) -> dict[str, Any]:
    rows = [row for row in rankings_of(event, with_sealed=True)[0] if row["place"]]
    return {
        "named": [row for row in rows if row["place"] == place],
        "below": [row for row in rows if row["place"] > place][:TABLES_RECALLED],
    }
