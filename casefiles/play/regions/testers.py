"""A tester's comments and closing questions. Each seat sees its own, and other games have none of this."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from casefiles.cases.models.testers import CLOSING_QUESTIONS
from casefiles.play import narration
from casefiles.play.deck import page_key
from casefiles.play.regions.parts import Region, Regions, part, per_version
from casefiles.play.snapshot import SeatView, Snapshot
from casefiles.rules.case import COVER, INTRODUCTION, SOLUTION, PageKey


class Subject(NamedTuple):
    """What a comment is about."""

    key: PageKey
    title: str

    @property
    def name(self) -> str:
        own = {"": _("The whole case"), INTRODUCTION: _("Introduction"), SOLUTION: _("The solution")}
        return own.get(str(self.key)) or f"{self.key}. {self.title}"


class ClosingQuestion(NamedTuple):
    key: str
    answer: str

    @property
    def wording(self) -> str:
        return str(CLOSING_QUESTIONS[self.key])


def _subject(game: Snapshot, key: PageKey) -> Subject:
    return Subject(key, getattr(game.case.pages.get(key), "title", ""))


@per_version
def _subjects(game: Snapshot) -> Region:
    readable = [key for key in game.case.pages if key != COVER and game.may_read(key)]
    subjects = tuple(_subject(game, key) for key in ["", *readable])
    return {"subjects": part("testers/subjects", subjects=subjects, showing=game.screen.showing[0]).one_off()}


def personal(game: Snapshot, seat: SeatView) -> Regions:
    if game.comments is None:
        return {}
    own = [one for one in game.comments if one.seat == seat.id]
    answers = {one.question: one.text for one in own if one.question}
    questions = {
        f"closing-{key}": part(
            "testers/question", question=ClosingQuestion(key, answers.get(key, ""))
        ).one_off()
        for key in CLOSING_QUESTIONS
    }
    sent = {
        f"comment-{one.id}": part(
            "testers/comment", text=one.text, subject=_subject(game, page_key(one.page))
        ).one_off()
        for one in reversed(own)
        if not one.question
    }
    return {
        "closing-questions": questions if narration.is_over(game) else {},
        "comment-subjects": _subjects(game),
        "comments": sent,
    }


def request_for_answers(game: Snapshot) -> Region:
    return {"three-questions": part("testers/request")} if game.is_trial else {}
