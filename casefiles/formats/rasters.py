"""Reducing a photo or a scan to its pixels: upright, in sRGB and of a sensible size."""

import struct
import warnings
from contextlib import suppress
from io import BytesIO
from math import ceil

from PIL import ExifTags, Image, ImageCms
from pillow_heif import register_heif_opener

from casefiles.formats.limits import MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS, PICTURE_SIDE
from casefiles.formats.problems import FileError

READABLE = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
EXTENSIONS = {"JPEG": "jpg", "MPO": "jpg", "PNG": "png", "WEBP": "webp"}
# Their further frames are a camera's previews and depth maps.
CAMERA_FORMATS = ("MPO", "HEIF", "AVIF")
ENDINGS = {"JPEG": b"\xff\xd9", "PNG": b"IEND\xaeB`\x82"}
# Pillow has no error of its own for damage, in the pixels or in the metadata.
DAMAGE = (
    OSError,
    ValueError,
    SyntaxError,
    EOFError,
    TypeError,
    LookupError,
    ArithmeticError,
    AttributeError,
    RuntimeError,
    struct.error,
)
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
THUMBNAIL_SIDE = 480
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

register_heif_opener()


def clean_raster(content: bytes, notes: list[str]) -> tuple[bytes, str]:
    """The picture and its extension. What a viewer would miss is added to `notes`."""
    too_many_pixels = f"the picture has more than the limit of {MAX_PICTURE_PIXELS // 10**6} megapixels"
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(content), formats=READABLE) as image,
        ):
            if image.width * image.height > MAX_PICTURE_PIXELS:
                raise FileError(too_many_pixels)
            return _clean(image, content, notes)
    except Image.DecompressionBombError as error:
        raise FileError(too_many_pixels) from error
    except DAMAGE as error:
        raise FileError(
            "this is not a readable picture; use JPEG, PNG, HEIC, AVIF, WebP, GIF, BMP, TIFF or SVG"
        ) from error


def _clean(image: Image.Image, content: bytes, notes: list[str]) -> tuple[bytes, str]:
    extension = EXTENSIONS.get(image.format or "")
    fits = max(image.size) <= PICTURE_SIDE
    # A JPEG can be decoded at a fraction of its size, which is most of the work for a phone's photo.
    scale = min(1, PICTURE_SIDE / max(image.size))
    image.draft(None, (ceil(image.width * scale), ceil(image.height * scale)))
    image.load()
    if extension and fits and _holds_only_pixels(image, content):
        return content, extension
    from_camera = image.format in CAMERA_FORMATS
    if not from_camera and getattr(image, "is_animated", False):
        notes.append("only the first of its pages or frames was kept")
    turn, profile = _turn(image), image.info.get("icc_profile")
    small = _in_plain_mode(image)
    small.thumbnail((PICTURE_SIDE, PICTURE_SIDE))
    upright = _in_srgb(small if turn is None else small.transpose(turn), profile, notes)
    upright.info = {}
    extension = extension or ("jpg" if from_camera and upright.mode == "RGB" else "png")
    saved = _saved(upright, extension)
    # What is kept must be small enough to come in again from an export.
    return (saved, extension) if len(saved) <= MAX_PICTURE_BYTES else (_saved(upright, "webp"), "webp")


def _saved(image: Image.Image, extension: str) -> bytes:
    output = BytesIO()
    image.save(output, format="JPEG" if extension == "jpg" else extension, quality=88)
    return output.getvalue()


def _turn(image: Image.Image) -> Image.Transpose | None:
    """Not by `exif_transpose`, which writes the other tags back and fails on any odd one."""
    with suppress(*DAMAGE):
        return TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _holds_only_pixels(image: Image.Image, content: bytes) -> bool:
    segments = any(name != "APP0" for name, _ in getattr(image, "applist", ()))
    ending = ENDINGS.get(image.format or "", b"")
    # Phones append a film, or a place, after the end of a picture.
    appended = bool(ending) and content.find(ending) != len(content) - len(ending)
    chunks = getattr(image, "private_chunks", None)
    return image.info.keys() <= PLAIN_INFO and not (segments or appended or chunks)


def _in_plain_mode(image: Image.Image) -> Image.Image:
    """Eight bits a channel and no palette, in the colour space that its profile describes."""
    if image.mode.startswith("I;16"):
        # Converted as it is, a scanner's 16-bit grey comes out white.
        return image.convert("I").point(lambda value: value / 257).convert("L")
    mode = {"1": "L", "L": "L", "LA": "L", "CMYK": "CMYK"}.get(image.mode, "RGB")
    return image.convert(f"{mode}A" if image.has_transparency_data else mode)


def _in_srgb(image: Image.Image, profile: bytes | None, notes: list[str]) -> Image.Image:
    """The colour profile goes with the other metadata, so the colours must first be ones that need none."""
    colours = image.convert(image.mode.removesuffix("A"))
    if profile:
        try:
            srgb = ImageCms.createProfile("sRGB")
            colours = ImageCms.profileToProfile(colours, BytesIO(profile), srgb, outputMode="RGB") or colours
        except ImageCms.PyCMSError:
            notes.append("its colour profile could not be read, so its colours may have shifted")
    colours = colours.convert("RGB")
    if image.mode.endswith("A"):
        colours.putalpha(image.getchannel("A"))
    return colours


def thumbnail_of(cleaned: bytes) -> bytes:
    """As WebP."""
    with Image.open(BytesIO(cleaned)) as image:
        image.thumbnail((THUMBNAIL_SIDE, THUMBNAIL_SIDE))
        return _saved(image, "webp")
