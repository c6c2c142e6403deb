import re

from tests.support.cases import ROOT


def test_every_link_in_the_docs_leads_to_a_file():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [
        page.parent / target
        for page in pages
        for target in re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text(encoding="utf-8"))
    ]
    assert links and [link for link in links if not link.exists()] == []


def test_every_promise_names_tests_that_exist():
    named = re.findall(r"`([\w/]+\.py)`", (ROOT / "docs" / "promises.md").read_text(encoding="utf-8"))
    assert named and [name for name in named if not (ROOT / "tests" / name).exists()] == []
