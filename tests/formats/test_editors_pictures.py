"""Pictures as drawing programs and cameras really save them."""

import re
from base64 import b64decode, b64encode
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageCms

from casefiles.formats import rasters
from casefiles.formats.pictures import clean_picture
from casefiles.formats.problems import FileError
from tests.formats.test_picture_cleaning import opened, svg
from tests.support.files import phone_photo, sample, saved

XHTML = 'xmlns="http://www.w3.org/1999/xhtml"'


def cleaned(content):
    picture = clean_picture(content)
    again = clean_picture(picture.content)
    assert (again, again.notes) == (picture, ())
    return picture


def words(picture):
    texts = ElementTree.fromstring(picture.content).iterfind(".//{*}text")
    return ["".join(text.itertext()) for text in texts]


@pytest.mark.parametrize(
    ("content", "labels"),
    [
        (sample("drawio.svg"), ["Pantry (door bolted from the inside)"]),
        (sample("inkscape-flowed.svg"), ["Meet me at the boathouse"]),
        (sample("illustrator-entities.svg"), ["Study"]),
        (sample("illustrator-css.svg"), ["Study"]),
        (
            svg(f'<foreignObject width="90" height="20"><p {XHTML}>Hall<br/>way</p></foreignObject>'),
            ["Hall way"],
        ),
    ],
    ids=range(5),
)
def test_labels_are_kept_whole_and_sources_and_layer_names_are_not(content, labels):
    picture = cleaned(content)
    assert words(picture) == labels
    assert b"Voss" not in picture.content


def test_a_name_that_the_drawing_needs_is_replaced_wherever_it_is_used():
    style = "<style>#Voss, .a { fill: url('#Voss_2'); stroke: #fff }</style>"
    parts = '<g id="Voss" class="a Voss"/><pattern id="Voss_2"/><use x:href="#Voss" mask="url(#Voss_2)"/>'
    assert cleaned(svg(style + parts)).content.decode().partition(">")[2] == (
        "<style>#n1, .a { fill: url(#n2); stroke: #fff }</style>"
        '<g id="n1" class="a" /><pattern id="n2" /><use href="#n1" mask="url(#n2)" /></svg>'
    )


def test_an_embedded_photo_stays_without_its_metadata():
    assert b"data:image/png;base64,iVBOR" in cleaned(sample("photoshop.svg")).content
    picture = cleaned(svg(f'<image href="data:image/jpg;base64,{b64encode(phone_photo()).decode()}"/>'))
    photo = b64decode(re.search(rb'base64,([^"]+)', picture.content)[1])
    assert (Image.open(BytesIO(photo)).size, b"PocketCam" in photo) == ((60, 80), False)


@pytest.mark.parametrize(
    ("inside", "note"),
    [
        ('<image href="C:/scans/Voss.png"/>', "Voss.png” is not in the file"),
        ('<image href="data:image/png;base64,Voss"/>', "a picture inside it"),
        ('<rect><animate to="Voss"/></rect>', "animation"),
        ("<style>@font-face { src: url(Voss.woff) }</style>", "fonts"),
        ("<foreignObject>Voss</foreignObject>", "the words “Voss”"),
        ('<g style="display:none"><text>Voss</text></g>', "hidden layers"),
        ('<style>.st1{display:none;}</style><g class="st1"><text>Voss</text></g>', "hidden layers"),
        ('<meshgradient id="Voss"/>', "“meshgradient”"),
    ],
)
def test_what_is_dropped_is_named(inside, note):
    picture = cleaned(svg(inside))
    assert b"Voss" not in picture.content
    assert [note in one for one in picture.notes] == [True]


def test_an_entity_that_would_blow_up_is_refused():
    with pytest.raises(FileError, match="entities"):
        clean_picture(b'<!DOCTYPE svg [<!ENTITY a "a:%s">]><svg>%s</svg>' % (b"x" * 9_000, b"&a;" * 9_000))


@pytest.mark.parametrize("name", ["IMG_0012.HEIC", "12.avif", "odd-exif.jpg"])
def test_a_phones_own_files_become_plain_jpeg(name):
    picture = cleaned(sample(name))
    assert (picture.extension, dict(opened(picture.content).getexif())) == ("jpg", {})


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
def test_colours_are_converted_from_their_profile(mode):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    red = Image.new("RGBA", (4, 4), (255, 0, 0, 99)).convert("RGB" if mode == "P" else mode).convert(mode)
    pixel = opened(saved(red, "PNG", icc_profile=swapped)).getpixel((1, 1))
    assert pixel == (0, 0, 255, 99)[: 4 if mode == "RGBA" else 3]


def test_a_scan_of_several_pages_says_that_one_was_kept():
    page = Image.new("L", (4, 4))
    assert "only the first" in cleaned(saved(page, "TIFF", save_all=True, append_images=[page])).notes[0]


def test_what_would_be_too_large_as_png_is_kept_as_webp(monkeypatch):
    monkeypatch.setattr(rasters, "MAX_PICTURE_BYTES", 10)
    assert cleaned(saved(Image.new("RGB", (9, 9)), "BMP")).extension == "webp"
