"""A small manuscript that shows a new writer the way."""

from pathlib import Path

from casefiles.formats.manuscript.markdown import read_markdown
from casefiles.formats.manuscript.outline import QUESTIONS, questions_in
from casefiles.formats.manuscript.pages import Written
from casefiles.formats.manuscript.word_writer import word_of_pages
from casefiles.rules.case import Page, Question

STARTER = Path(__file__).with_name("starter.md")


def starter_as_word() -> bytes:
    """With its headings and leads as typed, where an export would give each card its number."""
    manuscript = read_markdown(STARTER.read_bytes())
    return word_of_pages(
        Written(one.heading, questions=tuple(Question(*asked) for asked in questions_in(one, [])))
        if one.key == QUESTIONS
        else Written(one.heading, Page(text=one.text), tuple(one.leads))
        for one in (manuscript.front, *manuscript.sections)
    )
