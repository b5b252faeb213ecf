"""A battle looked back on: its log, its replay, its sheets, its projector and its record."""

import io
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from e2e.rig.people import Battle, move
from e2e.rig.record import (
    open_replay,
    printed,
    replay_to_the_end,
    save_record,
    sees_in_replay,
    verify,
)

NAME = "<b>Dunes</b>"
PRINT_CODES = 'async (codes) => (await appModule("shared/print/codes.js")).printCodes(codes)'


@pytest.fixture
def battle(server):
    """Red has struck, cast and slipped away, and it is blue's half-turn of round 1."""
    battle = Battle(server, name=NAME, rounds=2).muster().deploy()
    battle.put(I3="e6", IA="e6", I4="g6", I1="g4", D5="e4", D1="f4")
    battle.red.plan(
        1,
        {"piece": "I3", "do": "shoot", "target": "D5"},
        {"piece": "I4", "do": "cast", "spell": "blindness", "target": "D1"},
        {"piece": "I1", "do": "melee", "target": "D1"},
        move("I2", "j8", hidden=True),
        {"piece": "I5", "do": "melee", "target": "D5"},
    )
    return battle


@pytest.mark.keeps_app
def test_s11_s12_a_player_reads_replays_prints_and_keeps_a_battle(battle, blue, tmp_path):
    blue.join(battle.link("blue-1"))
    for line, working in {
        "Volley": "Force: 100 men × 2 + 20 (commander) = 220Guard: 70 men × 2 = 140",
        "Spell": "Blindness lasts to the end of “Round 2 · Defender”",
        "Melee": "No guard: the regiment was blind",
    }.items():
        details = blue.page.locator(".news .workings").filter(has_text=line).first
        blue.tap(details.locator("summary"))
        blue.sees(working, details)
    blue.sees("by the app's coin", details)
    blue.sees("B18 Losses", details)

    open_replay(blue)
    expect(blue.dialog.get_by_role("combobox")).to_have_count(0)
    blue.close_dialog()
    blue.waits_until_kept_for_offline()
    blue.loses_link()
    open_replay(blue)
    blue.sees("No link: this is the copy", blue.dialog)
    sees_in_replay(blue, "I3", "e10")
    replay_to_the_end(blue)
    sees_in_replay(blue, "I3", "e6")
    sees_in_replay(blue, "I2", "j10")
    blue.close_dialog()

    blue.order("h2", "h3")
    blue.sees_unsent(1)
    sheet = printed(blue, lambda: blue.choose_from_menu("print.position"))
    for words in (NAME, "Light cavalry 2 j10 60", "(On this device) Archers 3: Move to h3"):
        assert words in sheet
    sheet = printed(blue, lambda: blue.choose_from_menu("print.rules"))
    assert "Rounds in the battle: 2." in sheet

    blue.regains_link()
    for _ in range(3):
        battle.master.send("close")
    blue.sees(blue.t("status.over"))
    open_replay(blue)
    replay_to_the_end(blue)
    sees_in_replay(blue, "I2", "j8")
    blue.dialog.get_by_role("combobox").select_option("defender")
    sees_in_replay(blue, "I2", "j10")
    blue.press("record.tab.report")
    rows = blue.dialog.locator(".men tbody tr")
    expect(rows).to_have_text(["Start 320320", "1 320190", "2 320190"])
    path = tmp_path / "battle.json"
    assert "Rolls that match the seed: 1." in verify(path, save_record(blue, path))
    expect(blue.button("record.save")).to_be_visible()
    expect(blue.dialog).not_to_contain_text("macromap verify")


def test_s11_the_projector_shows_no_secret_and_a_ticket_can_be_scanned(battle, new_device):
    wall = new_device(viewport={"width": 1280, "height": 720}).join(battle.link("spectator"))
    wall.choose_from_menu("projector.title")
    billboard = wall.page.locator(".billboard")
    for words in (NAME, "Round 1 of 2", "190 men", "220 − 140 = 80"):
        wall.sees(words, billboard)
    expect(wall.page.locator("body")).not_to_contain_text(re.compile("[a-f][0-9a-f]{7}"))
    wall.sees_piece("I2", "j10")
    expect(billboard.locator(".latest li").last).to_be_in_viewport(ratio=1)
    battle.master.send("take_back", reason="A slip")
    wall.sees("A slip", billboard)
    wall.sees_piece("I2", "j10")
    expect(billboard).not_to_contain_text("j8")
    battle.master.send("close")
    battle.master.send("resume")
    battle.blue.plan(1, move("D3", "h3"))
    wall.sees("Moved to h3", billboard)
    battle.master.send("seat_computer", side="defender", playing=True)
    wall.sees(wall.t("computer.plays", side=wall.t("side.defender")), billboard)

    codes = {
        "title": NAME,
        "address": wall.origin,
        "tickets": [{"name": "Red", "code": "123456789"}],
    }
    assert "123 456 789" in printed(wall, lambda: wall.page.evaluate(PRINT_CODES, codes))
    wall.page.emulate_media(media="print")
    ticket = Image.open(io.BytesIO(wall.page.screenshot()))
    assert zxingcpp.read_barcode(ticket).text == f"{wall.origin}/#/join/123456789"
