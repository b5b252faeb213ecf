"""Each viewer's marks and deltas (S11)."""

import pytest

from server import shapes
from server.sync import streams
from tests.sync.rig import merge, orders


def whole_view(phone):
    tab = phone.new_tab()
    assert tab.connect()["update"]["base"] == 0
    return tab.view


def test_deltas_add_up_to_the_whole_view(battle, master, red, blue):
    red.do(orders(defend="I1", done=True))
    blue.do(orders(done=True))
    master.do({"type": "take_back"})
    assert [phone.view for phone in battle] == [whole_view(phone) for phone in battle]


@pytest.mark.parametrize("restarted", [False, True])
def test_a_phone_that_was_away_gets_one_delta(world, master, red, blue, restarted):
    blue.disconnect()
    red.do(orders(defend="I1", done=True))
    master.do({"type": "close"})
    if restarted:
        world.restart()
    left_at = blue.seen["position"]
    update = blue.connect()["update"]
    assert (update["base"], "setup" in update["patch"]) == (left_at, False)
    assert blue.view == whole_view(blue)


def test_a_phone_that_lacks_nothing_gets_no_update(red):
    assert "update" not in red.connect()


def test_a_phone_of_another_build_gets_the_whole_view(red):
    welcome = red.connect(build="older")
    assert (welcome["update"]["base"], welcome["rewound"]) == (0, False)


def test_a_second_tab_follows_the_first(red):
    tab = red.new_tab()
    tab.connect()
    red.do(orders(defend="I1"))
    assert (tab.view, tab.seen) == (red.view, red.seen)


def test_s11_a_sides_plans_send_the_others_nothing(world, red, blue):
    spectator = world.join("spectator")
    spectator.connect()
    before = [(len(phone.heard), phone.seen) for phone in (blue, spectator)]
    red.send(red.write(orders(defend="I1")), red.write(orders(99)))
    assert [(len(phone.heard), phone.seen) for phone in (blue, spectator)] == before
    assert "update" not in blue.connect()


def test_s11_anothers_mark_opens_nothing_of_his_view(red, blue):
    red.do(orders(defend="I1"))
    update = blue.connect(seen=red.seen)["update"]
    assert (update["base"], list(update["patch"]["camps"])) == (0, ["defender"])


def test_s11_only_the_master_gets_a_copy_of_the_war(red):
    red.copy = []
    red.connect()
    red.do(orders())
    assert red.copy == []


@pytest.mark.parametrize(
    ("old", "new", "patch"),
    [
        ({"a": 1, "b": 2}, {"a": 1, "b": 3}, {"b": 3}),
        ({"a": 1, "b": 2}, {"a": 1}, {"b": None}),
        ({"a": {"b": 1, "c": 2}}, {"a": {"b": 1}}, {"a": {"c": None}}),
        ({"a": (1, 2)}, {"a": (1, 3)}, {"a": [1, 3]}),
        ({}, {7: {}}, {"7": {}}),
    ],
)
def test_a_patch_is_a_json_merge_patch(old, new, patch):
    assert streams.patch(old, new) == patch
    assert merge(shapes.dump(old), patch) == shapes.dump(new)
