from dataclasses import replace
from io import BytesIO

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from casefiles.formats.bundle import read_path, read_stream, write_zip
from casefiles.formats.case_export import write_yaml
from casefiles.formats.case_yaml import read_yaml
from casefiles.rules.case import Action, Card, Question
from tests.support.cases import BUNDLED, TEAPOT

AWKWARD = st.text(st.sampled_from(" \n\t\r#:-'\"[]{}|>&*!%@`,~a1é\x85\u2028\ufeff\x1a\xa0😀"), max_size=150)


def as_zip(bundle):
    file = BytesIO()
    write_zip(bundle.reading.case, {name: one.content for name, one in bundle.pictures.items()}, file)
    return file.getvalue()


@pytest.mark.parametrize("path", [TEAPOT, *sorted(BUNDLED.iterdir())], ids=lambda path: path.name)
def test_a_case_comes_back_from_its_zip_unchanged(path):
    first = read_path(path)
    second = read_stream(BytesIO(as_zip(first)))
    assert second.reading.problems == []
    assert (second.reading.case, second.pictures) == (first.reading.case, first.pictures)
    assert as_zip(second) == as_zip(first)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(AWKWARD.map(str.strip))
@example("null")
@example("~")
@example("<<")
@example("a line that ends in a space \n  and an indented one")
def test_any_text_survives_being_written(teapot, text):
    card = Card(number=0, title=text, text=text, actions=(Action("go", 0, text, (0, 33.3)),))
    case = replace(teapot, series=text, cards=(card,), questions=(Question(text, text, ((text,),), (text,)),))
    assert read_yaml(write_yaml(case).encode()).case == case
