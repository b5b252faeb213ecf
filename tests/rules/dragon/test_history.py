"""The log forgets nothing, and a command names the line of it that was shown."""

from server.sync.credentials import Renewal
from tests.rules.dragon.rig import (
    DRAGON,
    TAKE_BACK,
    found,
    open_turn,
    put,
    roll_for,
    unleash,
    warrior,
)
from tests.sync.rig import codes

SIX = {"count": 6}


def told(phone):
    lines = phone.view["history"].values()
    return [(line["entry"]["type"], "taken_back" in line) for line in lines]


def test_a_roll_taken_back_stays_with_its_times_its_author_and_the_reason(world):
    master, red, _, spectator = found(world)
    red.do(roll_for(SIX))
    [rolled], rolled_ms = red.view["log"].values(), world.now_ms
    world.run(7000)
    master.do(TAKE_BACK | {"line": 0, "reason": "Out of reach"})
    struck = {"at_ms": rolled_ms + 7000, "reason": "Out of reach"}
    history = {"0": {"at_ms": rolled_ms, "entry": rolled, "taken_back": struck}}
    assert (spectator.view["history"], rolled["role"]) == (history, "red-1")
    assert [entry["type"] for entry in spectator.view["log"].values()] == ["taken_back"]
    world.restart()
    again = red.new_tab()
    again.connect()
    assert again.view["history"] == history


def test_taking_back_strikes_the_turns_opened_since_but_not_a_seat_given_away(world):
    master, red, *_ = found(world, size=[20, 20])
    master.do(put(DRAGON, warrior()))
    master.do(open_turn(1))
    red.do(unleash())
    master.do(open_turn(2))
    war = world.storage.war(red.credential["war"])
    with world.hub.turn():
        world.hub.renew_code(Renewal(war.id, "red-1", "123456789", (war.codes["red-1"],)))
    assert master.do(TAKE_BACK | {"line": 1}) is None
    assert told(master) == [
        ("turn_opened", False),
        ("unleashed", True),
        ("turn_opened", True),
        ("seat_vacated", False),
    ]
    assert master.view["history"]["1"]["entry"]["role"] == "red-1"


def test_two_takings_back_of_one_roll_erase_one(world):
    master, red, *_ = found(world)
    red.do(roll_for(SIX))
    red.do(roll_for(SIX))
    assert master.do(TAKE_BACK | {"line": 0}) == "table_changed"
    assert master.do(TAKE_BACK | {"line": 9}) == "table_changed"
    assert [master.do(TAKE_BACK | {"line": 1}) for _ in range(2)] == [None, "taken_back_already"]
    assert told(master) == [("rolled", False), ("rolled", True)]


def test_two_devices_that_ask_for_one_roll_get_one(world):
    master, red, blue, _ = found(world)
    assert red.do(roll_for(SIX, line=0)) is None
    assert master.do(roll_for(SIX, line=0)) == "rolled_already"
    assert blue.do(roll_for(SIX, ability="roar", line=0)) is None
    assert blue.do(roll_for({"count": 5}, line=0)) is None
    assert master.do(roll_for(SIX, line=3)) is None


def test_other_real_dice_are_another_roll_and_one_taken_back_may_be_made_again(world):
    master, *_ = found(world)
    queued = [master.write(roll_for({"count": 1}, dice=[die], line=0)) for die in (4, 4, 5)]
    assert codes(master.send(*queued)) == [None, "rolled_already", None]
    master.do(TAKE_BACK)
    assert master.do(roll_for({"count": 1}, dice=[5], line=0)) is None
