import json
import re
from io import StringIO

from django.core.management import call_command

from tests.support.cases import ROOT


def test_the_example_in_the_docs_gives_the_output_shown_there(tmp_path):
    page = (ROOT / "docs" / "case-format.md").read_text(encoding="utf-8")
    case, report, _, outcome = re.findall(r"```(?:yaml|json)\n(.*?)```", page, re.DOTALL)
    (tmp_path / "case.yaml").write_text(case, encoding="utf-8")
    (tmp_path / "moves").write_text("draw 1\ndraw 3\ncompare 1 3\nanswer 1 the organist\nfinish\n")
    for shown, arguments in [
        (report, ["checkcase", tmp_path]),
        (outcome, ["playcase", tmp_path, tmp_path / "moves"]),
    ]:
        output = StringIO()
        call_command(*arguments, "--json", stdout=output)
        assert json.loads(output.getvalue()) == json.loads(shown)
