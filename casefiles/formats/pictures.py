"""Pictures as we keep them: upright, of a sensible size, and without metadata or script."""

import codecs
import warnings
from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageOps

from casefiles.formats.limits import MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS, MEGABYTE, PICTURE_SIDE
from casefiles.formats.problems import FileError
from casefiles.formats.svg import clean_svg

CONTENT_TYPES = {"svg": "image/svg+xml", "jpg": "image/jpeg", "png": "image/png", "webp": "image/webp"}
READABLE = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
EXTENSIONS = {"JPEG": "jpg", "MPO": "jpg", "PNG": "png", "WEBP": "webp"}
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
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise FileError(
            "this is not a readable picture; use JPEG, PNG, WebP, GIF, BMP, TIFF or SVG"
        ) from error


def _clean_raster(image: Image.Image, content: bytes) -> Picture:
    extension = EXTENSIONS.get(image.format or "")
    fits = max(image.size) <= PICTURE_SIDE
    image.thumbnail((PICTURE_SIDE, PICTURE_SIDE))
    image.load()
    extra_segments = any(name != "APP0" for name, _ in getattr(image, "applist", ()))
    if extension and fits and image.info.keys() <= PLAIN_INFO and not extra_segments:
        return Picture(content, extension)
    upright = ImageOps.exif_transpose(image).convert("RGBA" if image.has_transparency_data else "RGB")
    upright.info = {}
    extension = extension or "png"
    output = BytesIO()
    upright.save(output, format="JPEG" if extension == "jpg" else extension, quality=88)
    return Picture(output.getvalue(), extension)
