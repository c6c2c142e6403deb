import pytest

from casefiles.formats.text import decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize(
    "text",
    [
        "",
        "draw 1",
        "£40 ½ § ±",
        "ÉÉÉ àààà",
        "日本語 🔑",
        "number,title\n1,†‡¶¤ ¦¬®° ×÷",
        "# coding: cp1252\né",
        "שלום",
    ],
)
def test_unicode_reads_as_typed_however_odd(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_windows_text_keeps_its_accents_and_quotation_marks():
    text = "number,title,text\n1,L’entrée,“Où est Müller ?” – 40 €\n"
    assert decode(text.encode("cp1252")) == text


def test_a_chinese_title_does_not_make_a_case_read_as_windows_text():
    text = f"title: {'版脚簇帮' * 4}\ncover: L’entrée de Müller\n" + "text: He shows you his boots.\n" * 30
    assert decode(text.encode()) == text
