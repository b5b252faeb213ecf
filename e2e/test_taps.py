"""A tap does what the screen said when the finger came down, once."""

from playwright.sync_api import expect

from e2e.rig.hurry import double_tap, finger_down_on, tapping_just_after
from e2e.rig.people import Battle


def test_smoke(server, red):
    battle = Battle(server).muster().deploy()
    red.join(battle.link("red-1"))
    red.order("c10", "c8")
    double_tap(red, red.page.locator("button.done"), 550)
    red.sees_turn(1, "status.turn_of.defender")
    red.sees_done(False)
    battle.master.send("close")
    red.order("c8", "c7")
    with tapping_just_after(red, red.page.locator("button.done")):
        battle.master.send("close")
        red.sees_turn(2, "status.turn_of.defender")
    red.sees(red.t("screen_changed"))
    red.sees_done(False)
    battle.master.send("close")
    red.sees_turn(3, "status.your_turn")
    with finger_down_on(red, red.page.locator("button.done")):
        battle.master.send("close")
        red.sees_turn(3, "status.turn_of.defender")
    red.sees_done(False)
    double_tap(red, red.button("menu"), 100)
    expect(red.dialog).to_be_visible()
