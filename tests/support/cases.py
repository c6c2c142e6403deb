"""Cases for tests."""

from io import BytesIO
from pathlib import Path

import yaml

from casefiles.cases.importing import import_bundle
from casefiles.formats.bundle import read_path, read_stream
from casefiles.formats.case_yaml import case_from_data

ROOT = Path(__file__).resolve().parents[2]
TEAPOT = ROOT / "tests" / "data" / "cold-teapot.yaml"
BUNDLED = ROOT / "fixtures" / "cases"
SQUARE = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 4"><rect width="6" height="4"/></svg>'


def read_case(path):
    reading = read_path(path).reading
    assert reading.problems == []
    return reading.case


def publish_file(path):
    return import_bundle(read_path(path), and_publish=True)


def publish_data(data, pictures=None):
    file = BytesIO(yaml.safe_dump(data).encode())
    return import_bundle(read_stream(file, (pictures or {}).get), and_publish=True)


def teapot_data():
    return yaml.safe_load(TEAPOT.read_text(encoding="utf-8"))


def chain_data(cards=50, **keys):
    """A case in which each card leads to the next, with the rulebook's three example questions."""
    return {
        "format": 1,
        "slug": "chain",
        "title": "The Chain",
        "introduction": {"text": "It begins.", "actions": [{"go": 1, "label": "Set out"}]},
        "cards": [
            {
                "number": number,
                "title": f"Step {number}",
                "text": f"Clue {number}.",
                "actions": [{"go": number + 1, "label": "Go on"}] if number < cards else [],
            }
            for number in range(1, cards + 1)
        ],
        "questions": [
            {"text": "Who?", "answer": "Fuchsia", "accept": ["Fuchsia"], "reject": ["Plum"]},
            {"text": "Where?", "answer": "The attic", "accept": ["attic"], "reject": ["cellar"]},
            {"text": "With what?", "answer": "A rope", "accept": ["rope"], "reject": ["knife"]},
        ],
        "solution": "Fuchsia, in the attic, with a rope.",
        **keys,
    }


def chain(cards=50, **keys):
    return case_from_data(chain_data(cards, **keys))
