"""The master looks after the laptop from his tablet."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from e2e.rig.people import Battle, Master, move
from server.folder import DATABASE


def change_a_stored_order(master, server, old, new):
    server.kill()
    master.sees_link("offline")
    with closing(sqlite3.connect(server.data / DATABASE)) as database, database:
        change = "UPDATE pages SET text = replace(text, ?1, ?2) WHERE instr(text, ?1)"
        assert database.execute(change, (f'"to":"{old}"', f'"to":"{new}"')).rowcount
    server.start()
    master.link.restore()
    # A screen that wakes does not wait out the pause between two tries.
    master.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_damage_is_mended_an_address_chosen_and_a_stick_filled(new_server, new_device, tmp_path):
    stick = tmp_path / "stick"
    server = new_server("--backups", str(stick))
    battle = Battle(server).muster().deploy()
    master = battle.seat_master(new_device(Master, server))
    failure = master.t("laptop.backup_failed", path=stick, problem="No such file or directory")
    master.sees(failure)
    master.press("close", master.page.locator(".notice").filter(has_text=failure))
    expect(master.page.get_by_text(failure)).to_have_count(0)
    battle.red.plan(1, move("I1", "c6"))
    master.sees_piece("I1", "c6")
    # Its pages come before the news, so the tablet's copy has the order by now.

    change_a_stored_order(master, server, "c6", "c7")
    assert "Warning: The war 'Test' is damaged at page" in server.banner
    master.sees(master.t("laptop.mended"))
    master.sees_link("online")
    assert battle.master.view()["pieces"]["I1"]["at"] == "c6"

    # No copy has this order, so only going back can help.
    master.loses_link()
    battle.blue.plan(1, move("D1", "c5"), done=False)
    change_a_stored_order(master, server, "c5", "c4")
    master.confirm("laptop.rewind")
    master.sees_link("online")
    master.sees_piece("I1", "c6")

    master.choose_from_menu("codes.title")
    master.press("role.spectator", master.dialog)
    master.press("laptop.other_address", master.dialog)
    master.tap(master.dialog.get_by_role("button", name=server.url))
    master.sees(master.t("codes.or_type", address=server.url))
    assert master.read_qr_code() == f"{server.url}/{battle.link('spectator')}"

    master.close_dialog()
    master.open("#/master")
    master.sees(master.t("lobby.new"))
    master.sees(failure)
    stick.mkdir()
    master.press("laptop.title")
    master.press("laptop.back_up", master.dialog)
    expect(master.page.get_by_text(failure)).to_have_count(0)
    assert len(list(stick.glob("Test */0001 *.macromap"))) == 1
