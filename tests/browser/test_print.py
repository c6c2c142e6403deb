"""Chromium prints to PDF, poppler turns the pages into pixels, and we measure them in millimetres."""

import re
import shutil
import subprocess
from io import BytesIO
from itertools import groupby, permutations

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.cases import BUNDLED, chain_data
from tests.support.signed_in import SignedInAuthor

PIXELS = 10  # to the millimetre
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
GREEN, BRASS = (0x1C, 0x7A, 0x3D), (0xC0, 0x92, 0x3F)
WRITTEN = [folder.name for folder in sorted(BUNDLED.iterdir()) if (folder / "cover.svg").exists()]


def seven_cards():
    """Cards 1 and 7 join, and so do 6 and 2. The rest have marks."""
    pairs = [[1, 7], [6, 2]]
    data = chain_data(7, links=[{"id": n, "colour": "green", "cards": pair} for n, pair in enumerate(pairs)])
    for card in data["cards"][2:5]:
        card["marks"] = ["green"]
    return data


def wordy():
    """Every card has more words than the last, and each ends with a word of its own."""
    data = chain_data(12)
    for card in data["cards"]:
        card["text"] = "The rain went on. " * 11 * card["number"] + f"End{card['number']}."
    data["cards"][0]["text"] = "|" + "Column|" * 60 + "\n|" + "-|" * 60 + "\n\nEnd1."
    return data


@pytest.fixture(scope="module")
def author(server):
    return SignedInAuthor(server, "printer", {"seven": seven_cards(), "wordy": wordy()}, bundled=WRITTEN)


@pytest.fixture
def lay_out(page, author):
    def go(slug, part, query=""):
        author.sign_in(page).goto(f"/admin/print/{author.ids[slug]}/{part}/?{query}")
        expect(page.get_by_role("button", name="Print")).to_be_enabled()
        return page

    return go


def pdf_of(page):
    return page.pdf(prefer_css_page_size=True)


def texts(pdf):
    return ["".join(one.extract_text().split()) for one in PdfReader(BytesIO(pdf)).pages]


def pixels(pdf, number, coarse=1):
    if not shutil.which("pdftoppm"):
        pytest.skip("pdftoppm (poppler) is not installed")
    command = ["pdftoppm", "-r", str(25.4 * PIXELS / coarse), "-f", str(number), "-l", str(number), "-"]
    image = Image.open(BytesIO(subprocess.run(command, input=pdf, capture_output=True, check=True).stdout))
    return image.resize((image.width * coarse, image.height * coarse), Image.NEAREST)


def part(image, left, top, width, height):
    return image.crop([round(edge * PIXELS) for edge in (left, top, left + width, top + height)])


def where(image, colour, tolerance=30):
    red, green, blue = ImageChops.difference(image, Image.new("RGB", image.size, colour)).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda off: 255 * (off < tolerance))


def is_blank(image):
    return image.convert("L").getextrema() == (255, 255)


def middles(flags):
    """The middle of each run of marked pixels, in millimetres."""
    runs = (list(run) for marked, run in groupby(range(len(flags)), flags.__getitem__) if marked)
    return [(run[0] + run[-1] + 1) / 2 / PIXELS for run in runs]


def cut_out(front):
    """Each place's left, top, width and height, found from the cut marks alone."""
    marks = front.convert("L").point(lambda grey: 255 * (grey < 180))
    left, top, _, _ = (edge / PIXELS for edge in marks.getbbox())
    xs = middles(part(marks, 0, top + 1, front.width / PIXELS, 1).getprojection()[0])
    ys = middles(part(marks, left + 1, 0, 1, front.height / PIXELS).getprojection()[1])
    assert len(xs) == len(ys) == 4
    return [(xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]) for y in (0, 2) for x in (0, 2)]


@pytest.mark.parametrize(("paper", "flip"), [("a4", "long"), ("letter", "short")])
def test_links_meet_and_backs_line_up_on_a_part_filled_last_sheet(lay_out, paper, flip):
    page = lay_out("seven", "cards", f"paper={paper}&flip={flip}")
    pdf = pdf_of(page)
    assert len(PdfReader(BytesIO(pdf)).pages) == 4
    front, back = pixels(pdf, 3), pixels(pdf, 4)
    assert [side / PIXELS for side in front.size] == pytest.approx(PAPERS[paper], abs=0.3)
    assert_links_meet_at_the_cut_edge_and_everything_else_misses([pixels(pdf, 1), front])
    # The back as it shows when the sheet is held up to the light.
    turn = Image.FLIP_LEFT_RIGHT if flip == "long" else Image.FLIP_TOP_BOTTOM
    behind = back.transpose(turn)
    *filled, empty = cut_out(front)
    for place in filled:
        assert place[2:] == pytest.approx((90, 120), abs=0.2)
        left, top, right, bottom = (edge / PIXELS for edge in where(part(behind, *place), BRASS).getbbox())
        assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((45, 60), abs=0.4)
    for side in (front, behind):
        assert is_blank(part(side, *empty))

    # With every card but number 5 hidden, the ink that is left on the two sides must be in the same place.
    page.locator(":is(.front, .back):not([data-number='5'])").evaluate_all(
        "all => all.forEach(one => one.hidden = true)"
    )
    alone = pdf_of(page)
    for side in (pixels(alone, 3, coarse=10), pixels(alone, 4, coarse=10).transpose(turn)):
        assert [is_blank(part(side, *place)) for place in filled] == [False, True, True]


def assert_links_meet_at_the_cut_edge_and_everything_else_misses(fronts):
    places = [(front, place) for front in fronts for place in cut_out(front)]

    def height(card, x):
        front, (left, top, _, tall) = places[card - 1]
        [middle] = middles(where(part(front, left + x, top, 0.1, tall), GREEN).getprojection()[1])
        return middle

    # The scissors may stray a millimetre outside the marks, and the line is still there.
    for stray in (0, 1):
        rights = {card: height(card, 89.9 + stray) for card in range(1, 8)}
        lefts = {card: height(card, -stray) for card in range(1, 8)}
        for first, second in permutations(range(1, 8), 2):
            gap = abs(rights[first] - lefts[second])
            assert gap <= 0.3 if {first, second} in ({1, 7}, {2, 6}) else gap >= 4


PAST_THE_PANEL = """() => [...document.querySelectorAll(".front")].filter((card) => {
  const panel = card.querySelector(".card-panel").getBoundingClientRect();
  const edge = card.getBoundingClientRect();
  return panel.bottom > edge.bottom || [...card.querySelectorAll(".card-panel *")].some((one) => {
    const box = one.getBoundingClientRect();
    return box.bottom > panel.bottom || box.right > panel.right;
  });
}).map((card) => card.dataset.number)"""


def test_too_much_text_is_reported_and_printed_on_a_sheet_of_its_own(lay_out):
    page = lay_out("wordy", "cards")
    reported = {int(text.split()[1].rstrip(":")) for text in page.locator("#overfull li").all_inner_texts()}
    assert {1, 12} <= reported and reported.isdisjoint({2, 3, 4, 5})
    page.emulate_media(media="print")
    assert page.evaluate(PAST_THE_PANEL) == []
    on_cards = "".join(texts(pdf_of(page)))
    page.emulate_media(media="null")
    on_papers = texts(pdf_of(lay_out("wordy", "papers")))
    for number in range(1, 13):
        sheets = [text for text in on_papers if f"End{number}." in text]
        assert (f"End{number}." in on_cards, len(sheets)) == ((False, 1) if number in reported else (True, 0))
        assert all(f"Card{number}Keepthisfolded" in text for text in sheets)


@pytest.mark.parametrize("slug", WRITTEN)
def test_a_bundled_case_fits_its_cards(lay_out, slug):
    page = lay_out(slug, "cards")
    expect(page.get_by_role("status")).to_have_text("Everything fits.")
    expect(page.locator("#broken")).to_be_hidden()
    page.emulate_media(media="print")
    assert page.evaluate(PAST_THE_PANEL) == []


def test_each_paper_is_one_sheet_and_the_options_lead_to_them(page, author, assert_accessible):
    author.sign_in(page).goto(f"/admin/print/{author.ids['old-prudence']}/")
    page.get_by_label("US Letter").check()
    page.get_by_role("button", name="Lay out the papers").click()
    expect(page.get_by_role("button", name="Print")).to_be_enabled()
    assert_accessible(page)
    pdf = pdf_of(page)
    pages = PdfReader(BytesIO(pdf)).pages
    assert all(re.search("Set[0-9A-F]{4}", text) for text in texts(pdf))
    # Flaps run on to as many sheets as they need.
    without_flaps = [text for text in texts(pdf) if "Cutalongthedashedlines" not in text]
    assert len(without_flaps) == page.locator(".leaf:not(:has(.flaps))").count() >= 5
    assert {(one.mediabox.width, one.mediabox.height) for one in pages} == {(612, 792)}
