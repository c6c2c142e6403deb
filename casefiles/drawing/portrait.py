"""A cameo: a profile in silhouette, in an oval, on a sunburst."""

from typing import Annotated, Literal

from pydantic import AfterValidator

from casefiles.drawing.catalogue import Part, catalogue, in_language
from casefiles.drawing.paints import canvas, clipped, moved, oval, painted, shape, sunburst
from casefiles.drawing.recipe import Recipe, one_of

# The fields that choose from another kind of part than the one of their own name.
KINDS = {"hat_colour": "colour", "clothes_colour": "colour", "background": "colour"}
DYED = ("hair", "hat", "clothes")
DESCRIBED = ("nose", "jaw", "hair", "whiskers", "hat", "clothes", "eyewear", "earring", "ornament", "smoke")
FOREHEAD = "M300 98C330 98 350 118 353 148C354 155 353 160 351 165"
BACK_OF_HEAD = "C236 218 228 196 229 166C230 124 260 98 300 98Z"
# Hats are drawn level, about the middle of the line on which they sit.
ON_THE_HEAD = "translate(290 146) rotate(-10)"
UNDER_A_HAT = "M222 154L354 131L420 131V400H150V250Z"
CAMEO = oval(300, 200, 146, 176)
OPENING = "A portrait in silhouette of {} | Portrait en silhouette d’{} | Schattenriss {}"
COLON = ":  | \N{NO-BREAK SPACE}:  | : "


def choices(field: str) -> dict[str, Part]:
    return catalogue()[KINDS.get(field, field)]


def _part(field: str) -> AfterValidator:
    return one_of(lambda: choices(field))


class Portrait(Recipe):
    kind: Literal["portrait"]
    age: Annotated[str, _part("age")]
    nose: Annotated[str, _part("nose")]
    jaw: Annotated[str, _part("jaw")]
    facing: Annotated[str, _part("facing")]
    hair: Annotated[str, _part("hair")]
    hair_colour: Annotated[str, _part("hair_colour")]
    whiskers: Annotated[str, _part("whiskers")]
    hat: Annotated[str, _part("hat")]
    hat_colour: Annotated[str, _part("hat_colour")]
    clothes: Annotated[str, _part("clothes")]
    clothes_colour: Annotated[str, _part("clothes_colour")]
    eyewear: Annotated[str, _part("eyewear")]
    earring: Annotated[str, _part("earring")]
    ornament: Annotated[str, _part("ornament")]
    smoke: Annotated[str, _part("smoke")]
    background: Annotated[str, _part("background")]

    def part(self, field: str) -> Part:
        return choices(field)[getattr(self, field)]

    def svg(self) -> str:
        size, backdrop = self.part("age").scale, self.part("background")
        across = -size if self.facing == "left" else size
        return canvas(
            sunburst(backdrop),
            painted(catalogue()["frame"]["deco"], backdrop),
            shape("line-ink-20", CAMEO),
            shape("flat-cream", CAMEO),
            shape("wash-gold", oval(300, 180, 114)),
            clipped(
                "cameo",
                CAMEO,
                moved(f"translate(300 290) scale({across} {size}) translate(-296 -296)", self._figure()),
            ),
            shape("line-gold-7", CAMEO),
        )

    def _figure(self) -> str:
        hat, jaw, dye = self.part("hat"), self.part("jaw"), self.part("hair_colour")
        hair = "" if hat.hides == "all" else painted(self.part("hair"), dye)
        dressed = painted(self.part("clothes"), self.part("clothes_colour")) + painted(self.part("ornament"))
        return "".join(
            (
                shape("flat-ink", FOREHEAD + self.part("nose").outline + jaw.outline + BACK_OF_HEAD),
                painted(jaw),
                painted(self.part("age")),
                moved(f"translate(288 0) scale({jaw.scale} 1) translate(-288 0)", dressed),
                painted(self.part("whiskers"), dye),
                clipped("hair", UNDER_A_HAT, hair) if hat.hides == "top" else hair,
                painted(self.part("eyewear")),
                painted(self.part("earring")),
                moved(ON_THE_HEAD, painted(hat, self.part("hat_colour"))),
                painted(self.part("smoke")),
            )
        )

    def description(self, language: str) -> str:
        def in_words(field: str) -> str:
            colour = self.part(f"{field}_colour").said(language) if field in DYED else ""
            return self.part(field).said(language, colour=colour)

        hidden = "hair" if self.part("hat").hides == "all" else ""
        phrases = [in_words(field) for field in DESCRIBED if field != hidden]
        opening = in_language(OPENING, language).format(in_words("age"))
        return f"{opening}{in_language(COLON, language)}{', '.join(filter(None, phrases))}."
