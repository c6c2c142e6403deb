"""What the picture makers draw: clean SVG that describes itself and can be reopened."""

from itertools import combinations
from random import Random
from xml.etree import ElementTree

import pytest
from pydantic import ValidationError

from casefiles.drawing.catalogue import LANGUAGES, catalogue
from casefiles.drawing.emblem import Emblem, cover_from
from casefiles.drawing.emblem_names import emblems_matching
from casefiles.drawing.plan import HEIGHT, WIDTH, Plan
from casefiles.drawing.portrait import Portrait, choices
from casefiles.drawing.surprise import surprise
from casefiles.formats.icons import lucide_icons
from casefiles.formats.pictures import clean_picture

AWKWARD = '<b>"R&amp;D" {0} %22'
COLONEL = Portrait(
    kind="portrait",
    **dict.fromkeys(["earring", "ornament", "smoke"], "none"),
    **{"age": "old", "nose": "roman", "jaw": "square", "facing": "right", "eyewear": "monocle"},
    **{"hair": "short", "hair_colour": "white", "whiskers": "walrus", "hat": "bowler", "hat_colour": "black"},
    **{"clothes": "uniform", "clothes_colour": "red", "background": "teal"},
)


def room(name, x, y, width, height, *fittings, **more):
    fittings = [dict(zip(("kind", "side", "along"), one, strict=True)) for one in fittings]
    return {"name": name, "x": x, "y": y, "width": width, "height": height, "fittings": fittings, **more}


def plan(*rooms, title=""):
    return Plan(kind="plan", title=title, rooms=rooms)


def texts(recipe):
    root = ElementTree.fromstring(recipe.picture().content)
    return list(root.iter("{http://www.w3.org/2000/svg}text"))


def every_part():
    for field in Portrait.model_fields.keys() - {"kind"}:
        yield from (COLONEL.model_copy(update={field: name}) for name in choices(field))
    for setting in catalogue()["setting"]:
        yield Emblem(kind="emblem", setting=setting, left="cat", right="palette", title=AWKWARD)
    for floor in catalogue()["floor"]:
        fittings = [(kind, "east", along) for along, kind in enumerate(catalogue()["fitting"])]
        yield plan(room(AWKWARD, 2, 3, 4, 5, *fittings, floor=floor), title=AWKWARD)


def test_every_part_passes_the_cleaner_whole_and_can_be_reopened():
    for recipe in every_part():
        picture = recipe.picture()
        cleaned = clean_picture(picture.content)
        assert (cleaned, cleaned.notes) == (picture, ())
        drawn, kept = (ElementTree.fromstring(svg) for svg in (recipe.svg(), picture.content))
        del kept.attrib["data-recipe"]
        assert [set(one.attrib) for one in kept.iter()] == [set(one.attrib) for one in drawn.iter()]
        assert type(recipe).of(cleaned.content) == recipe
        assert len({recipe.description(language) for language in LANGUAGES}) == len(LANGUAGES)


def test_every_choice_changes_the_portrait():
    for field in Portrait.model_fields.keys() - {"kind"}:
        drawings = {COLONEL.model_copy(update={field: name}).svg() for name in choices(field)}
        assert len(drawings) == len(choices(field)), field


@pytest.mark.parametrize("old, new", [(b">Crypt<", b"><"), (b"%22Crypt%22", b"%22Crypt%20of%20Ada%22")])
def test_a_picture_changed_elsewhere_loses_its_recipe(old, new):
    content = plan(room("Crypt", 0, 0, 8, 4)).picture().content
    assert old in content
    assert b"data-recipe" not in clean_picture(content.replace(old, new)).content


def test_a_portrait_says_what_it_shows():
    assert (
        COLONEL.description("en")
        == COLONEL.description("nl")
        == COLONEL.description("frr")
        == (
            "A portrait in silhouette of an old person: a Roman nose, a square jaw, short white hair, "
            "a drooping moustache, a charcoal bowler hat, a dark red uniform, a monocle."
        )
    )
    assert "cheveux blancs courts" in COLONEL.description("fr")
    assert "hair" not in COLONEL.model_copy(update={"hat": "veil"}).description("en")


@pytest.mark.parametrize("seed", range(3))
def test_seven_surprises_are_easy_to_tell_apart(seed):
    chance, cast = Random(seed), []
    for _ in range(7):
        cast.append(surprise(chance, cast))
    for one, other in combinations(cast, 2):
        assert one.background != other.background
        assert one.clothes_colour != other.clothes_colour
        assert (one.hat, one.hair) != (other.hat, other.hair)


def test_a_plan_says_where_its_rooms_are_and_where_their_doors_lead():
    library = room("Library", 0, 0, 4, 3, ("door", "east", 1), ("window", "west", 0), ("window", "north", 2))
    hall = room("Hall", 4, 0, 4, 3, ("door", "south", 0), ("stairs", "north", 0), ("stairs", "north", 1))
    assert plan(library, hall, title="Marsh House").description("en") == (
        "A plan (Marsh House). Library (west, door to Hall, window × 2). "
        "Hall (east, door to the outside, stairs)."
    )


def test_hotspots_lie_in_their_rooms_as_drawn():
    drawn = plan(room("A", 20, 10, 4, 6), room("B", 3, 2, 5, 2))
    group = ElementTree.fromstring(drawn.svg()).find("{http://www.w3.org/2000/svg}g").get("transform")
    left, top, scale = map(float, group.replace("translate(", "").replace(") scale(", " ")[:-1].split())
    for one, (across, down) in zip(drawn.rooms, drawn.hotspots(), strict=True):
        x, y = (across * WIDTH / 100 - left) / scale, (down * HEIGHT / 100 - top) / scale
        assert (x // 40, y // 40) in one.squares


def test_names_stay_text():
    drawn = plan(room(f"{AWKWARD}\x00\ufffe", 0, 0, 24, 4))
    assert [one.text for one in texts(drawn)] == [AWKWARD]


@pytest.mark.parametrize(
    "rooms, cause",
    [
        ([room("Hall", 0, 0, 3, 3), room("Den", 2, 2, 3, 3)], "“Hall” overlaps “Den”"),
        ([room("Hall", 22, 0, 3, 3)], "“Hall” runs off the grid"),
        ([room("Hall", 0, 0, 3, 2, ("door", "east", 2))], "beyond the end of its wall"),
        ([room("Hall", 0, 0, 3, 3, lead="card-7")], "Extra inputs"),
    ],
)
def test_impossible_plans_are_refused(rooms, cause):
    with pytest.raises(ValidationError, match=cause):
        plan(*rooms)


def test_emblems_are_found_by_our_words_and_by_lucides():
    assert set(emblems_matching("")) == set(catalogue()["emblem"]) <= set(lucide_icons())
    assert [emblems_matching(word)[0] for word in ("Poison", "clé", "croiss")] == [
        "flask-round",
        "key-round",
        "croissant",
    ]
    assert "croissant" in emblems_matching("bakery")
    assert emblems_matching("zzzz") == []


@pytest.mark.parametrize(
    "title, emblem",
    [
        ("The Muddy Boot", "footprints"),
        ("Les Trois Cloches", "bell"),
        ("Die Katze", "cat"),
        ("Die Ruhe", "search"),
    ],
)
def test_a_cover_takes_its_emblem_and_lettering_from_the_title(title, emblem):
    assert cover_from(title).middle == emblem
    assert [one.text for one in texts(cover_from(title))] == [title]


def test_an_icon_is_drawn_whole_under_its_former_name_too():
    assert lucide_icons()["music"] == lucide_icons()["eighth-notes"]
    assert [name for name, shapes in lucide_icons().items() if "href" in shapes or not shapes] == []
