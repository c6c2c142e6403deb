"""S11–S18: areas, rooms, entrances and wandering."""

import pytest

from casefiles.sleuthsim.rules import game, house
from casefiles.sleuthsim.rules.hexes import SIDES, Area, Direction, Place
from casefiles.sleuthsim.rules.state import Barrier, Door, Room
from casefiles.sleuthsim.rules.table import Table
from tests.sleuthsim.positions import START, Script, offered, play, position

NE, SE, S, SW, NW, N, UP, DOWN = Direction


def explore(way, entrance_rolls, state=None, room="d20=2"):
    state = state or position(exits={way: None})
    return play(state, f"go:{way.code}", f"{room} {entrance_rolls} d4=1")


def ways(state, place=None):
    return {way: door.barrier for way, door in house.entrances(state.doors, place or state.here).items()}


@pytest.mark.parametrize(
    ("roll", "area"),
    list(enumerate(["first"] * 2 + ["second"] * 2 + ["third"] * 2 + ["lower"] * 2 + ["grounds"] * 2, 1)),
)
def test_the_crime_scene_is_rolled_on_a_d10(roll, area):
    state, _ = game.open_case(Script(f"d10={roll}"))
    assert state.here.area == area


@pytest.mark.parametrize(
    ("area", "way", "leads_to", "die", "way_back"),
    [
        ("first", UP, "second", 20, DOWN),
        ("first", DOWN, "lower", 10, UP),
        ("second", UP, "third", 20, DOWN),
        ("second", DOWN, "first", 20, UP),
        ("third", UP, "grounds", 10, UP),
        ("third", DOWN, "second", 20, UP),
        ("lower", UP, "first", 20, DOWN),
        ("lower", DOWN, "grounds", 10, DOWN),
        ("grounds", UP, "third", 20, UP),
        ("grounds", DOWN, "lower", 10, DOWN),
    ],
)
def test_stairs_keep_their_coordinates_and_each_area_has_its_die(area, way, leads_to, die, way_back):
    before = position(here=Place(Area(area), 2, -1), exits={way: None})
    state = explore(way, "d6=1 d6=1", before, room=f"d{die}={die}")
    assert (state.here, state.room.entry) == ((leads_to, 2, -1), die)
    assert ways(state) == {SW: None, way_back: None}  # counted from the bottom, which gains nothing


def test_a_repeated_room_is_rerolled():
    assert explore(N, "d6=1 d6=3", room="d20=1 d20=1 d20=7").room.entry == 7


def test_rooms_repeat_once_the_table_is_used_up():
    rooms = [Room(Place(Area.LOWER, 5, entry), entry) for entry in range(1, 11)]
    state = position(exits={DOWN: None})
    state.rooms += rooms
    assert explore(DOWN, "d6=1 d6=3", state, room="d10=4").room.entry == 4


@pytest.mark.parametrize(("roll", "side"), [(1, NW), (2, N), (3, NE), (4, SE), (5, S)])
def test_entrances_count_clockwise_from_the_side_you_entered(roll, side):
    assert ways(explore(NE, f"d6=1 d6={roll}")) == {SW: None, side: None}


def test_the_starting_hex_counts_from_the_bottom_which_gains_no_entrance():
    state = play(game.open_case(Script("d10=1"))[0], "proceed")
    state = play(state, "upright", "d20=1 d6=5 d6=1 d6=2 d6=3 d6=4 d6=5 d4=1")
    assert set(ways(state)) == {SW, NW, N, NE, SE}


@pytest.mark.parametrize(("coin", "way"), [(1, DOWN), (2, UP)])
def test_a_six_is_the_floor_or_the_ceiling(coin, way):
    assert ways(explore(N, f"d6=1 d6=6 d2={coin}")) == {S: None, way: None}


@pytest.mark.parametrize(("coin", "barrier", "die"), [(1, Barrier.PHYSICAL, 6), (2, Barrier.MENTAL, 4)])
def test_equal_rolls_make_one_obstructed_entrance(coin, barrier, die):
    rolls = f"d20=2 d6=4 d6=3 d6=3 d6=1 d6=3 d2={coin} d4=1 d{die}=2"
    state = play(position(exits={N: None}), "go:north", rolls)
    assert ways(state) == {S: None, SW: None, N: barrier}
    assert offered(state, "go") == ["go:south", "go:south-west"]


def test_sixes_share_one_coin():
    state = play(position(exits={N: None}), "go:north", "d20=2 d6=3 d6=6 d6=6 d6=1 d2=2 d2=1 d4=1 d6=1")
    assert ways(state) == {S: None, SW: None, UP: Barrier.PHYSICAL}


def test_rolling_an_existing_entrance_leaves_it_alone():
    state = explore(UP, "d6=3 d6=6 d6=6 d6=1 d2=1")
    assert ways(state) == {DOWN: None, SW: None}


def test_rolling_an_explored_neighbours_wall_opens_it_from_both_sides():
    state = position(exits={N: None})
    state.rooms.append(Room(START.towards(NE), 9))
    state = explore(N, "d6=2 d6=5 d6=3", state)
    assert ways(state, START.towards(NE)) == {NW: None}


def test_a_secret_passage_opens_when_no_open_entrance_leads_anywhere_new():
    script = Script("d20=2 d6=2 d6=4 d6=4 d2=1 d4=1 d6=1")
    state = play(position(exits={N: None}), "go:north", script=script)
    assert script.offered[0] == [SE, SW, NW, N]
    assert ways(state) == {NE: Barrier.PHYSICAL, SE: None, S: None}
    assert state.doors[-1].secret


def test_an_open_entrance_anywhere_prevents_a_passage():
    state = play(position(exits={N: None, S: None}), "go:north", "d20=2 d6=2 d6=4 d6=4 d2=1 d4=1 d6=1")
    assert not any(door.secret for door in state.doors)


def test_the_passage_falls_back_to_the_latest_hex_with_a_blank_wall():
    state = position()
    older, newer, here = Place(Area.FIRST, 9, 9), Place(Area.FIRST, 5, 5), START
    state.rooms = [Room(older, 2), Room(newer, 3), Room(here, 4)]
    state.doors = [Door((here, here.towards(side)), Barrier.MENTAL) for side in SIDES]
    house.roll_entrances(Table(state, Script("d6=1 d6=1")), None)
    assert state.doors[-1] == Door((newer, newer.towards(NE)), secret=True)


@pytest.mark.parametrize(("roll", "way"), list(enumerate([NE, SE, S, SW, NW, N, UP, DOWN], 1)))
def test_wander_counts_clockwise_from_the_top_right_then_up_and_down(roll, way):
    state = position(exits=dict.fromkeys(reversed(Direction)))
    state.rooms.append(Room(START.towards(way), 2))
    assert play(state, "wander", f"d8={roll}").here == START.towards(way)


def test_wander_skips_obstructions_and_needs_several_exits():
    state = position(exits={NE: Barrier.MENTAL, S: None, N: None})
    state.rooms.append(Room(START.towards(S), 2))
    assert play(state, "wander", "d2=1").here == START.towards(S)
    assert offered(position(exits={NE: Barrier.MENTAL, S: None})) == ["go:south", "linger"]
