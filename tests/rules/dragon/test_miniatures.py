"""A live game beside real miniatures, where the app only rolls."""

from tests.rules.dragon.rig import TAKE_BACK, found, last_entry, roll_for


def fates(phone):
    return [[roll["fate"] for roll in group["rolls"]] for group in last_entry(phone)["groups"]]


def test_d2_dice_go_to_the_groups_in_order_and_none_to_the_immune(world):
    master, red, *_ = found(world)
    groups = (
        {"count": 2, "armour": 2, "cover": "partial"},
        {"count": 3, "kind": "mage"},
        {"count": 3, "cover": "solid"},
        {"count": 1},
    )
    assert master.do(roll_for(*groups, dice=[5, 6])) == "wrong_dice_count"
    assert master.do(roll_for(*groups, dice=[5, 6, 5])) is None
    assert fates(red) == [["unharmed", "hospital"], [], [], ["dead"]]


def test_d10_without_wounded_hospital_is_death(world):
    master, *_ = found(world, wounded=False)
    master.do(roll_for({"count": 1}, dice=[4]))
    assert fates(master) == [["dead"]]


def test_a_player_may_roll_but_not_type_in_dice(world):
    _, red, *_ = found(world)
    assert red.do(roll_for({"count": 1}, dice=[6])) == "master_only"
    assert red.do(roll_for({"count": 1})) is None


def test_a_spectator_may_not_roll(world):
    master, *_, spectator = found(world)
    assert spectator.do(roll_for({"count": 1})) is not None
    assert master.view["log"] == {}


def test_each_roll_has_new_dice_but_one_taken_back_has_the_same(world):
    master, red, *_ = found(world)
    command = roll_for({"count": 40})
    red.do(command)
    first = last_entry(red)
    master.do(TAKE_BACK)
    red.do(command)
    assert last_entry(red) == first
    red.do(command)
    assert last_entry(red) != first


def test_a_restart_replays_the_same_rolls(world):
    _, red, *_ = found(world)
    red.do(roll_for({"count": 6}, {"count": 1, "kind": "gun"}, ability="roar"))
    world.restart()
    again = red.new_tab()
    again.connect()
    assert again.view == red.view


def test_one_roll_is_for_500_at_most(world):
    _, red, *_ = found(world)
    assert red.do(roll_for({"count": 500}, {"count": 1})) == "too_many_figures"
    assert red.do(roll_for({"count": 500})) is None


def test_a_drawn_table_takes_no_groups(world):
    _, red, *_ = found(world, size=[20, 20])
    assert red.do(roll_for({"count": 1})) == "table_is_drawn"
