import pytest

from casefiles.rules.lines import lines_by_card
from tests.support.cases import BUNDLED, read_case


@pytest.mark.parametrize("folder", sorted(BUNDLED.iterdir()), ids=lambda folder: folder.name)
def test_no_line_hides_another_on_its_card(folder):
    for lines in lines_by_card(read_case(folder)).values():
        assert len({line.left for line in lines}) == len({line.right for line in lines}) == len(lines)
