"""Declaring battles (B1, B2)."""

import pytest

from server import shapes, wars
from tests.rules.war.rig import WISH


def test_b1_two_hours_notice_is_enough_and_a_minute_less_is_not(war):
    assert war.declare(war.red, 2 - 1 / 60) == ("too_soon", 2)
    assert war.declare(war.red, 2) is None


def test_b1_the_notice_counts_from_when_the_server_receives_it(war):
    queued = war.red.write({"type": "declare", "front": "2", "starts_ms": war.at(2.5)})
    war.skip_to(1 + 1 / 3600)
    [receipt] = war.red.connect(queued)["receipts"]
    assert (receipt["code"], receipt["params"]["earliest_ms"]) == ("too_soon", war.at(3 + 1 / 60))


def test_b1_the_battle_opens_at_its_time_with_the_declarer_as_initiator(war):
    war.declare(war.blue, 2, front="3")
    war.skip_to(1.99)
    assert war.enter(war.blue).heard[-1]["code"] == "no_such_game"
    war.skip_to(2)
    battle = war.enter(war.blue).view
    assert war.stages() == ["opened"]
    assert battle["moment"]["turn"] == -1
    assert battle["setup"]["name"] == "Village"
    assert battle["setup"]["names"] == {"initiator": "South", "defender": "North"}
    assert list(battle["camps"]) == ["initiator"]


def test_b1_a_battle_that_fell_due_while_the_server_was_off_opens_once_it_is_back(war):
    war.declare(war.red, 2)
    war.now_ms = war.at(3)
    war.restart()
    war.reconnect()
    assert war.enter(war.red).view["setup"]["name"] == "Passes"


@pytest.mark.parametrize(
    ("hours", "outcome"),
    [
        (4, None),
        (4.5, ("too_close", 12)),
        (11.9, ("too_close", 12)),
        (12, None),
        (1, ("too_soon", 2)),
    ],
)
def test_b2_battles_start_four_hours_apart_over_all_fronts(war, hours, outcome):
    war.declare(war.red, 8, front="1")
    assert war.declare(war.blue, hours, front="4") == outcome


def test_b2_the_earliest_time_clears_both_limits_and_would_be_accepted(war):
    war.declare(war.red, 3)
    assert war.declare(war.blue, 1) == ("too_soon", 7)
    assert war.declare(war.blue, 7) is None


def test_b2_a_battle_that_has_opened_still_keeps_the_next_away(war):
    war.declare(war.red, 2)
    war.skip_to(2)
    assert war.declare(war.red, 5) == ("too_close", 6)


def test_b2_a_side_has_one_declaration_and_may_withdraw_only_its_own(war):
    war.declare(war.red, 2)
    assert war.declare(war.red, 10) == ("already_declared", None)
    assert war.blue.do({"type": "withdraw", "battle": 1}) == "not_declared"
    assert war.red.do({"type": "withdraw", "battle": 1}) is None
    assert war.declare(war.red, 2.5) is None
    assert war.stages() == ["called_off", "declared"]


def test_b2_the_master_overrides_only_with_a_reason_which_is_recorded(war):
    war.declare(war.red, 2)
    early = {"type": "reschedule", "battle": 1, "starts_ms": war.at(1)}
    assert war.master.do(early | {"reason": " "}) == "too_soon"
    assert war.master.do(early | {"starts_ms": war.at(3)}) is None
    assert war.master.do(early | {"reason": "Rain is coming"}) is None
    assert war.blue.view["log"]["2"]["word"] == {"reason": "Rain is coming"}
    war.skip_to(1)
    assert war.master.do({"type": "cancel", "battle": 1}) == "not_declared"


def test_b2_a_battle_that_was_called_off_never_opens(war):
    war.declare(war.red, 2)
    assert war.master.do({"type": "cancel", "battle": 1}) is None
    war.skip_to(3)
    assert war.stages() == ["called_off"]


def test_only_a_seats_own_phone_declares_and_only_the_master_rules(war):
    assert war.declare(war.master, 2) == ("no_such_seat", None)
    assert war.declare(war.red, 2, front="9") == ("no_such_front", None)
    assert war.red.do({"type": "hand_over", "front": "2", "owner": "red"}) == "master_only"
    war.join("red-1")
    assert war.declare(war.red, 2) == ("locked_out", None)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"time_zone": "Mars/Olympus"}, "time_zone: Must be a name such as Europe/Prague"),
        ({"time_zone": "../etc"}, "time_zone: Must be a name such as Europe/Prague"),
        ({"fronts": WISH["fronts"][:3]}, "fronts: Length must be between 4 and 4"),
        ({"names": {"red": "North"}}, "names: Length must be between 2 and 2"),
    ],
)
def test_a_war_that_cannot_be_is_refused_with_the_cause(change, complaint):
    with pytest.raises(shapes.ShapeError, match=complaint):
        shapes.load(wars.WholeWar, WISH | change)
