"""S6 on a drawn table: an edit carries only what changed, and overwrites nothing unseen."""

import pytest

from tests.rules.dragon.rig import AIM, DRAGON, found, open_turn, put, unleash, wall, warrior
from tests.sync.rig import codes

RESTORE = {"type": "restore", "figure": "w"}


def amend(figure="w", **changes):
    was, to = ({name: pair[n] for name, pair in changes.items()} for n in (0, 1))
    return {"type": "amend", "figure": figure, "was": was, "to": to}


def figure(phone, id_="w"):
    return phone.view["layout"]["figures"][id_]


@pytest.fixture
def master(world):
    master, *_ = found(world, size=[20, 20])
    master.do(put(DRAGON, warrior(), wall(start=[1, 1], end=[1, 5])))
    master.do(open_turn(1))
    return master


def test_s6_armour_changed_offline_does_not_put_a_fled_warrior_back(master):
    queued = master.write(amend(armour=(0, 2)))
    master.do(unleash("roar", dice=[6]))
    assert codes(master.send(queued)) == [None]
    assert (figure(master)["at"], figure(master)["armour"]) == ([19, 10], 2)


def test_s6_nor_does_a_whole_figure_queued_before_he_fled(master):
    queued = master.write(put(warrior(armour=2)))
    master.do(unleash("roar", dice=[6]))
    assert codes(master.send(queued)) == ["table_changed"]
    assert figure(master)["at"] == [19, 10]


def test_s6_a_whole_figure_may_be_put_whose_flight_the_master_had_seen(master):
    master.do(unleash("roar", dice=[6]))
    master.do(open_turn(2))
    queued = master.write(put(warrior(armour=2)))
    assert master.do(unleash("roar", facing=180)) is None
    assert codes(master.send(queued)) == [None]


def test_s6_a_move_made_before_he_fled_clashes_until_it_names_his_new_place(master):
    queued = master.write(amend(at=([13, 10], [3, 3])))
    master.do(unleash("roar", dice=[6]))
    assert codes(master.send(queued)) == ["edit_clashed"]
    assert master.do(amend(at=([19, 10], [3, 3]))) is None
    assert figure(master)["at"] == [3, 3]


def test_s6_two_tablets_clash_only_where_they_differ(master):
    edits = amend(armour=(0, 2)), amend(armour=(0, 2)), amend(armour=(0, 5))
    assert [master.do(one) for one in edits] == [None, None, "edit_clashed"]


def test_s6_an_edit_does_not_bring_back_the_burned_or_the_removed(master):
    master.do(unleash(dice=[6]))
    assert master.do(amend(armour=(0, 2))) == "figure_gone"
    master.do({"type": "remove", "figure": "w"})
    assert master.do(RESTORE) == "figure_gone"


def test_s6_a_second_restoring_does_not_move_him_back(master):
    master.do(unleash(dice=[6]))
    first, second, third = (master.write(RESTORE) for _ in range(3))
    assert (
        codes(master.send(first, master.write(amend(at=([13, 10], [14, 10]))), second))
        == [None] * 3
    )
    assert figure(master)["at"] == [14, 10]
    master.do(open_turn(2))
    master.do(unleash(dice=[6]))
    assert codes(master.send(third)) == ["table_changed"]


def test_d11_cover_is_overruled_and_given_back_but_not_for_a_roll_that_is_over(master):
    master.do(amend(cover=("by_walls", "solid")))
    assert figure(master)["cover"] == "solid"
    master.do(amend(cover=("solid", "by_walls")))
    assert "cover" not in figure(master)
    queued = master.write(amend(cover=("by_walls", "solid")))
    master.do(unleash(dice=[1]))
    assert codes(master.send(queued)) == ["table_changed"]


def test_d1_an_ability_aimed_after_a_refused_edit_is_refused_though_the_count_matches(master):
    edit = master.write(amend(at=([13, 10], [3, 3])))
    master.do(amend(at=([13, 10], [14, 10])))
    aimed = master.write(unleash(), after=edit)
    assert codes(master.send(edit, aimed)) == ["edit_clashed", "table_changed"]


def test_s6_turning_a_dragon_leaves_its_flight(master):
    master.do({"type": "steer", **AIM, "flight": "high"})
    master.do({"type": "steer", "dragon": "wyrm", "facing": 90})
    assert (figure(master, "wyrm")["facing"], figure(master, "wyrm")["flight"]) == (90, "high")


def test_edits_are_the_same_after_a_restart(world, master):
    assert master.do(amend(kind=("warrior", "mage"), cover=("by_walls", "open"))) is None
    assert master.do(amend("wall", kind=("solid", "holed"), end=([1, 5], [2, 5]))) is None
    world.restart()
    again = master.new_tab()
    again.connect()
    assert again.view == master.view


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        (amend(), "bad_command"),
        (amend(armour=(0, 1)) | {"was": {}}, "bad_command"),
        (amend(armour=(0, 100)), "bad_command"),
        (amend(kind=("warrior", "holed")), "bad_command"),
        (amend("wall", kind=("solid", "mage")), "bad_command"),
        (amend("wyrm", kind=("solid", "mage")), "bad_command"),
        (amend("wyrm", armour=(0, 1)), "bad_command"),
        (amend(at=([13, 10], [21, 10])), "off_the_table"),
        (amend(side=("blue", "green")), "no_such_seat"),
    ],
)
def test_an_edit_that_does_not_fit_is_refused(master, edit, code):
    before = master.view["layout"]
    assert master.do(edit) == code
    assert master.view["layout"] == before
