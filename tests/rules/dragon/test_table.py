"""A live game on a drawn table. Red's dragon is at (10, 10), facing one blue warrior."""

import math

import pytest

from tests.rules.dragon.rig import (
    AIM,
    DRAGON,
    TAKE_BACK,
    found,
    last_entry,
    open_turn,
    put,
    unleash,
    wall,
    warrior,
)
from tests.sync.rig import codes


@pytest.fixture
def phones(world):
    master, *others = found(world, size=[20, 20])
    assert master.do(put(DRAGON, warrior())) is None
    assert master.do(open_turn(1)) is None
    return master, *others


@pytest.fixture
def master(phones):
    return phones[0]


@pytest.fixture
def red(phones):
    return phones[1]


def test_d1_one_ability_a_turn(master, red):
    assert red.do(unleash("roar")) is None
    assert red.do(unleash("fire")) == master.do(unleash("roar")) == "ability_spent"
    master.do(open_turn(2))
    assert red.do(unleash("fire")) is None


def test_d1_each_dragon_has_its_own_ability(master, red):
    master.do(put(DRAGON | {"id": "drake"}))
    assert red.do(unleash()) is red.do(unleash(dragon="drake")) is None


def test_d1_high_flight_is_refused_and_spends_nothing(red):
    assert red.do(unleash(flight="high")) == "too_high"
    assert red.do(unleash(flight="low")) is None


def test_d1_nothing_happens_before_the_first_turn(world):
    master, red, *_ = found(world, size=[20, 20])
    master.do(put(DRAGON))
    assert red.do(unleash()) == "no_turn_open"


def test_two_taps_open_one_turn(master):
    assert [master.do(open_turn(2)), master.do(open_turn(2))] == [None, "turn_is_open"]


def test_an_ability_aimed_offline_counts_only_on_the_table_it_was_aimed_on(master, red):
    red.disconnect()
    aimed = red.write(unleash())
    master.do(put(warrior(at=[14, 10])))
    assert codes(red.connect(aimed)) == ["table_changed"]
    assert red.do(unleash()) is None


def test_steering_offline_does_not_spoil_the_aim(red):
    red.disconnect()
    outbox = red.write({"type": "steer", **AIM, "facing": 90}), red.write(unleash(facing=45))
    assert codes(red.connect(*outbox)) == [None, None]
    assert red.view["layout"]["figures"]["wyrm"]["facing"] == 45


def test_a_player_commands_only_his_own_dragon(phones):
    _, red, blue, _ = phones
    assert blue.do(unleash()) == blue.do({"type": "steer", **AIM}) == "not_your_dragon"
    assert red.do(unleash(dragon="w")) == "no_such_piece"


def test_real_dice_and_rulings_are_the_masters(red):
    remove = {"type": "remove", "figure": "w"}
    edits = (
        {"type": "amend", "figure": "w", "was": {"armour": 0}, "to": {"armour": 1}},
        remove | {"type": "restore"},
    )
    for command in (unleash(dice=[6]), put(warrior()), *edits, remove, open_turn(2), TAKE_BACK):
        assert red.do(command) == "master_only"


def test_d2_real_dice_go_to_the_affected_in_order(master):
    master.do(put(warrior("mage", kind="mage"), warrior("2"), warrior("1")))
    assert master.do(unleash(dice=[6] * 4)) == "wrong_dice_count"
    assert master.do(unleash(dice=[3, 4, 5])) is None
    layout = master.view["layout"]
    fates = {id_: one["fate"] for id_, one in layout["casualties"].items()}
    assert (fates, set(layout["figures"])) == (
        {"2": "hospital", "1": "dead"},
        {"wyrm", "w", "mage"},
    )
    assert last_entry(master)["real_dice"]


def test_d4_he_flees_to_the_edge_and_the_master_may_correct_it(master):
    master.do(put(warrior(manoeuvre=4)))
    master.do(unleash("roar", dice=[4]))
    assert master.view["layout"]["figures"]["w"]["at"] == [20, 10]
    master.do(put(warrior(at=[19, 9])))
    assert master.view["layout"]["figures"]["w"]["at"] == [19, 9]


def test_d11_the_masters_word_on_cover_lasts_for_one_roll(master):
    master.do(put(wall(), warrior(cover="partial")))
    master.do(unleash(dice=[4]))
    [outcome] = last_entry(master)["outcomes"]
    assert (outcome["cover"], outcome["roll"]["fate"]) == ("partial", "unharmed")
    master.do(open_turn(2))
    master.do(unleash())
    assert last_entry(master)["outcomes"] == []


def test_taking_back_restores_the_table_and_keeps_the_dice(master, red):
    master.do(put(*(warrior(str(n)) for n in range(20))))
    before = master.view["layout"]
    red.do(unleash())
    first = last_entry(red)
    assert master.do(TAKE_BACK) is None
    assert master.view["layout"] == before
    assert master.do(TAKE_BACK) == "nothing_to_take_back"
    red.do(unleash())
    assert last_entry(red) == first


def test_the_master_takes_back_only_what_he_has_seen(master, red):
    red.do(unleash())
    twice = master.write(TAKE_BACK), master.write(TAKE_BACK)
    master.do(open_turn(2))
    assert codes(master.send(*twice)) == ["table_changed"] * 2


def test_a_casualty_can_be_put_back_or_removed(master):
    master.do(put(warrior("other")))
    master.do(unleash(dice=[4, 6]))
    master.do(put(warrior()))
    master.do({"type": "remove", "figure": "other"})
    layout = master.view["layout"]
    assert (set(layout["figures"]), layout["casualties"]) == ({"wyrm", "w"}, {})


def test_s6_a_move_queued_before_a_warrior_burned_does_not_bring_him_back(master):
    queued = master.write(put(warrior(at=[3, 3])))
    master.do(unleash(dice=[6]))
    assert codes(master.send(queued)) == ["table_changed"]
    assert list(master.view["layout"]["casualties"]) == ["w"]


def test_a_restart_replays_the_same_table(world, master, red):
    master.do(put(wall(start=[15, 9], end=[15, 12]), warrior("far", at=[10, 17], cover="open")))
    red.do({"type": "steer", **AIM, "facing": 10})
    red.do(unleash())
    master.do(TAKE_BACK)
    master.do(unleash("roar", dice=[6, 6]))
    master.do({"type": "remove", "figure": "wall"})
    world.restart()
    again = master.new_tab()
    again.connect()
    assert again.view == master.view
    master.connect()
    assert master.do(TAKE_BACK) is None
    assert again.view["layout"]["figures"]["w"]["at"] == [13, 10]


@pytest.mark.parametrize(
    ("figure", "code"),
    [
        (warrior(at=[20.1, 0]), "off_the_table"),
        (wall(end=[12, -1]), "off_the_table"),
        (wall(end=[12, 5]), "wall_of_no_length"),
        (warrior(side="green"), "no_such_seat"),
        (warrior(at=[math.nan, 0]), "bad_command"),
        (DRAGON | {"facing": math.inf}, "bad_command"),
    ],
)
def test_a_figure_that_cannot_stand_is_refused(master, figure, code):
    before = master.view["layout"]
    assert master.do(put(warrior("good"), figure)) == code
    assert master.view["layout"] == before


@pytest.mark.parametrize(
    ("make", "room"), [(warrior, 499), (wall, 100), (lambda id_: DRAGON | {"id": id_}, 7)]
)
def test_a_table_holds_500_warriors_100_walls_and_8_dragons(master, make, room):
    assert master.do(put(*(make(str(n)) for n in range(room)))) is None
    assert master.do(put(make("one more"))) == "too_many_figures"
    assert master.do(put(make("0"))) is None
