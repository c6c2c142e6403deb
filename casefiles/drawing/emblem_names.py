"""Finding an emblem by a word, and saying what one shows."""

import json
import re
from functools import cache
from importlib.resources import files

from casefiles.drawing.catalogue import catalogue
from casefiles.formats.icons import lucide_icons


def emblem_in_words(name: str, language: str) -> str:
    """Those outside our own selection have only Lucide's English name."""
    chosen = catalogue()["emblem"].get(name)
    return chosen.said(language) if chosen else re.sub(r"-\d+$", "", name).replace("-", " ")


def emblems_matching(search: str) -> list[str]:
    """The best first. With nothing to go by, our selection for mysteries."""
    selection, typed = catalogue()["emblem"], _words(search)
    if not typed:
        return list(selection)

    def begins(words: list[str]) -> bool:
        return all(any(word.startswith(one) for word in words) for one in typed)

    ours = [name for name in selection if begins(_our_words(name))]
    named = sorted((name for name in _tags() if begins(_words(name))), key=len)
    tagged = [name for name, tags in _tags().items() if begins(tags)]
    return list(dict.fromkeys([*ours, *named, *tagged]))


def emblem_for(title: str) -> str | None:
    """For the last word that has one, since that is most often what a title is about."""
    for word in reversed(_words(title)):
        for name in catalogue()["emblem"]:
            if {word, word.removesuffix("s")} & set(_our_words(name)):
                return name
    return None


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


@cache
def _our_words(name: str) -> list[str]:
    """The noun that ends its name in each language, and the other words for it."""
    emblem = catalogue()["emblem"][name]
    return [*(_words(phrase)[-1] for phrase in emblem.words.split(" | ")), *_words(emblem.label)]


@cache
def _tags() -> dict[str, list[str]]:
    tags = json.loads((files("casefiles.formats") / "lucide" / "tags.json").read_text(encoding="utf-8"))
    return {name: _words(" ".join(words)) for name, words in tags.items() if name in lucide_icons()}
