"""What every kind of picture has: a recipe that draws it, describes it, and travels inside it."""

import unicodedata
from abc import abstractmethod
from collections.abc import Callable, Collection
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from casefiles.formats.pictures import Picture
from casefiles.formats.svg import clean_svg
from casefiles.formats.svg_recipe import recipe_in, with_recipe

LONGEST_TITLE = 200


def one_of(known: Callable[[], Collection[str]]) -> AfterValidator:
    def check(name: str) -> str:
        if name not in known():
            raise ValueError(f"“{name}” is not one of the choices")
        return name

    return AfterValidator(check)


def one_line(text: str) -> str:
    """Without the characters that XML cannot hold."""
    kept = (
        " " if unicodedata.category(one) in ("Cc", "Cs") or one in "\ufffe\uffff" else one for one in text
    )
    return " ".join("".join(kept).split())


Title = Annotated[str, Field(max_length=LONGEST_TITLE), AfterValidator(one_line)]


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Recipe(Value):
    """It reaches players inside its picture, so it may hold nothing that the picture does not show."""

    @abstractmethod
    def svg(self) -> str: ...

    @abstractmethod
    def description(self, language: str) -> str: ...

    def picture(self) -> Picture:
        return Picture(with_recipe(clean_svg(self.svg().encode()), self.model_dump_json()), "svg")

    @classmethod
    def of(cls, picture: bytes) -> Self | None:
        """None, unless this kind of recipe made the picture."""
        try:
            return cls.model_validate_json(recipe_in(picture))
        except ValidationError:
            return None
