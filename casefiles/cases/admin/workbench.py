"""All that a case's page shows, in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest

from casefiles.cases import models
from casefiles.cases.admin.addresses import Addresses, players_url
from casefiles.cases.case_map import case_map
from casefiles.cases.draft_reader import OWN_PAGES, read_draft
from casefiles.cases.proving import report_on
from casefiles.checker.par import Shortest
from casefiles.checker.report import Report
from casefiles.rules.case import INTRODUCTION, Case, Lock, PageKey
from casefiles.rules.moves import Compare, Draw
from casefiles.rules.scoring import max_score

SNAPSHOTS_LISTED = 10


def workbench(request: HttpRequest, draft: models.Case) -> dict[str, Any]:
    content = read_draft(draft)
    case, addresses = content.case, Addresses(draft)
    report = report_on(case)
    problems = [(problem, addresses.of_problem(problem)) for problem in report.problems]
    levels: dict[str, str] = defaultdict(str)
    for problem, url in problems:
        levels[url] = levels[url] or problem.level

    def page(key: PageKey) -> dict[str, Any]:
        url = addresses.pages.get(key, "")
        sources = [(_short(one), addresses.pages.get(one)) for one in case.pointers.get(key, ())]
        words = len(case.pages[key].text.split())
        return {"key": key, "page": case.pages[key], "url": url, "words": words, "sources": sources}

    def marked(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [{**row, "level": levels[row["url"]]} for row in rows]

    cards = [{**page(card.number), "lock": ", ".join(_needs(card.unlock))} for card in case.cards]
    whole = report.par.all if report.par else None
    editions = draft.editions.defer("data", "pictures", "par").order_by("-id")
    published = editions.filter(pk=draft.published_id or 0).first()
    return {
        "case": case,
        "report": report,
        "problems": problems,
        "warnings": len(problems) - len(report.errors),
        "own_pages": marked([page(key) for key in OWN_PAGES]),
        "cards": marked(cards),
        "documents": marked([page(letter) for letter in case.document]),
        "links": marked([{"link": link, "url": addresses.links.get(link.id, "")} for link in case.links]),
        "questions": marked(_questions(case, report, addresses)),
        "words": sum(len(one.text.split()) for one in case.pages.values()),
        "max_score": max_score(case),
        "par": _par(case, whole, addresses),
        "map": case_map(case, whole.route if whole else (), problems=report.problems, urls=addresses.pages),
        "published": published,
        "changed": published is not None and published.digest != content.digest,
        "players_url": players_url(request, draft),
        "editions": editions.exclude(number=None),
        # A boxed case also gets one for each table that sets it up its own way.
        "snapshots": editions.filter(number=None, boxed=False)[:SNAPSHOTS_LISTED],
    }


def _short(key: PageKey) -> str:
    return "Intro" if key == INTRODUCTION else str(key)


def _needs(lock: Lock | None) -> Iterator[str]:
    if lock:
        yield from (f"{count} × {symbol}" for symbol, count in lock.symbols)
        yield from (f"card {number}" for number in lock.cards)
        yield from (f"link “{name}”" for name in lock.links)


def _questions(case: Case, report: Report, addresses: Addresses) -> list[dict[str, Any]]:
    """A boxed case's stand-in questions have no rows, and are left out."""
    pars = report.par.questions if report.par else [None] * len(case.questions)
    return [
        {"question": question, "url": url, "par": _par(case, par, addresses)}
        for question, url, par in zip(case.questions, addresses.questions, pars, strict=False)
    ]


def _par(case: Case, shortest: Shortest | None, addresses: Addresses) -> dict[str, Any] | None:
    if shortest is None:
        return None
    steps = []
    for move in shortest.route:
        if isinstance(move, Compare):
            link = case.links_between(move.first, move.second)[0]
            steps.append(
                (f"{move.first} + {move.second}", f"Compare: {link.id}", addresses.links.get(link.id))
            )
        else:
            key: PageKey = move.card if isinstance(move, Draw) else move.document
            steps.append((str(key), getattr(case.pages[key], "title", ""), addresses.pages.get(key)))
    cards = f"{shortest.at_least} to {shortest.at_most}" if shortest.exact is None else shortest.exact
    return {"cards": cards, "steps": steps}
