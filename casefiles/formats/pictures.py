"""Pictures as we keep them: upright, of a sensible size, and without metadata or script."""

import codecs
import struct
import warnings
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from math import ceil

from PIL import Image, ImageCms, ImageOps

from casefiles.formats.limits import MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS, MEGABYTE, PICTURE_SIDE
from casefiles.formats.problems import FileError
from casefiles.formats.svg import clean_svg

CONTENT_TYPES = {"svg": "image/svg+xml", "jpg": "image/jpeg", "png": "image/png", "webp": "image/webp"}
READABLE = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
EXTENSIONS = {"JPEG": "jpg", "MPO": "jpg", "PNG": "png", "WEBP": "webp"}
ENDINGS = {"JPEG": b"\xff\xd9", "PNG": b"IEND\xaeB`\x82"}
# Pillow has no error of its own for damage, in the pixels or in the metadata.
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, TypeError, LookupError, ArithmeticError, struct.error)
# What Pillow reports of a file that holds nothing but its pixels.
PLAIN_INFO = {
    "jfif",
    "jfif_version",
    "jfif_unit",
    "jfif_density",
    "transparency",
    "loop",
    "background",
    "timestamp",
    "duration",
}


@dataclass(frozen=True)
class Picture:
    content: bytes
    extension: str


def clean_picture(content: bytes) -> Picture:
    """The kind is found from the contents. Cleaning a clean picture changes no byte."""
    if len(content) > MAX_PICTURE_BYTES:
        raise FileError(f"the picture is larger than the limit of {MAX_PICTURE_BYTES // MEGABYTE} MB")
    start = content[:200].removeprefix(codecs.BOM_UTF8).lstrip()
    if start.startswith((b"<", codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return Picture(clean_svg(content), "svg")
    if content[4:12] in (b"ftypheic", b"ftypheix", b"ftypmif1"):
        raise FileError("this is a HEIC photo; export it as JPEG, or set the camera to Most Compatible")
    too_many_pixels = f"the picture has more than the limit of {MAX_PICTURE_PIXELS // 10**6} megapixels"
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(content), formats=READABLE) as image,
        ):
            if image.width * image.height > MAX_PICTURE_PIXELS:
                raise FileError(too_many_pixels)
            return _clean_raster(image, content)
    except Image.DecompressionBombError as error:
        raise FileError(too_many_pixels) from error
    except DAMAGE as error:
        raise FileError(
            "this is not a readable picture; use JPEG, PNG, WebP, GIF, BMP, TIFF or SVG"
        ) from error


def _clean_raster(image: Image.Image, content: bytes) -> Picture:
    extension = EXTENSIONS.get(image.format or "")
    fits = max(image.size) <= PICTURE_SIDE
    # A JPEG can be decoded at a fraction of its size, which is most of the work for a phone's photo.
    scale = min(1, PICTURE_SIDE / max(image.size))
    image.draft(None, (ceil(image.width * scale), ceil(image.height * scale)))
    image.load()
    if extension and fits and _holds_only_pixels(image, content):
        return Picture(content, extension)
    ImageOps.exif_transpose(image, in_place=True)
    upright = _in_srgb(image)
    upright.thumbnail((PICTURE_SIDE, PICTURE_SIDE))
    upright.info = {}
    extension = extension or "png"
    output = BytesIO()
    upright.save(output, format="JPEG" if extension == "jpg" else extension, quality=88)
    return Picture(output.getvalue(), extension)


def _holds_only_pixels(image: Image.Image, content: bytes) -> bool:
    segments = any(name != "APP0" for name, _ in getattr(image, "applist", ()))
    ending = ENDINGS.get(image.format or "", b"")
    # Phones append a film, or a place, after the end of a picture.
    appended = bool(ending) and content.find(ending) != len(content) - len(ending)
    chunks = getattr(image, "private_chunks", None)
    return image.info.keys() <= PLAIN_INFO and not (segments or appended or chunks)


def _in_srgb(image: Image.Image) -> Image.Image:
    """The colour profile goes with the other metadata, so the colours must first be ones that need none."""
    if image.mode.startswith("I;16"):
        # Converted as it is, a scanner's 16-bit grey comes out white.
        image = image.convert("I").point(lambda value: value / 257)
    profile = image.info.get("icc_profile")
    if profile and image.mode in ("RGB", "CMYK") and not image.has_transparency_data:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB") or image
    return image.convert("RGBA" if image.has_transparency_data else "RGB")
