"""Pictures, zips and sheets for tests, made in memory."""

import zipfile
from io import BytesIO
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import Workbook
from PIL import ExifTags, Image

SAMPLES = Path(__file__).parent.parent / "data" / "files"


def sample(name):
    return (SAMPLES / name).read_bytes()


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def plain_photo(colour="teal"):
    return saved(Image.new("RGB", (30, 40), colour), "JPEG")


def phone_photo(size=(80, 60), kind="JPEG"):
    """Stored on its side, with a camera and a place. Upright, its top half is red and the rest blue."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Make] = "PocketCam"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N"}
    return saved(image, kind, exif=exif.tobytes())


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return file.getvalue()


def workbook(*sheets):
    book = Workbook()
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet() if index else book.active
        for row in rows:
            sheet.append(row)
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def upload(name, content):
    return SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)
