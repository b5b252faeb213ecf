"""A whole war, from a declaration to a front that changes hands and a second server."""

import subprocess
import sys
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import icalendar
import pytest
from playwright.sync_api import expect

from e2e.rig import courier, record
from e2e.rig.people import BLUE_CELLS, RED_CELLS, Master

ZONE = "Europe/Prague"


def found_war(master):
    master.sign_in().press("founding.whole_war")
    for name, value in {"name": "The Long War", "red": "North", "blue": "<b>South</b>"}.items():
        master.page.locator(f'[name="{name}"]').fill(value)
    master.page.get_by_label(master.t("founding.time_zone")).select_option(ZONE)
    master.tap(master.page.get_by_text(master.t("lobby.settings"), exact=True))
    master.page.locator('[name="hold_rounds"]').fill("2")
    master.press("founding.create")
    master.sees_link("online")


def link_for(master, name):
    master.tap(master.dialog.get_by_role("button", name=name))
    expect(master.dialog.get_by_role("img", name=name)).to_be_visible()
    return master.read_qr_code()


def holder(screen, front):
    return screen.page.locator(".front").filter(has_text=front).locator(".party")


def macromap(*arguments):
    subprocess.run([sys.executable, "-m", "server", *arguments], check=True, capture_output=True)


def declare_too_soon_and_then_in_time(north):
    """The phone is in another time zone than the war, and has no link."""
    soon = datetime.now(ZoneInfo(ZONE)) + timedelta(minutes=50)
    north.loses_link()
    north.press("war.declare")
    north.page.locator('[name="starts"]').fill(f"{soon:%Y-%m-%dT%H:%M}")
    north.page.locator('[name="front"]').select_option(label="The Dunes (<b>South</b>)")
    north.press("war.declare", north.dialog)
    north.sees(north.t("war.unsent_declaration"))
    north.regains_link()
    north.sees("A battle needs 2 h of notice", north.page.get_by_role("alert"))
    north.sees("The earliest time is", north.page.get_by_role("alert"))
    north.tap(north.page.get_by_role("button", name=north.t("war.use_time", time="")))
    north.sees("in 2 h")


def enter_by_courier(phone, carrier):
    """The phone has heard that the battle is open, but has never seen it."""
    phone.sees(phone.t("war.is_open"))
    phone.loses_link()
    phone.press("war.enter")
    phone.press("courier.title")
    courier.scan(carrier, courier.links_on(phone))
    reply = courier.links_on(carrier)
    carrier.press("courier.back")
    courier.scan(phone, reply)
    phone.sees(phone.t("kind.pikemen"))
    phone.regains_link()


@pytest.mark.keeps_app
def test_a_war_from_a_declaration_to_a_second_server(server, new_server, new_device, tmp_path):
    master = new_device(Master)
    north, south = new_device(timezone_id="Asia/Tokyo"), new_device()
    found_war(master)
    master.press("codes.title")
    north.join(link_for(master, "North · senior")).waits_until_kept_for_offline()
    south.join(link_for(master, "<b>South</b> · senior"))
    master.close_dialog()

    declare_too_soon_and_then_in_time(north)
    south.sees("in 2 h")
    with south.page.expect_download() as download:
        south.press("war.add_to_calendar")
        south.sees(south.t("tap_keep"))
    [event] = icalendar.Calendar.from_ical(download.value.path().read_bytes()).events
    assert event["SUMMARY"] == "Battle: The Dunes (declared by North)"
    for phone in (north, south):
        phone.sees(
            f"{event.start.astimezone(ZoneInfo(ZONE)):%H:%M}", phone.page.locator(".engagement")
        )

    master.press("war.open_now")
    master.write("Both sides are here", "war.open_now")
    for screen in (south, master):
        screen.press("war.enter")
    enter_by_courier(north, carrier=south)
    north.muster()
    south.muster()
    master.approve_armies()
    master.press("master.start")
    north.deploy(RED_CELLS)
    south.deploy(BLUE_CELLS)

    # A hidden order is vetoed.
    north.sees_turn(1, "status.your_turn")
    for piece, target in (("c10", "c6"), ("j10", "j6"), ("g10", "g7")):
        north.order(piece, target)
    north.press("plan.hide", piece="Mages\N{NO-BREAK SPACE}4")
    master.press("inbox.veto", master.inbox_card("inbox.hidden"))
    master.write("No cover there", "inbox.veto")
    north.sees("No cover there")
    south.sees_piece("I4", "g10")
    south.loses_link()
    north.done()
    north.sees("Failed. The master vetoed it")

    # A plan comes late, and is admitted by taking the half-turn back.
    south.order("c2", "c4")
    south.done()
    master.sees_piece("I1", "c6")
    master.confirm("master.close")
    north.sees_turn(2, "status.your_turn")
    south.regains_link()
    master.confirm("inbox.take_back_and_admit", verb="command.take_back")
    master.press("command.resume")
    north.sees_piece("D1", "c4")

    # A ruling is made with no link.
    master.sees_piece("D1", "c4")
    master.loses_link()
    master.tap_cells("h2")
    master.amend(men=80, reason="Twenty went to dinner")
    master.sees(master.t("inbox.queued"))
    master.regains_link()
    south.sees("Twenty went to dinner")

    # A phone is replaced while it holds an order.
    south.loses_link()
    south.order("j2", "j4")
    master.choose_from_menu("codes.title")
    master.tap(master.dialog.get_by_role("button", name="<b>South</b> · senior"))
    master.confirm("codes.renew", master.dialog)
    successor = new_device().join(link_for(master, "<b>South</b> · senior"))
    master.close_dialog()
    successor.press("war.enter")
    south.link.restore()
    south.sees(south.t("refusal.replaced"))
    master.press("inbox.admit", master.inbox_card("inbox.offer.replaced"))
    successor.sees("Move to j4", successor.orders)
    south.confirm("trouble.rejoin")
    south.sees(south.t("home.lead"))

    # The front changes hands.
    north.done()
    successor.sees_turn(2, "status.your_turn")
    successor.done()
    for screen in (north, successor, master):
        screen.sees("Victory: North")
    end = master.board()
    assert (end["D2"], end["D3"]) == (["j4", "60"], ["h2", "80"])
    for screen in (north, successor):
        screen.press("menu.back_to_war")
        expect(holder(screen, "The Dunes")).to_have_text("North")
        screen.sees("Won by North: the points were held")
    master.press("menu.back_to_war")
    master.press("sealing.open")
    master.write("Nothing to hide", "sealing.open")
    north.choose_from_menu("war.log")
    north.sees("Nothing to hide", north.dialog)

    # On a second server the war stands the same, and the battle replays to the same end.
    macromap("export", tmp_path / "war.macromap", "--data", server.data)
    second = new_server()
    second.kill()
    macromap("import", tmp_path / "war.macromap", "--data", second.data)
    server.kill()
    successor.link.server = second.start()
    successor.sees_link("online")
    expect(holder(successor, "The Dunes")).to_have_text("North")
    successor.press("war.look")
    record.open_replay(successor, eyes="all")
    record.replay_to_the_end(successor)
    for piece, (cell, _) in end.items():
        record.sees_in_replay(successor, piece, cell)
    published = record.save_record(successor, tmp_path / "battle.json")
    assert "initiator won in round 2" in record.verify(tmp_path / "battle.json", published)


def test_the_master_runs_the_calendar_and_a_projector_follows(master, new_device):
    found_war(master)
    master.press("codes.title")
    master.sees(master.t("codes.choose"), master.dialog)
    expect(master.page.locator(".qr")).to_have_count(0)
    projector = new_device(Master).join(link_for(master, "Spectators"))
    tickets = record.printed(master, lambda: master.press("codes.print"))
    assert tickets.count("flight mode") == 5
    assert "<b>South</b> · second" in tickets
    expect(master.page.locator(".coupon .side-mark")).to_have_count(4)
    assert "at least 2 h ahead" in record.printed(
        master, lambda: master.choose_from_menu("print.rules")
    )

    # On this night the clocks in Prague go back.
    master.press("war.declare")
    master.page.locator('[name="front"]').select_option(label="The Fords (North)")
    master.page.locator('[name="starts"]').fill("2090-10-29T02:30")
    master.press("war.declare", master.dialog)
    master.tap(master.dialog.get_by_role("button", name="02:30 GMT+1"))
    projector.sees("02:30 GMT+1 (Europe/Prague)")

    # With no link he gives a front away, and a seat a new code.
    master.loses_link()
    master.press("war.hand_over", front="The Fords")
    master.dialog.get_by_role("textbox").fill("Sold for a cheese")
    master.press("war.give_to", side="<b>South</b>")
    master.press("codes.title")
    master.tap(master.dialog.get_by_role("button", name="North · senior"))
    master.confirm("codes.renew", master.dialog)
    master.sees(master.t("codes.renewal_waits"), master.dialog)
    master.regains_link()
    expect(master.page.get_by_text(master.t("codes.renewal_waits"))).to_have_count(0)
    master.close_dialog()
    expect(holder(projector, "The Fords")).to_have_text("<b>South</b>")

    master.press("war.open_now")
    master.write("Why wait", "war.open_now")
    expect(projector.page.locator(".projector")).to_be_visible()
    master.press("war.enter")
    expect(master.page.locator(".master-controls")).to_be_visible()
    master.end_battle("no_show", "North")
    projector.sees("North", projector.page.locator(".result"))
    sheet = record.printed(master, lambda: master.choose_from_menu("print.position"))
    assert "Victory: North" in sheet
    master.press("menu.back_to_war")
    expect(holder(master, "The Fords")).to_have_text("North")
    master.choose_from_menu("war.log")
    master.sees("Sold for a cheese", master.dialog)
