"""A tap does what the screen said when the finger came down, once."""

from typing import get_args

import pytest
from playwright.sync_api import expect

from e2e.rig import controls, games
from e2e.rig.deeds import deeds_of, watched
from e2e.rig.dragon_table import TableMaster
from e2e.rig.hurry import finger_down_on, press_enter_twice, tap_quickly, tapping_just_after
from e2e.rig.people import Battle
from e2e.rig.realm import Faction
from e2e.rig.sweep import button, left_open, meanwhile, sent_by, sweep
from server.rules.battle import BATTLE
from server.rules.dragon import DRAGON
from server.rules.realm import REALM
from server.rules.war import WAR

GAPS_MS = (100, 300, 550)
# Each screen's rule system, its game, who looks at it, and its controls.
SCREENS = {
    "battle_player": (BATTLE, Battle, "red-1", controls.BATTLE_PLAYER),
    "battle_master": (BATTLE, games.mustering, "master", controls.BATTLE_MASTER),
    "war_side": (WAR, games.war, "red-1", controls.WAR_SIDE),
    "war_master": (WAR, games.war, "master", controls.WAR_MASTER),
    "realm_faction": (REALM, games.realm, "empire", controls.REALM_FACTION),
    "realm_master": (REALM, games.realm, "master", controls.REALM_MASTER),
    "dragon_table": (DRAGON, games.drawn_table, "master", controls.DRAGON_TABLE),
    "miniatures": (DRAGON, games.miniatures, "master", controls.MINIATURES),
    "lobby": (None, games.miniatures, "master", controls.JOINING + controls.LOBBY),
    "editors": (None, games.miniatures, "master", controls.EDITORS),
}
# Each rule system's game, who aims at what, what happens elsewhere, and what he then reads.
MOVES = {
    "battle": (games.fighting, "red-1", controls.DONE, sent_by("master", "close"), "Defender's"),
    "war": (
        games.declared_war,
        "master",
        button("war.cancel"),
        sent_by("master", "cancel", battle=1, reason="Rain"),
        "Called off",
    ),
    "realm": (
        games.running_realm,
        "empire",
        button("realm.order.end"),
        meanwhile(lambda realm: realm.pass_to(1, "horde")),
        "Horde to act",
    ),
    "dragon": (
        games.drawn_table,
        "master",
        button("dragon.table.open_turn", turn=1),
        sent_by("master", "open_turn", turn=1),
        "Open turn 2",
    ),
}


@pytest.fixture
def device_for(new_device):
    return lambda role: watched(new_device(TableMaster if role == "master" else Faction))


def types_in(union):
    """No tap sends an acknowledgement."""
    return {kind.type for kind in get_args(union)} - {"acknowledge"}


@pytest.mark.parametrize("system", [BATTLE, WAR, REALM, DRAGON], ids=MOVES)
def test_the_sweep_sends_every_command(system):
    tables = (table for own, _, _, table in SCREENS.values() if own is system)
    swept = {control.deed for table in tables for control in table if control.deed}
    assert {deed for deed in swept if not deed.startswith("/")} == types_in(system.commands)


@pytest.mark.parametrize("screen", SCREENS)
def test_two_taps_do_one_deed(server, device_for, screen):
    """The page forgets a tap that it stops, so one first tap serves all three gaps."""
    _, new_game, role, table = SCREENS[screen]
    device = device_for(role)
    sweep(device, games.seat(device, new_game(server), role), table, GAPS_MS)


def test_a_second_tap_is_stopped_with_none_between(server, device_for):
    master = device_for("master")
    for gap_ms in GAPS_MS:
        battle = games.seat(master, games.fighting(server), "master")
        sweep(master, battle, controls.BATTLE_MASTER_AT_A_SEAT, [gap_ms])


@pytest.mark.parametrize("system", MOVES)
def test_a_tap_does_nothing_once_the_game_has_moved_on(server, device_for, system):
    new_game, role, target, move_on, news = MOVES[system]
    device = device_for(role)
    for hurry in (finger_down_on, tapping_just_after):
        game = games.seat(device, new_game(server), role)
        with hurry(device, target.find(device)):
            move_on(device, game)
            device.sees(news)
        assert (deeds_of(device, at_least=0), left_open(device)) == ([], set())
    device.sees(device.t("screen_changed"))


def test_pause_is_heard_as_the_turn_changes(server, device_for):
    master = device_for("master")
    for system, pause in (("battle", "command.pause"), ("realm", "decree.pause")):
        new_game, _, _, move_on, news = MOVES[system]
        for hurry in (finger_down_on, tapping_just_after):
            game = games.seat(master, new_game(server), "master")
            with hurry(master, master.button(pause)):
                move_on(master, game)
                master.sees(news)
            assert deeds_of(master) == ["pause"]
            assert game.master.view()["clock"]["state"] == "paused"


def test_a_general_gives_orders_and_turns_rounds_as_fast_as_he_can(server, device_for):
    red = device_for("red-1")
    battle = games.seat(red, games.fighting(server), "red-1")
    marches = {"c10": "c8", "j10": "j8", "e10": "e9", "g10": "g9", "h11": "h10"}
    tap_quickly(red, *(red.place_of_cell(cell) for march in marches.items() for cell in march))
    expect(red.orders).to_contain_text([f"Move to {cell}" for cell in marches.values()])
    assert deeds_of(red) == ["orders"] * 5

    done, arrows = red.page.locator("button.done"), red.page.locator(".bar [data-repeats]")
    tap_quickly(red, *[arrows.last] * 3)
    red.sees("Round 4", done)
    tap_quickly(red, *[arrows.first] * 3)
    red.sees("Round 1", done)

    press_enter_twice(red, done)
    assert (deeds_of(red), left_open(red)) == (["orders"], set())
    assert battle.master.view()["moment"]["turn"] == 2


def test_a_stepper_takes_quick_taps_and_typing_and_enter_acts_once(server, device_for):
    master = device_for("master")
    games.seat(master, games.miniatures(server), "master")
    count = master.page.get_by_label("Warriors", exact=True)
    roll = master.page.locator(".beside .primary")
    tap_quickly(master, *[master.button("muster.more", kind="Warriors")] * 5, gap_ms=100)
    expect(count).to_have_value("6")

    # The button's label changes only as the finger takes the focus from the field.
    count.fill("3")
    expect(roll).to_have_text("Roll 6 dice")
    tap_quickly(master, roll)
    assert deeds_of(master) == ["roll_for"]
    expect(master.page.locator(".rolled .die")).to_have_count(3)

    press_enter_twice(master, roll)
    assert deeds_of(master) == ["roll_for"]

    games.seat(master, games.mustering(server), "master")
    press_enter_twice(master, master.button("inbox.approve").first)
    assert deeds_of(master) == ["judge_army"]

    master.open("#/master")
    press_enter_twice(master, master.page.get_by_label(master.t("lobby.name")), gap_ms=100)
    assert deeds_of(master) == ["/api/wars"]
