"""The plain picture that Word demands beside an SVG, for programs that cannot draw one."""

from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageDraw

from casefiles.formats.rasters import DAMAGE

# Odd enough to be known again after another program has saved the picture its own way.
WIDTH, PAPER = 397, (233, 225, 205)


def stand_in(name: str, height_to_width: float) -> bytes:
    image = Image.new("RGB", (WIDTH, round(WIDTH * height_to_width)), PAPER)
    words = f"{name}\nThis drawing stays in the case."
    ImageDraw.Draw(image).text((24, 24), words, "black", font_size=20)
    image.save(file := BytesIO(), "PNG")
    return file.getvalue()


def is_stand_in(content: bytes) -> bool:
    with (
        suppress(*DAMAGE, Image.DecompressionBombError),
        Image.open(BytesIO(content), formats=("PNG", "JPEG")) as image,
    ):
        if image.width == WIDTH:
            corner = image.crop((2, 2, 3, 3)).convert("RGB").tobytes()
            return all(abs(found - ours) <= 3 for found, ours in zip(corner, PAPER, strict=True))
    return False
