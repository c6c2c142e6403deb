from io import BytesIO

import pytest
from PIL import Image, ImageCms
from PIL.PngImagePlugin import PngInfo

from casefiles.formats import limits
from casefiles.formats.pictures import clean_picture
from casefiles.formats.problems import FileError
from tests.support.files import phone_photo, plain_photo, saved

SMALL = Image.new("RGB", (8, 8), "teal")


def opened(content):
    return Image.open(BytesIO(clean_picture(content).content))


def svg(inside, attributes=""):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {attributes}>{inside}</svg>".encode()


def png_with(chunk, data):
    info = PngInfo()
    info.add(chunk, data)
    return saved(SMALL, "PNG", pnginfo=info)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
def test_a_phone_photo_comes_out_upright_and_without_metadata(kind):
    picture = clean_picture(phone_photo(kind=kind))
    image = opened(picture.content).convert("RGB")
    assert image.size == (60, 80)
    assert image.getpixel((30, 10))[0] > 200 and image.getpixel((30, 70))[2] > 200
    assert b"PocketCam" not in picture.content and not image.getexif()
    assert clean_picture(picture.content) == picture


def test_a_large_photo_is_resized():
    assert opened(phone_photo((5_000, 1_000))).size == (480, limits.PICTURE_SIDE)


@pytest.mark.parametrize(
    "content",
    [
        saved(SMALL, "JPEG", comment="SECRET"),
        saved(SMALL, "JPEG", xmp=b"SECRET"),
        saved(SMALL, "WEBP", xmp=b"SECRET"),
        saved(SMALL, "GIF", comment="SECRET"),
        plain_photo() + b"SECRET",
        saved(SMALL, "PNG") + b"SECRET",
        png_with(b"tEXt", b"Title\0SECRET"),
        png_with(b"prVt", b"SECRET"),
    ],
    ids=range(8),
)
def test_no_kind_of_note_survives(content):
    assert b"SECRET" in content
    assert b"SECRET" not in clean_picture(content).content


def test_a_sixteen_bit_scan_keeps_its_greys():
    assert opened(saved(Image.new("I;16", (8, 8), 128 * 257), "TIFF")).getpixel((1, 1)) == (128, 128, 128)


def test_transparency_is_kept():
    assert opened(saved(Image.new("RGBA", (8, 8), (9, 9, 9, 0)), "PNG", dpi=(9, 9))).getpixel((1, 1))[3] == 0


@pytest.mark.parametrize(
    "profile",
    [ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), b"?"],
    ids=["sound", "damaged"],
)
def test_a_colour_profile_goes_and_the_colours_stay(profile):
    image = opened(saved(SMALL, "PNG", icc_profile=profile))
    assert ("icc_profile" in image.info, image.getpixel((1, 1))) == (False, (0, 128, 128))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "not a readable picture"),
        (lambda: phone_photo()[:-300], "not a readable picture"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(50), "not a readable picture"),
        (lambda: bytes(limits.MAX_PICTURE_BYTES + 1), "limit of 20 MB"),
        (lambda: saved(Image.new("1", (9_000, 9_000)), "PNG"), "80 megapixels"),
        (lambda: b"<html><script>run()</script></html>", "not an SVG"),
        (lambda: b"<svg><g></svg>", "damaged"),
        (lambda: b'<!DOCTYPE svg [<!ENTITY a "b">]><svg>&a;</svg>', "entities"),
        (lambda: svg("<g>" * 200 + "</g>" * 200), "nested"),
    ],
)
def test_a_bad_picture_names_its_cause(make, cause):
    with pytest.raises(FileError, match=cause):
        clean_picture(make())


@pytest.mark.parametrize(
    "content",
    [
        svg("<script>BAD()</script>"),
        svg('<h:script xmlns:h="http://www.w3.org/1999/xhtml">BAD()</h:script>'),
        svg("", 'onload="BAD()"'),
        svg('<rect ONCLICK="BAD()"/>'),
        svg('<a x:href="javascript:BAD()"><rect/></a>'),
        svg('<a><set attributeName="href" to="javascript:BAD()"/></a>'),
        svg("<foreignObject><p>BAD</p></foreignObject>"),
        svg('<use href="data:image/svg+xml,BAD"/>'),
        svg('<image href="BAD.png"/>'),
        svg('<rect style="fill: url(BAD.svg#a)"/>'),
        svg('<style>@import "BAD.css"; a { fill: u\\72l(BAD) } b { mask: image-set("BAD" 1x) }</style>'),
        b'<?xml-stylesheet href="BAD.xsl"?>' + svg(""),
        svg("<title>BAD</title><desc>BAD</desc><!-- BAD --><metadata>BAD</metadata>", 'aria-label="BAD"'),
    ],
)
def test_an_svg_keeps_no_script_no_outside_reference_and_no_note(content):
    picture = clean_picture(content)
    assert b"BAD" not in picture.content
    assert clean_picture(picture.content) == picture


def test_an_svg_keeps_its_drawing():
    style = "<style>@font-face { src: url(font.woff) } .a { fill: red }</style>"
    drawing = (
        '<use x:href="#a" fill="url(#b)"/><text><title>note</title>Hall <tspan>A</tspan><desc/>way</text>'
    )
    cleaned = clean_picture(b"\xef\xbb\xbf\n" + svg(style + drawing)).content.decode()
    assert "<style> .a { fill: red }</style>" in cleaned
    assert '<use href="#a" fill="url(#b)" /><text>Hall <tspan>A</tspan>way</text>' in cleaned
