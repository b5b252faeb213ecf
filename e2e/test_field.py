"""Bad links and bad days, on a name that is not a secure origin unless the test says otherwise."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from e2e.rig.device import FIELD_HOST
from e2e.rig.field import held_orders, seated
from e2e.rig.people import Battle, move

CHECKOUT = Path(__file__).parents[1]


@pytest.fixture
def battle(server):
    return Battle(server).muster().deploy()


@pytest.mark.keeps_app
def test_on_plain_http_the_app_opens_with_the_server_down(server, battle, red):
    seated(red, battle).choose_from_menu("ready.title")
    red.sees(red.t("ready.yes"), red.dialog)
    to_do = [red.t("ready.auto_lock"), red.t("ready.silent_mode")]
    expect(red.dialog.get_by_role("listitem")).to_have_text(to_do)
    red.sees("Do not reload the page", red.dialog)

    server.kill()
    red.quit()
    red.open().order("c10", "c7")
    red.sees_unsent(1)
    # A reload fails, as the check said, but harms nothing.
    with pytest.raises(Error):
        red.page.reload()
    red.page = red.context.new_page()
    red.open().sees_unsent(1)

    server.start()
    red.sees_unsent(0)
    assert held_orders(battle) == [("I1", "c7")]


@pytest.mark.keeps_app
def test_the_field_check_admits_that_the_app_is_not_kept(battle, red):
    seated(red, battle).choose_from_menu("ready.title")
    red.sees(red.t("ready.opens"), red.dialog)
    red.close_dialog()
    red.loses_link()
    red.context.new_cdp_session(red.page).send("Network.clearBrowserCache")
    red.choose_from_menu("ready.title")
    red.sees(red.t("ready.no"), red.dialog)
    to_do = [red.t("ready.will_not_open"), red.t("ready.silent_mode")]
    expect(red.dialog.get_by_role("listitem")).to_have_text(to_do)


@pytest.mark.keeps_app
def test_under_the_local_authority_the_app_opens_and_reloads_with_the_server_down(
    new_server, new_device, tmp_path
):
    server = new_server()
    battle = Battle(server).muster().deploy()
    server.kill()
    server.options = ("--tls", "--public-url", f"https://{FIELD_HOST}:{server.port}")
    server.start()

    # Chromium on Linux reads the authorities that its user trusts from here.
    store = tmp_path / ".pki" / "nssdb"
    red = new_device(server=server, scheme="https", env={**os.environ, "HOME": str(tmp_path)})
    with pytest.raises(Error, match="ERR_CERT_AUTHORITY_INVALID"):
        red.open()
    red.page = red.context.new_page()
    red.page.goto(red.origin.replace("https:", "http:"))
    red.tap(red.page.get_by_text("Android"))
    with red.page.expect_download() as download:
        red.tap(red.page.get_by_role("link", name="Download the certificate"))
    download.value.save_as(tmp_path / "macromap.crt")
    red.quit()
    store.mkdir(parents=True, exist_ok=True)
    trust = ["certutil", "-d", f"sql:{store}", "-A", "-n", "macromap", "-t", "C,,"]
    subprocess.run([*trust, "-i", tmp_path / "macromap.crt"], check=True)

    seated(red, battle)
    server.kill()
    red.quit()
    red.open().order("c10", "c7")
    red.sees_unsent(1)
    red.page.reload()
    red.sees_unsent(1)
    with red.page.expect_websocket(lambda socket: socket.url.startswith("wss:")):
        server.start()
    red.sees("Received", red.orders)


def test_a_half_open_link_is_noticed_and_lost_replies_count_once(battle, red):
    red.join(battle.link("red-1")).sees_link("online")
    red.link.go_silent()
    red.sees_link("offline")
    red.order("c10", "c7")
    red.sees("On this device", red.orders)
    red.regains_link()
    assert held_orders(battle) == [("I1", "c7")]

    red.link.lose_replies()
    red.done()
    red.sees_link("offline")
    assert battle.master.view()["moment"]["turn"] == 2
    red.sees_unsent(1)
    red.regains_link()
    red.sees("Move to c7 Carried out")
    # A second delivery would have been a late plan.
    assert battle.master.view()["inbox"]["offers"] == []
    expect(red.page.get_by_role("alert")).to_have_count(0)


def test_a_woken_screen_gets_a_new_socket_and_a_wrong_clock_does_no_harm(battle, red):
    red.open()
    red.context.add_init_script("{ const now = Date.now; Date.now = () => now() + 5 * 3600e3; }")
    red.page.goto("about:blank")
    red.join(battle.link("red-1"))
    expect(red.page.get_by_role("timer")).to_have_text(re.compile(r"\b[12]:\d\d"))
    with red.page.expect_websocket(timeout=2000):
        red.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    red.order("c10", "c7")
    red.sees("Received", red.orders)


def test_with_websockets_blocked_a_round_is_played_over_http(battle, red):
    red.link.blocks_sockets = True
    red.join(battle.link("red-1")).order("c10", "c7")
    red.done()
    red.sees_turn(1, "status.turn_of.defender")
    battle.blue.plan(1, move("D1", "c5"))
    red.sees_piece("D1", "c5")
    red.sees_turn(2, "status.your_turn")


@pytest.mark.keeps_app
def test_two_tabs_share_one_outbox(battle, red):
    seated(red, battle).loses_link()
    first = red.page
    red.order("c10", "c7")
    red.sees_unsent(1)
    red.page = red.context.new_page()
    red.open().order("j10", "j7")
    red.sees_unsent(2)
    red.page = first
    first.bring_to_front()
    red.sees_unsent(2)
    red.order("e10", "e8")
    red.sees_unsent(3)
    red.regains_link()
    assert held_orders(battle) == [("I1", "c7"), ("I2", "j7"), ("I3", "e8")]


def test_a_tab_that_missed_the_news_does_not_undo_anothers_orders(battle, red):
    red.join(battle.link("red-1"))
    deaf = red.page
    deaf.add_init_script("""
        const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
        const unlessNews = (hear) => (got) => JSON.parse(got.data).type == "news" || hear(got);
        Object.defineProperty(WebSocket.prototype, "onmessage", {
            set(hear) { set.call(this, hear && unlessNews(hear)); },
        });
    """)
    deaf.reload()
    red.sees_link("online")
    red.page = red.context.new_page()
    red.open().order("c10", "c7")
    red.sees("Received", red.orders)
    red.page.close()
    red.page = deaf
    red.loses_link()
    red.order("j10", "j7")
    red.sees_unsent(1)
    red.regains_link()
    assert held_orders(battle) == [("I1", "c7"), ("I2", "j7")]


def test_full_or_refused_storage_is_told_at_once(battle, red, blue):
    red.join(battle.link("red-1"))
    full = "function () { throw new DOMException('full', 'QuotaExceededError'); }"
    add = "IDBObjectStore.prototype.add"
    red.page.evaluate(f"() => {{ window.add = {add}; {add} = {full}; }}")
    red.order("c10", "c7")
    red.sees(red.t("refusal.device_storage"))
    expect(red.orders).to_have_count(0)
    red.page.evaluate(f"() => {{ {add} = window.add; }}")
    red.order("c10", "c7")
    red.sees("Received", red.orders)

    blue.open()
    blue.context.add_init_script(f"IDBFactory.prototype.open = {full}")
    blue.page.goto("about:blank")
    blue.open(battle.link("blue-1")).sees(blue.t("refusal.device_storage"))
    # It did not take the seat from the phone that has it.
    battle.blue.plan(1)


@pytest.mark.parametrize("host", [FIELD_HOST, "localhost"])
@pytest.mark.keeps_app
def test_a_new_build_arrives_while_the_outbox_is_full(new_server, new_device, tmp_path, host):
    release = tmp_path / "release"
    for part in ("server", "static", "templates"):
        shutil.copytree(CHECKOUT / part, release / part)
    server = new_server(cwd=release)
    battle = Battle(server).muster().deploy()
    red = seated(new_device(server=server, host=host), battle)
    server.kill()
    red.order("c10", "c7")
    red.plan_round(2)
    red.order("c7", "c6")
    red.sees_unsent(2)

    texts = release / "static/locales/en/battle.json"
    texts.write_text(texts.read_text("utf-8").replace('"Received"', '"In hand"'), "utf-8")
    server.start()
    red.sees("In hand", red.orders)
    assert (held_orders(battle), held_orders(battle, 3)) == ([("I1", "c7")], [("I1", "c6")])

    red.waits_until_kept_for_offline()
    server.kill()
    red.quit()
    red.open().sees("In hand", red.orders)


def test_s10_an_older_database_is_brought_up_to_date(server, battle, master, red, tmp_path):
    server.kill()
    shutil.copytree(server.data, tmp_path / "backup")
    server.start()
    battle.seat_master(master).press("command.resume")
    red.join(battle.link("red-1")).order("c10", "c6")
    red.done()
    battle.blue.plan(1, move("D1", "c5"))
    master.sees_piece("D1", "c5")
    # The tablet never hears of this order, so only the phone can bring it back.
    master.loses_link()
    red.sees_turn(2, "status.your_turn")
    red.order("j10", "j6")
    red.sees("Received", red.orders)

    server.kill()
    shutil.rmtree(server.data)
    shutil.copytree(tmp_path / "backup", server.data)
    server.start()
    red.sees(red.t("refusal.unknown_device"))
    master.regains_link()

    master.sees("Move to j6", master.orders)
    for screen in (master, red):
        screen.sees(screen.t("paused.rewound"))
        screen.sees_turn(2, "status.your_turn" if screen is red else "status.turn_of.initiator")
        screen.sees_piece("I1", "c6")
        screen.sees_piece("D1", "c5")
    red.done()
    master.sees("done", master.page.locator('[data-seat="red-1"]'))
    assert battle.master.view()["moment"]["turn"] == 3
    master.press("command.resume")
    red.sees_piece("I2", "j6")


@pytest.mark.keeps_app
def test_s10_a_battle_is_finished_on_a_spare_server_from_the_tablets_file(
    new_server, server, master, red, tmp_path
):
    battle = Battle(server, hold_rounds=1).muster().deploy()
    battle.seat_master(master).waits_until_kept_for_offline()
    battle.red.plan(1, move("I1", "c6"), move("I2", "j6"))
    master.sees_piece("I2", "j6")
    server.kill()
    master.quit()
    with master.open().page.expect_download() as download:
        master.choose_from_menu("files.save")
    # On plain HTTP, Chrome would hold back a file of a kind that it does not know.
    saved = tmp_path / download.value.suggested_filename
    assert saved.name.endswith(".macromap.txt")
    download.value.save_as(saved)

    master.link.server = red.link.server = spare = new_server()
    master.sign_in()
    upload = master.page.get_by_label(master.t("files.open"))
    cut_off = {"name": "cut", "mimeType": "text/plain", "buffer": saved.read_bytes()[:-50]}
    upload.set_input_files(cut_off)
    master.sees("The file is cut off")
    upload.set_input_files(saved)
    master.sees_turn(1, "status.turn_of.defender")
    master.press("command.resume")

    # The same codes work, and so does the credential of a device that joined the old server.
    red.join(battle.link("red-1")).sees_piece("I1", "c6")
    battle.blue.server = spare
    battle.blue.plan(1, move("D1", "c5"))
    for screen in (master, red):
        screen.sees("The initiator wins")


def test_s10_the_master_chooses_between_two_histories(server, battle, master, tmp_path):
    server.kill()
    shutil.copytree(server.data, tmp_path / "backup")
    server.start()
    battle.seat_master(master)
    battle.put(I1="a6")
    master.sees_piece("I1", "a6")
    master.loses_link()
    server.kill()
    shutil.rmtree(server.data)
    shutil.copytree(tmp_path / "backup", server.data)
    server.start()
    battle.put(I1="b6")

    master.link.restore()
    master.sees("“Test” has gone on differently on this server")
    master.sees_piece("I1", "a6")
    master.press("histories.compare")
    master.press("histories.keep.server", master.dialog)
    master.sees_piece("I1", "b6")
