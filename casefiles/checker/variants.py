"""What is checked differently for a case that is played on screen and for a box of printed cards."""

from collections.abc import Iterator

from casefiles.checker import advice, reachability
from casefiles.checker.choices import Games
from casefiles.checker.places import PLACES, lacks, problem_at
from casefiles.formats.bundle import page_paths
from casefiles.formats.problems import Problem
from casefiles.rules.case import Case


class OnScreenChecks:
    has_par = True

    def gaps(self, case: Case) -> Iterator[Problem]:
        for name, page in (("introduction", case.introduction), ("solution", case.solution)):
            if not (page.text or page.image):
                yield lacks(case, (name,), name)
        for name in ("cards", "questions"):
            if not getattr(case, name):
                yield problem_at(case, (name,), "invalid", f"has no {name}", "Add at least one.")
        for path, page in page_paths(case):
            if path[0] in PLACES and not (page.text or page.image):
                yield lacks(case, (*path, "text"), "text or picture")
        for index, question in enumerate(case.questions):
            if not question.answer:
                yield lacks(case, ("questions", index, "answer"), "answer")

    def unreachable(self, games: Games) -> Iterator[Problem]:
        return reachability.unreachable_pages(games)

    def weaknesses(self, case: Case) -> Iterator[Problem]:
        yield from advice.no_evidence(case)
        yield from advice.missing_mentions(case)


class BoxedChecks(OnScreenChecks):
    """The cards are on paper, so there is nothing to reach, to cite or to prove."""

    has_par = False

    def gaps(self, case: Case) -> Iterator[Problem]:
        if case.cards:
            fix = "Remove the deck size to play on screen, or the cards to play from a box."
            yield problem_at(case, ("deck",), "invalid", "has both a deck size and cards", fix)

    def unreachable(self, games: Games) -> Iterator[Problem]:
        return iter(())

    def weaknesses(self, case: Case) -> Iterator[Problem]:
        return iter(())


def checks_for(case: Case) -> OnScreenChecks:
    return BoxedChecks() if case.boxed else OnScreenChecks()
