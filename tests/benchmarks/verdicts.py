"""How well verdicts are proposed: `python -m tests.benchmarks.verdicts [FILE] [--misses]`."""

from argparse import ArgumentParser
from pathlib import Path

from tests.support.labelled_answers import TUNING_SET, share_mistaken, share_recognised, try_answers


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=TUNING_SET, help="laid out like the tuning set")
    parser.add_argument("--misses", action="store_true", help="list mistakes, and right answers left unsure")
    options = parser.parse_args()
    trials = try_answers(options.file)
    for trial in trials if options.misses else ():
        if trial.mistaken or (trial.label, trial.proposed) == ("right", "unsure"):
            print(f"{trial.slug} {trial.question}: {trial.label}, proposed {trial.proposed}: {trial.answer}")
    right = sum(trial.label == "right" for trial in trials)
    print(f"{share_recognised(trials):.1%} of {right} right answers proposed as right")
    print(f"{share_mistaken(trials):.1%} of all {len(trials)} answers confidently mistaken")


if __name__ == "__main__":
    main()
