"""All that a case's page shows, in a fixed number of queries."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db import transaction
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from casefiles.cases import models, proving, translations
from casefiles.cases.admin.addresses import Addresses, players_url
from casefiles.cases.admin.tools import all_problems
from casefiles.cases.case_map import CaseMap, case_map
from casefiles.cases.draft_reader import OWN_PAGES
from casefiles.cases.models.edition import SNAPSHOTS_KEPT
from casefiles.cases.recent import Recent, current_content
from casefiles.cases.stories import original_of, settle_story
from casefiles.checker.advice import SMALLEST_TIMED_DECK, suggested_thresholds
from casefiles.checker.par import Shortest
from casefiles.rules import case as rules
from casefiles.rules.conditions import Wording, read_all
from casefiles.rules.moves import Ask, Compare, Draw, Open, Show
from casefiles.rules.scoring import max_score

WORDING = Wording(link="link “{link}”", word="the word “{word}”")

_long_parts: Recent[SafeString] = Recent(4)


class Chip(NamedTuple):
    text: str
    url: str
    title: str = ""


class RouteRow(NamedTuple):
    cards: str
    steps: list[Chip]


@dataclass(frozen=True)
class PageRow:
    key: rules.PageKey
    page: rules.Page
    url: str
    # Of its worst problem.
    level: str
    sources: list[Chip]
    lock: str

    @property
    def words(self) -> int:
        return len(self.page.text.split())

    @property
    def searched(self) -> str:
        page = self.page
        own = (page.title, *page.symbols) if isinstance(page, rules.Card) else ()
        return " ".join([str(self.key), *own, page.text, page.alt, *(one.label for one in page.actions)])


class LinkRow(NamedTuple):
    link: rules.Link
    url: str
    level: str


class QuestionRow(NamedTuple):
    question: rules.Question
    url: str
    level: str
    par: RouteRow | None


class Workbench:
    def __init__(self, request: HttpRequest, draft: models.Case) -> None:
        if draft.translation_of and not draft.is_translation:
            # Its original may have arrived since.
            with transaction.atomic():
                settle_story(draft)
        translations.note_original(draft)
        self.draft, self.content = draft, current_content(draft)
        self.case, self.addresses = self.content.case, Addresses(draft)
        self.report, is_full = proving.first_findings(draft, self.content)
        self.awaits_par = not is_full
        self.problems = [(one, self.addresses.of_problem(one)) for one in all_problems(draft, self.report)]
        self.errors = sum(problem.is_error for problem, _url in self.problems)
        self.warnings = len(self.problems) - self.errors
        self.levels = {url: problem.level for problem, url in reversed(self.problems)}
        self.shortest = self.report.par.all if self.report.par else None
        self.par = self._route(self.shortest)
        self.max_score = max_score(self.case)
        self.players_url = players_url(request, draft)
        self.original = original_of(draft)
        self.open_comments = draft.comments.filter(done=False).count()
        self.is_old_format = draft.format != rules.LATEST_FORMAT

        frozen = draft.editions.defer("data", "pictures", "par")
        self.published = frozen.filter(pk=draft.published_id or 0).first()
        self.editions = frozen.exclude(number=None).order_by("-number")
        # A boxed case also gets one for each table that sets it up its own way.
        self.snapshots = frozen.filter(number=None, boxed=False).order_by("-created_at")[:SNAPSHOTS_KEPT]

    @property
    def state(self) -> tuple[str, str]:
        if self.published is None:
            return "Draft", "not published"
        changed = ", changed since" if self.published.digest != self.content.digest else ""
        return (
            "Unlisted" if self.draft.unlisted else "On the shelf",
            f"edition {self.published.number}{changed}",
        )

    @cached_property
    def words(self) -> int:
        return sum(len(page.text.split()) for page in (*self.case.pages.values(), *self.case.scenes))

    @property
    def cast(self) -> str:
        return ", ".join(person.name for person in self.case.cast)

    @property
    def choices(self) -> str:
        return "; ".join(" or ".join(map(str, group)) for group in self.case.only_one)

    @cached_property
    def own_pages(self) -> list[PageRow]:
        return [self._page(key) for key in OWN_PAGES]

    @cached_property
    def cards(self) -> list[PageRow]:
        return [self._page(number) for number in self.case.card]

    @cached_property
    def documents(self) -> list[PageRow]:
        return [self._page(letter) for letter in self.case.document]

    @cached_property
    def links(self) -> list[LinkRow]:
        urls = [self.addresses.links.get(link.id, "") for link in self.case.links]
        return [LinkRow(link, url, self._level(url)) for link, url in zip(self.case.links, urls, strict=True)]

    @cached_property
    def questions(self) -> list[QuestionRow]:
        """A boxed case's stand-in questions have no rows, and are left out."""
        pars = self.report.par.questions if self.report.par else [None] * len(self.case.questions)
        return [
            QuestionRow(question, url, self._level(url), self._route(par))
            for question, url, par in zip(self.case.questions, self.addresses.questions, pars, strict=False)
        ]

    @cached_property
    def map(self) -> CaseMap:
        route = self.shortest.route if self.shortest else ()
        problems = [problem for problem, _url in self.problems]
        return case_map(self.case, route, problems=problems, urls=self.addresses.pages)

    @cached_property
    def suggested_thresholds(self) -> list[int]:
        """Empty if the case is still a sketch, or has them already."""
        par = self.shortest.exact if self.shortest else None
        limits = [one.up_to for one in suggested_thresholds(self.case.size, par) if one.up_to is not None]
        has = [one.up_to for one in self.case.thresholds if one.up_to is not None]
        return limits if self.case.size >= SMALLEST_TIMED_DECK and limits != has else []

    @cached_property
    def changed_in_original(self) -> list[Chip]:
        pages = translations.changed_pages(self.draft)
        return [
            Chip(page[:1].upper() + page[1:], url)
            for page in pages
            if (url := self.addresses.of_page_name(page))
        ]

    @property
    def card_rows(self) -> SafeString:
        return self._long_part("admin/cases/workbench/card_rows.html")

    @property
    def drawn_map(self) -> SafeString:
        return self._long_part("admin/cases/workbench/map.html")

    def _long_part(self, template: str) -> SafeString:
        """For 2,000 cards it takes a second, which a reload should not cost the tables again."""
        addresses = tuple(self.addresses.pages.values())
        key = (template, get_language(), self.content.digest, addresses, tuple(self.problems), self.shortest)
        return _long_parts.get(key, lambda: render_to_string(template, {"bench": self}))

    def _level(self, url: str) -> str:
        return self.levels.get(url, "")

    def _page(self, key: rules.PageKey) -> PageRow:
        urls = self.addresses.pages
        sources = [
            Chip("Intro" if source == rules.INTRODUCTION else str(source), urls.get(source, ""))
            for source in self.case.pointers.get(key, ())
        ]
        lock = read_all(self.case.conditions.get(key, ()), WORDING) if isinstance(key, int) else ""
        url = urls.get(key, "")
        return PageRow(key, self.case.pages[key], url, self._level(url), sources, lock)

    def _route(self, shortest: Shortest | None) -> RouteRow | None:
        if shortest is None:
            return None
        cards = (
            f"{shortest.at_least} to {shortest.at_most}" if shortest.exact is None else str(shortest.exact)
        )
        return RouteRow(cards, [self._step(move) for move in shortest.route])

    def _step(self, move: Draw | Open | Compare | Ask | Show) -> Chip:
        pages = self.addresses.pages
        match move:
            case Draw(card=number):
                return Chip(str(number), pages.get(number, ""), self.case.card[number].title)
            case Open(document=letter):
                return Chip(letter, pages.get(letter, ""), self.case.document[letter].title)
            case Compare(first=first, second=second):
                link = self.case.links_between(first, second)[0].id
                return Chip(f"{first} + {second}", self.addresses.links.get(link, ""), f"Compare: {link}")
            case Show(card=number, to=person):
                return Chip(f"{number} shown to {person}", pages.get(person, ""), "Confront")
            case Ask(text=word):
                return Chip(f"“{word}”", "", "Ask")
