"""A player who taps twice, loses the link and reloads loses nothing, and is told nothing untrue."""

import pytest
from playwright.sync_api import expect

from e2e.rig.hurry import double_tap, hurried, tapping_just_after
from e2e.rig.people import ARMY, BLUE_CELLS, RED_CELLS, Battle, move


def double_tap_cells(phone, *cells, gap_ms=300):
    for cell in cells:
        double_tap(phone, phone.place_of_cell(cell), gap_ms)


def orders_run(battle):
    """The initiator's, by half-turn."""
    reports = (one for one in battle.master.view()["log"].values() if one["type"] == "report")
    return {
        report["half_turn"]: [(line["piece"], line["order"]["to"]) for line in report["lines"]]
        for report in reports
        if report["half_turn"] % 2
    }


@pytest.mark.keeps_app
def test_a_double_tapping_general_fights_through_an_outage_and_loses_nothing(server, red):
    battle = Battle(server, rounds=3)
    blue = battle.voice("blue-1")
    blue.send("muster", army=ARMY)
    red.join(battle.link("red-1")).waits_until_kept_for_offline()
    done = red.page.locator("button.done")

    # A stepper takes both taps, and what it has counted outlasts a reload.
    double_tap(red, red.button("muster.more", kind="Light cavalry"), 100)
    red.sees("2 of 5")
    red.page.reload()
    for kind in ("Archers", "Mages", "Infantry"):
        red.press("muster.more", kind=kind)
    double_tap(red, red.button("muster.send"))
    red.sees(red.t("muster.waiting"))
    for side in ("initiator", "defender"):
        battle.master.send("judge_army", side=side, army=ARMY, approved=True)
    battle.master.send("close")
    blue.send("deploy", places={f"D{n}": at for n, at in enumerate(BLUE_CELLS, 1)}, done=True)

    red.sees(red.t("deploy.place", piece="Light cavalry 1"))
    double_tap_cells(red, *RED_CELLS[:2])
    with hurried(red):
        red.tap_cells(*RED_CELLS[2:])
    red.sees_piece("I5", "h11")
    double_tap(red, done, 550)
    red.sees_turn(1, "status.your_turn")
    red.sees_done(False)

    # The commander rides on c10, and a second tap would pick him.
    double_tap_cells(red, "c10", "c8", gap_ms=100)
    double_tap(red, done, 300)
    red.sees_turn(1, "status.turn_of.defender")
    red.sees_done(False)
    blue.plan(1)
    red.sees_turn(2, "status.your_turn")

    server.kill()
    red.sees_link("offline")
    double_tap_cells(red, "j10", "j8", gap_ms=550)
    double_tap(red, done, 100)
    red.sees_done()
    red.plan_round(3)
    double_tap_cells(red, "j8", "j6")
    double_tap(red, done, 550)
    red.sees_done()
    red.quit()
    red.open().sees_unsent(2)

    server.start()
    red.sees_link("online")
    red.sees_unsent(0)
    battle.master.send("resume")
    for round_ in (2, 3):
        blue.plan(round_)
    red.sees("Round 3 was the last.")
    assert orders_run(battle) == {1: [("I1", "c8")], 3: [("I2", "j8")], 5: [("I2", "j6")]}
    assert battle.master.view()["inbox"]["offers"] == []
    expect(red.page.get_by_role("alert")).to_have_count(0)


def test_the_battle_moves_on_under_his_finger(server, blue):
    battle = Battle(server).muster().deploy()
    blue.join(battle.link("blue-1")).plan_round(2)
    blue.sees(blue.t("plan.ahead", stage="Round 2"))
    battle.red.plan(1)
    done = blue.page.locator("button.done")
    blue.sees("Round 1", done)
    blue.plan_round(2)
    blue.sees(blue.t("plan.awaited_empty", stage="Round 1"))
    blue.press("plan.go_back")

    # He is asked about an empty plan, and answers once the half-turn has closed.
    blue.tap(done)
    blue.sees("Round 1: no orders?", blue.dialog)
    battle.master.send("close")
    blue.sees_turn(2, "status.turn_of.initiator")
    blue.press("plan.done_empty")
    blue.sees("Round 1 has already closed.")
    blue.sees_done(False)

    battle.red.plan(2)
    blue.sees_turn(2, "status.your_turn")
    blue.tap_cells("c2")
    with tapping_just_after(blue, blue.place_of_cell("j2")):
        battle.master.send("close")
        blue.sees_turn(3, "status.turn_of.initiator")
    blue.sees(blue.t("screen_changed"))
    blue.sees(blue.t("plan.hint"))
    assert battle.master.view()["inbox"]["offers"] == []

    # A request that is still being written at the close comes late, with the orders before it.
    battle.red.plan(3)
    blue.order("c2", "c4")
    blue.sees("Received", blue.orders)
    blue.tap_cells("j2")
    blue.press("plan.request")
    blue.write("   ", "plan.request_send")
    blue.sees(blue.t("write_something"))
    battle.master.send("close")
    blue.sees_turn(4, "status.turn_of.initiator")
    blue.write("Dig in", "plan.request_send")
    refusal = blue.page.get_by_role("alert")
    expect(refusal.get_by_role("listitem")).to_have_text(["Light cavalry 2: Request: “Dig in”"])
    blue.sees(blue.t("news.rest_arrived"), refusal)
    [offer] = battle.master.view()["inbox"]["offers"]
    assert [order["do"] for order in offer["plan"]["orders"]] == ["move", "request"]
    blue.press("news.reuse", round=4)
    expect(blue.orders).to_contain_text(["Dig in"])

    blue.order("j2", "j4")
    blue.sees("Move to j4 Received", blue.orders)
    expect(blue.page.locator('.secret[aria-pressed="true"]')).to_have_count(0)


def test_with_no_link_the_screen_claims_nothing_that_did_not_happen(server, red):
    battle = Battle(server)
    battle.voice("red-2").send("muster", army=("pikemen",) * 5)
    red.join(battle.muster().link("red-1")).loses_link()
    red.press("bonus.defence")
    red.sees_unsent(1)
    red.sees(red.t("deploy.place", piece="Light cavalry 1"))
    expect(red.page.get_by_text("Pikemen")).to_have_count(0)
    red.regains_link()
    battle.master.send("close")
    red.sees_turn(1, "status.your_turn")
    battle.put(I1="c6", I2="j6", I3="e8")

    red.sees_piece("I3", "e8")
    for start, to in (("c6", "c5"), ("j6", "j5"), ("e8", "e7")):
        red.order(start, to)
    expect(red.orders).to_contain_text(["Received"] * 3)
    red.loses_link()
    red.press("plan.earlier", piece="Archers 3")
    expect(red.orders).to_contain_text(["Received", "On this device", "On this device"])

    red.choose_from_menu("command.surrender")
    red.press("command.surrender", red.dialog)
    red.press("surrender.withdraw")
    red.sees_unsent(2)
    battle.master.send("close")
    red.regains_link()
    red.sees(red.t("news.all_arrived"), red.page.get_by_role("alert"))
    expect(red.button("news.reuse", round=2)).to_have_count(0)
    battle.blue.plan(1, move("D1", "f4"))
    red.sees_turn(2, "status.your_turn")
