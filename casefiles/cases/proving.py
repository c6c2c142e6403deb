"""The checker's report on a draft, quick enough to show on every visit to the workbench."""

from functools import lru_cache

from casefiles.checker.report import Report, check_case
from casefiles.rules.case import Case

# Seconds. Publishing allows the checker its full time.
PATIENCE = 3.0


@lru_cache(maxsize=16)
def report_on(case: Case) -> Report:
    return check_case(case, PATIENCE)
