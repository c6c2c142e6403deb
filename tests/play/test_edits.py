"""A listing's edits lead to its next version, and make no element that they do not touch."""

from random import Random

from casefiles.play.regions.edits import edits_between
from casefiles.play.regions.parts import Element, Listing, part, parts_of


def element(ink, row):
    key, words = row
    return Element(f"row-{key}", part("aside", words=words, ink=ink))


def edited(region, edits):
    """As static/js/updates.js does it."""
    elements = [Element(*one) for one in region.items() if one[0] not in edits.removed]
    for after, new in edits.put:
        elements = [one for one in elements if one.id != new.id]
        elements.insert([one.id for one in elements].index(after) + 1 if after else 0, new)
    return elements


def test_edits_lead_from_any_listing_to_any_other():
    chance, followed = Random(1), 0

    def any_listing():
        rows = [(key, chance.choice("ab")) for key in chance.sample(range(6), chance.randint(0, 5))]
        return Listing(element, chance.choice(["black"] * 4 + ["red"]), rows)

    for _ in range(2_000):
        old, new = any_listing(), any_listing()
        if edits := edits_between(old, new):
            assert edited(parts_of(old), edits) == list(parts_of(new).items()), (old, new)
            followed += 1
    assert 1_000 < followed < 2_000


def test_a_new_row_makes_only_itself_and_its_neighbour():
    made = []

    def counted(ink, row):
        made.append(row[0])
        return element(ink, row)

    rows = [(key, "a") for key in range(500)]
    edits = edits_between(Listing(counted, "black", rows[:300] + rows[301:]), Listing(counted, "black", rows))
    assert [(after, one.id) for after, one in edits.put] == [("row-299", "row-300")]
    assert made == [299, 300]
