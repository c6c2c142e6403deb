"""Templates, styles and scripts stay readable, and the table's stay within what older browsers have."""

import re

import pytest

from tests.support.cases import ROOT

PLAYERS = [*ROOT.glob("static/js/*.js"), *ROOT.glob("static/css/*.css"), *ROOT.glob("static/scores/*")]
# Each is missing from Chromium 87 or Safari 15.0, and fails outright rather than looking plainer.
TOO_NEW = {
    ".css": r":has\(|:is\(|:where\(|:not\([^()]*,|@container|@layer|color-mix\(|line-through \d"
    r"|^\s*(?:translate|rotate|scale):|(?<!100vh;\n)^.*\d[dsl]v[hw]\b",
    ".js": r"\(\?<[=!]|\.at\(|AbortSignal\.|requestSubmit|structuredClone|Object\.hasOwn|\.findLast"
    r"|\.toSorted|\.showModal|:has\(|:is\(|\.submitter|^await |randomUUID\(",
}


@pytest.mark.parametrize("pattern", ["templates/**/*.html", "static/**/*.css", "static/**/*.js"])
def test_few_lines_are_long_and_none_is_very_long(pattern):
    lines = [
        (len(line), f"{path.relative_to(ROOT)}:{number}")
        for path in ROOT.glob(pattern)
        if "vendor" not in path.parts
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    ]
    assert [place for length, place in lines if length > 240] == []
    assert sum(length > 120 for length, _ in lines) <= 0.02 * len(lines)


def test_the_table_uses_nothing_that_chromium_87_or_safari_15_lacks():
    found = [
        f"{path.name}: {one.strip()}"
        for path in PLAYERS
        # The case map is for authors and the debrief, and needs WebAssembly anyway.
        if path.stem != "case_map" and path.name != "debrief.css"
        for one in re.findall(TOO_NEW[path.suffix], path.read_text(encoding="utf-8"), re.MULTILINE)
    ]
    assert len(PLAYERS) > 10 and found == []
