"""The master's tablet referees with no server, and hands the war back (S13–S18)."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.rig import courier, games, passing, record
from e2e.rig.device import PHONE
from e2e.rig.field import seated
from e2e.rig.people import BLUE_CELLS, RED_CELLS, Battle, Master, Voice, agree, move
from e2e.rig.realm import Faction, Realm
from e2e.rig.tablet import START_MS, Tablet, War, pictured_map
from server.sync import war_file

pytestmark = [pytest.mark.keeps_app, pytest.mark.keeps_engine]

CHECKOUT = Path(__file__).parents[1]
NORTH, SOUTH = "North · senior", "South · senior"
MOST_TAPS_A_ROUND = 4


def in_battle(phone, battle, seat):
    phone.join(battle.link(seat)).waits_until_kept_for_offline()
    phone.press("war.enter")
    phone.sees_link("online")
    return phone


def holders(screen):
    return screen.page.locator(".front .party")


def show_orders(general):
    """Returns how many taps that took, once his orders were written."""
    before = general.taps
    general.done()
    general.press("courier.title")
    return general.taps - before


def finish_by_courier(tablet, north, south):
    """Each general shows one code and scans one, and the rig allows each only one part."""
    north.order("j10", "j6")
    assert show_orders(north) <= MOST_TAPS_A_ROUND
    with tablet.new_tab():
        tablet.scans(north)
        tablet.sees(NORTH)
        # The server's death paused the battle. The reply follows it as it goes on.
        paused = tablet.read_qr_code()
        tablet.press("referee.resume")
        expect(tablet.page.locator("textarea.parcel")).not_to_have_value(paused)
        before = north.taps
        courier.read_reply(north, tablet)
        assert north.taps == before
    north.sees(north.t("status.turn_of.named", side="South"))
    north.sees(north.t("referee.by_tablet"))
    north.sees_unsent(0)
    tablet.sees_piece("I2", "j6")

    south.order("j2", "j4")
    assert show_orders(south) <= MOST_TAPS_A_ROUND
    with tablet.new_tab():
        tablet.scans(south)
        courier.read_reply(south, tablet)
    south.sees("Victory: North")

    # North needs no new code to learn the end.
    tablet.press("courier.title")
    tablet.tap(tablet.dialog.get_by_role("button", name=NORTH))
    courier.read_reply(north, tablet)
    north.sees("Victory: North")
    tablet.press("courier.back")
    tablet.sees("Victory: North")
    agree(tablet, north, south)


def fight_by_passing(tablet):
    tablet.press("war.declare")
    tablet.page.locator('[name="front"]').select_option("4")
    tablet.dialog.get_by_role("textbox").last.fill("There is daylight left")
    tablet.press("war.declare", tablet.dialog)
    tablet.press("war.open_now")
    tablet.write("Both sides are here", "war.open_now")
    tablet.press("war.enter")
    tablet.sees_inbox(0)

    def each(north_does, south_does):
        for name, pin, does in ((NORTH, "1111", north_does), (SOUTH, "2222", south_does)):
            passing.take_seat(tablet, name, pin)
            tablet.sees_referee("tablet")
            does()
            passing.pass_on(tablet)

    def take_both_points():
        tablet.order("c10", "c6")
        tablet.order("j10", "j6")
        tablet.done()

    passing.start_passing(tablet, NORTH, SOUTH)
    each(tablet.muster, tablet.muster)
    passing.take_tablet_back(tablet)
    tablet.approve_armies()
    tablet.press("master.start")
    passing.start_passing(tablet)
    each(lambda: tablet.deploy(RED_CELLS), lambda: tablet.deploy(BLUE_CELLS))
    each(take_both_points, tablet.done)
    passing.take_tablet_back(tablet)
    tablet.sees("Victory: North")


def test_the_tablet_finishes_a_battle_fights_the_next_and_hands_the_war_back(
    server, new_device, tmp_path
):
    war = War(server, hold_rounds=1)
    battle = war.first_battle(front="2").muster().deploy()
    battle.red.plan(1, move("I1", "c6"))
    battle.blue.plan(1)
    tablet = new_device(Tablet).gets_ready(battle.game)
    north, south = (
        in_battle(new_device(device_scale_factor=2), battle, seat) for seat in ("red-1", "blue-1")
    )
    north.sees_turn(2, "status.your_turn")
    tablet.choose_from_menu("ready.title")
    tablet.waits_for("ready.referees")

    server.kill()
    tablet.quit()
    tablet.open().sees(tablet.t("referee.offer"))
    # A ruling that waits in the outbox runs once, on the tablet (S15).
    tablet.tap_cells("h2")
    tablet.amend(men=80, reason="Twenty went to dinner")
    tablet.sees_unsent(1)
    tablet.takes_over()
    tablet.sees_referee("tablet")
    tablet.sees(tablet.t("referee.keep_awake"))
    tablet.sees_unsent(0)
    finish_by_courier(tablet, north, south)

    tablet.press("menu.back_to_war")
    expect(holders(tablet)).to_have_text(["North", "North", "North", "South"])
    fight_by_passing(tablet)
    second_end = tablet.board()
    record.open_replay(tablet)
    record.replay_to_the_end(tablet)
    record.sees_in_replay(tablet, "I1", "c6")
    tablet.close_dialog()
    tablet.open("#/master").sees(tablet.t("referee.on_tablet"))

    # The phones reach the old server first, and keep what the tablet announced.
    tablet.link.cut()
    server.start()
    north.sees(north.t("refusal.awaits_tablet"))
    north.sees("Victory: North")

    tablet.link.restore()
    expect(tablet.page.locator(".referee-mark")).to_have_count(0)
    tablet.open(f"#/master/{war.game}").sees_referee("server")
    for phone, own in ((north, "1/red-1"), (south, "2/blue-1")):
        phone.sees_link("online")
        phone.sees("Victory: North")
        assert phone.board()["D3"] == ["h2", "80"]
        phone.press("menu.back_to_war")
        expect(holders(phone)).to_have_text(["North"] * 4)
        phone.open(f"#/play/{war.game}.{own}")
        expect(phone.page.locator(".result.initiator")).to_be_visible()
        record.open_replay(phone)
        published = record.save_record(phone, tmp_path / "battle.json")
        assert "initiator won" in record.verify(tmp_path / "battle.json", published)
    assert south.board() == second_end
    assert json.dumps(battle.master.view()["log"]).count("Twenty went to dinner") == 1
    heard = [one for one in war.master.view()["log"].values() if one["type"] == "heard"]
    assert [one["battle"] for one in heard] == [1, 2]


def rule_alone(tablet):
    """The computer, taking back, a new code and the war's file, with no server."""
    tablet.press("command.resume")
    verb, side = tablet.t("command.seat_computer"), tablet.t("side.initiator")
    tablet.press("menu")
    tablet.tap(tablet.page.get_by_role("button", name=f"{verb}: {side}"))
    tablet.press("command.seat_computer", tablet.dialog)
    tablet.sees_turn(1, "status.turn_of.defender")
    tablet.take_back(1, "It was only a trial")
    tablet.sees(tablet.t("paused.take_back"))

    tablet.choose_from_menu("codes.title")
    tablet.tap(tablet.dialog.get_by_role("button", name=tablet.seat_name("blue-1")))
    old_code = tablet.dialog.locator(".code").inner_text()
    tablet.confirm("codes.renew", tablet.dialog)
    expect(tablet.dialog.locator(".code")).not_to_have_text(old_code)
    tablet.sees(tablet.t("referee.no_joining"), tablet.dialog)
    code = tablet.dialog.locator(".code").inner_text().replace(" ", "")
    tablet.close_dialog()

    tablet.end_battle("no_show", tablet.t("side.defender"))
    expect(tablet.page.locator(".result.defender")).to_be_visible()
    with tablet.page.expect_download() as download:
        tablet.choose_from_menu("files.save")
    pages = war_file.read(download.value.path().read_bytes())
    assert "no_show" in pages[-1].text
    assert any(code in page.text for page in pages)
    tablet.close_dialog()
    return code


def test_s17_a_tablet_that_was_overruled_comes_back_and_both_have_played_on(
    server, new_device, red
):
    battle = Battle(server).muster().deploy()
    tablet = new_device(Tablet).gets_ready(battle.game)
    seated(red, battle)
    tablet.takes_war_along()
    red.sees(red.t("referee.go_to_it"))
    red.order("c10", "c6")
    red.done()
    red.sees_unsent(1)

    # The master's other device has never had the war, and its browser has no WebAssembly.
    other = new_device(Master).open()
    other.context.add_init_script("delete globalThis.WebAssembly")
    other.page.goto("about:blank")
    other.sign_in().sees(other.t("refusal.engine_unsupported"))
    other.sees(other.t("referee.on_other_tablet"))
    tablet.sees_referee("tablet")
    tablet.link.cut()
    code = rule_alone(tablet)

    other.open(f"#/master/{battle.game}").confirm("referee.overrule")
    other.press("command.resume")
    red.sees_piece("I1", "c6")
    red.sees_turn(1, "status.turn_of.defender")

    tablet.link.restore()
    tablet.press("histories.keep.tablet")
    tablet.sees_referee("server")
    for screen in (tablet, other, red):
        expect(screen.page.locator(".result.defender")).to_be_visible()
    agree(tablet, other, red)
    assert Voice(server, code).view()["result"]["by"] == "no_show"


def newer_release(folder):
    for part in ("server", "static", "templates"):
        shutil.copytree(CHECKOUT / part, folder / part)
    texts = folder / "static/locales/en/referee.json"
    texts.write_text(texts.read_text("utf-8").replace('"Server"', '"Server 2"'), "utf-8")
    return folder


def test_a_realm_on_a_bad_day_ends_on_a_newer_spare_server(
    server, new_server, new_device, tmp_path
):
    realm = Realm(server, games.CHARTER)
    realm.master.send("resume")
    empire = new_device(Faction, device_scale_factor=2).join(realm.link("empire"))
    empire.waits_until_kept_for_offline()
    tablet = new_device(Tablet).gets_ready(realm.game)
    server.kill()
    empire.sees_link("offline")
    empire.tap_noble("duke")
    empire.tap_district("keep")
    empire.press("realm.order.march", empire.dialog, district="Keep")
    empire.end_impulse()
    empire.sees_unsent(2)

    # Given a code, the tablet offers to referee, and does nothing until he agrees.
    empire.choose_from_menu("courier.title")
    courier.scan(tablet, courier.links_on(empire))
    tablet.sees(tablet.t("referee.offer"))
    tablet.takes_over()
    tablet.waits_for("courier.delivered")
    courier.read_reply(empire, tablet)
    empire.sees_unsent(0)
    tablet.press("courier.back")
    tablet.sees("Horde", tablet.page.locator(".status h1"))

    # With its storage full it announces nothing, and the ruling runs once there is room.
    put = "IDBObjectStore.prototype.put"
    tablet.page.evaluate(
        f"""() => {{
          const put = {put};
          {put} = function (...given) {{
            const abort = () => this.transaction.abort();
            if (this.name === "pages") Promise.resolve().then(abort).catch(() => {{}});
            return put.apply(this, given);
          }};
        }}"""
    )
    tablet.press("decree.pause")
    tablet.sees(tablet.t("refusal.tablet_full"))
    tablet.sees_unsent(1)

    # The tab is killed, and the next one takes its place.
    killed, tablet.page = tablet.page, tablet.context.new_page()
    killed.close()
    tablet.open().sees_referee("tablet")
    tablet.sees_unsent(0)
    tablet.sees(tablet.t("realm.paused.master"))

    spare = new_server(cwd=newer_release(tmp_path / "release"))
    tablet.link.server = empire.link.server = spare
    tablet.press("referee.enter_code")
    tablet.type_code(spare.master_code)
    # Only once the war is back does the tablet move to the new build.
    tablet.waits_for("referee.handed_back", name="The March")
    tablet.open(f"#/master/{realm.game}")
    for screen in (tablet, empire):
        expect(screen.page.locator(".link-state")).to_contain_text("Server 2", timeout=START_MS)
    land = Voice(spare, realm.codes["spectator"]).view()["land"]
    assert (land["nobles"]["duke"]["at"], land["impulse"]["faction"]) == ("keep", "horde")


def test_s16_two_wars_are_held_and_a_handing_back_is_cut_short(server, new_device, red):
    table, war = games.drawn_table(server), War(server, pictured_map(server))
    war.master.send("declare_for", party="red", front="2", starts_ms=4_000_000_000_000)
    tablet = new_device(Tablet, language="ru", viewport=PHONE).gets_ready(war.game)
    tablet.takes_war_along()
    red.join(f"#/join/{table.codes['red-1']}")
    tablet.open(f"#/master/{table.game}").sees_referee("server")
    tablet.takes_war_along()
    tablet.press("dragon.table.open_turn", turn=1)
    tablet.press("dragon.table.tool.aim", tablet.page.locator(".bar.tiles"))
    tablet.press("dragon.roar")
    tablet.press("dragon.table.unleash.roar")
    expect(tablet.page.locator(".table-report .die")).to_have_count(1)

    # The server stores the pages, but its answer is lost.
    tablet.link.on_data = lambda data: b"/restore" in data and tablet.link.lose_replies()
    tablet.choose_from_menu("referee.title")
    tablet.press("referee.hand_back", tablet.dialog)
    tablet.sees(tablet.t("referee.returning"))
    expect(red.page.locator(".table-report .die")).to_have_count(1)
    tablet.link.on_data = lambda data: None
    tablet.link.cut()
    tablet.sees(tablet.t("referee.return_cut_short"))

    # The other war goes on meanwhile.
    tablet.open(f"#/master/{war.game}").sees_referee("tablet")
    tablet.press("war.open_now")
    tablet.write("Обе стороны здесь", "war.open_now")
    tablet.press("war.enter")
    expect(tablet.page.locator('.field image[href*="/pictures/"]')).to_be_attached()

    tablet.link.restore()
    tablet.open(f"#/master/{table.game}").sees_referee("server")
    expect(tablet.page.locator(".table-report .die")).to_have_count(1)
    expect(tablet.dialog).to_have_count(0)
