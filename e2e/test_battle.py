"""Whole battles, by taps, on a tablet and two phones against a real server."""

import pytest
from playwright.sync_api import expect

from e2e.rig.device import FIELD_HOST
from e2e.rig.people import Master, agree, take_the_field


def test_a_battle_from_joining_to_a_victory(master, red, blue):
    take_the_field(master, red, blue)
    agree(master, red, blue)

    red.taps = 0
    for piece, target in [
        ("c10", "c6"),
        ("j10", "j6"),
        ("e10", "d8"),
        ("g10", "g8"),
        ("h11", "h9"),
    ]:
        red.order(piece, target)
    expect(red.orders).to_have_count(5)
    red.done()
    assert red.taps <= 12

    blue.sees_turn(1, "status.your_turn")
    blue.sees_piece("I1", "c6")
    blue.order("f2", "d3")
    blue.done()

    red.sees_turn(2, "status.your_turn")
    red.sees("1/5", red.page.locator(".holds"))
    red.tap_cells("d8")
    red.sees("200 − 30 = 170")
    red.tap_cells("d3")
    red.done()

    blue.sees("Mages 4 (Defender): 200 − 30 = 170, all 30; destroyed")
    expect(blue.piece("D4")).to_have_count(0)
    for round_ in (2, 3, 4):
        blue.sees_turn(round_, "status.your_turn")
        blue.done()
        red.sees_turn(round_ + 1, "status.your_turn")
        red.done()
    blue.sees_turn(5, "status.your_turn")
    blue.done()

    for screen in (master, red, blue):
        screen.sees("The initiator wins")
        screen.sees("The strategic points were held to round 5.")
    agree(master, red, blue)


@pytest.mark.parametrize("host", ["localhost", FIELD_HOST])
@pytest.mark.keeps_app
def test_two_rounds_planned_with_no_link_run_in_turn_order(new_device, host):
    master, red, blue = new_device(Master, host=host), new_device(host=host), new_device(host=host)
    take_the_field(master, red, blue)
    assert blue.page.evaluate("isSecureContext") == (host == "localhost")
    blue.waits_until_kept_for_offline()
    red.loses_link()
    blue.loses_link()

    for phone, start, onward in ((red, "c10", "d7"), (blue, "c2", "b3")):
        phone.sees("as of")
        phone.order(start, "b6")
        phone.done()
        phone.plan_round(2)
        # The second round is planned from where the first would leave the regiment.
        phone.sees_piece("I1" if phone is red else "D1", "b6")
        phone.order("b6", onward)
        phone.done()
        phone.sees_done()
        phone.sees_unsent(2)

    blue.quit()
    blue.open()
    blue.sees_link("offline")
    blue.sees_unsent(2)
    blue.sees_piece("I1", "c10")
    blue.sees("On this device", blue.orders)
    blue.press("menu")
    blue.press("rules.title")
    blue.sees("B14", blue.dialog)
    blue.close_dialog()

    blue.regains_link()
    blue.sees("Received", blue.orders)
    master.sees_turn(1, "status.turn_of.initiator")
    red.regains_link()

    blue.sees_turn(3, "status.turn_of.initiator")
    news = blue.page.locator(".news")
    blue.sees("Moved to b6", news)
    blue.sees("Stopped short on b5", news)
    blue.sees("Light cavalry 1 (Initiator) took b6 first.", news)
    red.sees("Move to b6 Carried out", red.page.locator(".news"))
    master.sees_piece("I1", "d7")
    master.sees_piece("D1", "b3")
    agree(master, red, blue)


def test_every_acknowledged_order_survives_sigkill(server, master, red, blue):
    take_the_field(master, red, blue)
    red.order("c10", "c6")
    red.done()
    blue.sees_turn(1, "status.your_turn")
    blue.order("j2", "j5")
    red.order("j10", "j7")
    for phone in (red, blue):
        phone.sees("Received", phone.orders)
        # With the phones away, only the server's disk can bring their orders back.
        phone.quit()

    server.kill()
    master.sees_link("offline")
    server.start()

    master.sees(master.t("paused.outage"))
    master.sees("Move to j5", master.orders)
    master.sees_piece("I1", "c6")
    master.press("command.resume")
    blue.open().done()
    red.open().sees_turn(2, "status.your_turn")
    red.sees("Move to j7", red.orders)
    red.done()
    master.sees_piece("D2", "j5")
    master.sees_piece("I2", "j7")
    agree(master, red, blue)
