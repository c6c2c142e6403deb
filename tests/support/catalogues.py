"""The catalogues, without gettext. `python -m tests.support.catalogues` updates and compiles them."""

import re
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parents[2]
LANGUAGES = ("fr", "de")
KEYWORDS = {
    **DEFAULT_KEYWORDS,
    **{f"{name}_lazy": spec for name, spec in DEFAULT_KEYWORDS.items()},
    "gettext_noop": None,
}


def po_path(language):
    return ROOT / "locale" / language / "LC_MESSAGES" / "django.po"


def marked_text():
    """Every message that the code and the templates mark for translation."""
    catalogue = Catalog(project="Suspects")
    for path in sorted(
        [*ROOT.glob("casefiles/**/*.py"), *ROOT.glob("suspects/**/*.py"), *ROOT.glob("templates/**/*.html")]
    ):
        source = path.read_text(encoding="utf-8")
        if path.suffix == ".html":
            # Django turns a template into gettext calls, with the indentation that Python would refuse.
            source = re.sub(r"(?m)^\s+", "", templatize(source)).replace("(u'", "('").replace('(u"', '("')
        for _, message, _, context in extract("python", BytesIO(source.encode()), KEYWORDS):
            catalogue.add(message, context=context, locations=[(path.relative_to(ROOT).as_posix(), None)])
    return catalogue


def read_catalogue(language):
    with po_path(language).open("rb") as file:
        return read_po(file, locale=language)


def compiled(catalogue):
    output = BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def update(language, marked):
    catalogue = read_catalogue(language)
    catalogue.update(marked, no_fuzzy_matching=True, update_creation_date=False)
    with po_path(language).open("wb") as file:
        write_po(file, catalogue, width=110, ignore_obsolete=True, no_location=True)
    po_path(language).with_suffix(".mo").write_bytes(compiled(read_catalogue(language)))


if __name__ == "__main__":
    marked = marked_text()
    for language in LANGUAGES:
        update(language, marked)
