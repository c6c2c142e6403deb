"""Files of labelled answers to the bundled cases, and the verdicts proposed for them."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from casefiles.formats.bundle import read_path
from casefiles.rules.verdicts import propose

ROOT = Path(__file__).parents[2]
TUNING_SET = ROOT / "tests" / "data" / "answers" / "tuning.yaml"


@dataclass(frozen=True)
class Trial:
    slug: str
    question: int
    answer: str
    label: str
    proposed: str

    @property
    def mistaken(self) -> bool:
        return self.proposed not in (self.label, "unsure")


def try_answers(path: Path) -> list[Trial]:
    trials = []
    for slug, questions in yaml.safe_load(path.read_text(encoding="utf-8")).items():
        case = read_path(ROOT / "fixtures" / "cases" / slug).reading.case
        assert case
        trials += [
            Trial(slug, number, answer, label, propose(case.questions[number - 1], answer, case.language))
            for number, labelled in questions.items()
            for label, answers in labelled.items()
            for answer in answers.splitlines()
        ]
    return trials


def share_recognised(trials: list[Trial]) -> float:
    right = [trial for trial in trials if trial.label == "right"]
    return sum(trial.proposed == "right" for trial in right) / len(right)


def share_mistaken(trials: list[Trial]) -> float:
    return sum(trial.mistaken for trial in trials) / len(trials)
