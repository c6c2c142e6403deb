"""The checker's report on a draft. Par is searched for once for each version, and no page waits for it."""

from dataclasses import replace
from datetime import timedelta
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from casefiles.cases import models
from casefiles.cases.check_process import LONGEST, check_apart, report_from_data, report_to_data
from casefiles.cases.content import Content
from casefiles.checker.report import Report, check_case
from casefiles.rules.case import Case

# Seconds for a search on which somebody is waiting, such as the route to a play-test's first card.
PATIENCE = 3.0
# A case of up to this many cards is usually proved sooner than a process can start, so it gets a brief try.
SMALL = 100
BRIEF = 0.5

# A long search holds the thread that waits for it, so each worker has one at a time.
_long_search = Lock()


class Findings(NamedTuple):
    report: Report
    # False if `full_report` has more to say.
    is_full: bool


@lru_cache(maxsize=2)
def report_on(case: Case) -> Report:
    """For a case that is no draft's."""
    return check_apart(case, PATIENCE)


@lru_cache(maxsize=2)
def quick_report(case: Case) -> Report:
    """All that takes no search: neither par, nor where the case's choices lead."""
    return replace(check_case(replace(case, only_one=()), time_limit=None), case=case)


def first_findings(draft: models.Case, content: Content) -> Findings:
    """At once."""
    case = content.case
    last = models.Checkup.objects.filter(case=draft, digest=content.digest).first()
    if last and last.report:
        return Findings(report_from_data(case, last.report), is_full=True)
    report = quick_report(case)
    if not case.only_one and (case.boxed or not report.ok):
        return Findings(report, is_full=True)
    if last is None and len(case.cards) <= SMALL and _claim(draft):
        tried = check_case(case, BRIEF)
        finished = not any(problem.code == "par-timeout" for problem in tried.problems)
        _release(draft, content, tried if finished else None)
        if finished:
            return Findings(tried, is_full=True)
    return Findings(report, is_full=False)


def full_report(draft: models.Case, content: Content) -> Report | None:
    """None while another search is under way. Never call it inside a transaction."""
    claimed = models.Checkup.objects.filter(case=draft, searching_until__gt=timezone.now())
    if claimed.exists():
        return None
    report, is_full = first_findings(draft, content)
    if is_full:
        return report
    if not _long_search.acquire(blocking=False):
        return None
    try:
        if not _claim(draft):
            return None
        report = check_apart(content.case)
        _release(draft, content, report)
        return report
    finally:
        _long_search.release()


def _claim(draft: models.Case) -> bool:
    """In the database, which all workers share. The claim of a search that died runs out by itself."""
    now = timezone.now()
    models.Checkup.objects.get_or_create(case_id=draft.pk)
    idle = models.Checkup.objects.filter(Q(searching_until=None) | Q(searching_until__lt=now), case=draft)
    return bool(idle.update(searching_until=now + timedelta(seconds=LONGEST)))


def _release(draft: models.Case, content: Content, report: Report | None) -> None:
    models.Checkup.objects.filter(case=draft).update(
        digest=content.digest,
        report=report_to_data(report) if report else {},
        checked_at=timezone.now(),
        searching_until=None,
    )
