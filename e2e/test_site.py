"""Macromap with no server at all: a static site, which is gone by the time of the game."""

import json
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from e2e.rig import courier, record
from e2e.rig.people import BLUE_CELLS, RED_CELLS, Voice
from e2e.rig.site import PATH, FileHost, visitor
from e2e.rig.tablet import START_MS, Tablet
from server import shapes
from server.rules.battle.fronts import FRONTS

pytestmark = [pytest.mark.keeps_app, pytest.mark.keeps_engine]

BUILD = "document.documentElement.dataset.build"
NEIGHBOURS = ["macromap-0123456789ab", "/other/ macromap-0123456789ab", "recipes"]
CHANGE_LAST_PAGE = """async () => {
  const { transact } = await appModule("sync/database.js");
  const { pagesOf, shelves } = await appModule("shared/master/copies.js");
  const [{ war }] = await shelves();
  const { position } = (await pagesOf(war)).at(-1);
  const page = { position, hash: "", text: "{" };
  await transact(["pages"], (tx) => tx.objectStore("pages").put(page, [war, position]));
  return position;
}"""
# As a screen does that was still opening when the code was scanned.
REMEMBER_ROUTE_LATE = 'async () => (await appModule("ui/home.js")).rememberRoute()'


class WarTablet(Tablet):
    def seat_name(self, seat):
        return {"red-1": "North · senior", "blue-1": "South · senior"}[seat]


@pytest.fixture
def host(tmp_path):
    files = FileHost(tmp_path / "www")
    subprocess.run([sys.executable, "-m", "server", "site", files.folder], check=True)
    yield files.start()
    files.stop()


def enter(device, door):
    device.tap(device.page.get_by_role("button", name=device.t(f"site.door.{door}")))


def paste(device, links):
    """Into the app's own reader, which spares the tablet a new start of Python."""
    device.page.get_by_label(device.t("courier.paste")).fill("\n".join(links))
    device.press("courier.read")


def found_war_and_open_a_battle(tablet):
    """Returns the battle's id."""
    tablet.press("founding.whole_war")
    tablet.page.locator('[name="name"]').fill("The Long War")
    tablet.page.locator('[name="map-1"]').select_option("dunes")
    tablet.page.locator('[name="reveal"]').select_option("after_battle")
    tablet.press("founding.create")
    tablet.sees_referee("tablet")
    tablet.press("war.declare")
    tablet.page.locator('[name="front"]').select_option("2")
    tablet.write("Both sides are here", "war.declare")
    tablet.press("war.open_now")
    tablet.write("There is daylight left", "war.open_now")
    tablet.press("war.enter")
    tablet.sees_inbox(0)
    return tablet.page.url.rpartition("/")[2]


def give_seat(tablet, phone, seat):
    tablet.press("codes.for", seat=tablet.seat_name(seat))
    tablet.press("site.seat.give")
    links = courier.links_on(tablet)
    assert {urlsplit(link).path for link in links} == {f"{PATH}/"}
    tablet.close_dialog()
    courier.scan(phone, links)
    phone.sees(phone.t("on_site.status.offline"))
    # Showing the code again must not lock this phone out.
    tablet.press("codes.for", seat=tablet.seat_name(seat))
    expect(tablet.dialog.locator(".qr")).to_be_visible()
    tablet.close_dialog()


def send_by_courier(phone, tablet):
    phone.press("courier.title", phone.page.locator(".bar"))
    tablet.press("courier.title")
    paste(tablet, courier.links_on(phone))
    expect(tablet.page.locator(".referee-reply")).to_be_visible()
    paste(phone, courier.links_on(tablet))
    phone.sees(phone.t("courier.reply_read"))
    phone.sees_unsent(0)
    tablet.page.evaluate(REMEMBER_ROUTE_LATE)
    tablet.press("courier.back")
    tablet.sees_referee("tablet")


def fight(tablet, phone):
    """The phone has the initiator, and the master enters the defender's orders."""
    phone.muster()
    send_by_courier(phone, tablet)
    tablet.play("blue-1")
    tablet.muster()
    tablet.press("master.stop_playing")
    tablet.press("inbox.approve")
    tablet.press("master.start")
    tablet.play("blue-1")
    tablet.deploy(BLUE_CELLS)
    tablet.press("master.stop_playing")
    send_by_courier(phone, tablet)
    phone.deploy(RED_CELLS)
    send_by_courier(phone, tablet)
    phone.sees_turn(1, "status.your_turn")
    phone.order("c10", "c8")
    phone.done()
    send_by_courier(phone, tablet)
    for device in (tablet, phone):
        device.sees_piece("I1", "c8")
    tablet.end_battle("surrender", "North")


def saved_war(tablet):
    with tablet.page.expect_download(timeout=START_MS) as saved:
        tablet.press("files.save")
    return saved.value.path()


def mend_from_file(tablet, game, file):
    """A new tab has the engine read the stored war again, and needs no new start of Python."""
    page = tablet.open("#/home").page.evaluate(CHANGE_LAST_PAGE)
    with tablet.new_tab():
        tablet.open(f"#/master/{game}").waits_for("on_site.refusal.copy_damaged", page=page)
        tablet.press("lobby.yours")
        tablet.waits_for("site.damaged", name="The Long War")
        tablet.page.get_by_label(tablet.t("files.open")).first.set_input_files(file)
        tablet.sees_referee("tablet")


def practise(device):
    """The master's pack must outlast a practice battle."""
    maps = [{"name": "Lea", "map": shapes.dump(FRONTS["dunes"])}]
    pack = {"format": "macromap-practice", "version": 1, "rules": {"name": "Ours"}, "maps": maps}
    file = {"name": "pack", "mimeType": "text/plain", "buffer": json.dumps(pack).encode()}
    device.open("#/practice").page.get_by_label(device.t("pack.open")).set_input_files(file)
    device.waits_for("pack.rules", name="Ours")
    enter(device.open("#/home"), "puzzles")
    device.tap(device.dialog.locator(".practice-puzzle").first)
    expect(device.page.locator(".practice-goal")).to_be_visible(timeout=START_MS)
    device.open("#/practice").waits_for("pack.rules", name="Ours")


def update(tablet, host):
    """It is fetched behind the screen, and takes over with no network."""
    old = tablet.page.evaluate(BUILD)
    host.publish_another_engine()
    host.start()
    tablet.open("#/home")
    tablet.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tablet.waits_for("site.update_ready")
    host.stop()
    with tablet.page.expect_navigation():
        tablet.press("site.update")
    tablet.waits_for("site.kept")
    new = tablet.page.evaluate(BUILD)
    assert new != old
    assert set(tablet.page.evaluate("caches.keys()")) == {*NEIGHBOURS, f"{PATH}/ macromap-{new}"}


def test_a_battle_is_fought_with_no_server_and_verified_on_one(host, server, new_device, tmp_path):
    phone = visitor(new_device(server=host, host="localhost")).open("#/player")
    expect(phone.page.get_by_text(phone.t("site.kept"))).to_be_visible(timeout=START_MS)
    assert [path for path in host.asked if path.startswith(f"{PATH}/engine/")] == []
    tablet = visitor(new_device(WarTablet, server=host, host="localhost")).open()
    tablet.page.evaluate("names => Promise.all(names.map((one) => caches.open(one)))", NEIGHBOURS)
    tablet.waits_for("site.kept")
    assert [path for path in host.asked if not path.startswith(PATH)] == []
    host.stop()
    for device in (tablet, phone):
        device.quit()

    enter(tablet.open(), "master")
    tablet.waits_for("lobby.start")
    tablet.sees(tablet.t("site.storage.refused"))
    game = found_war_and_open_a_battle(tablet)
    phone.open()
    give_seat(tablet, phone, "red-1")
    fight(tablet, phone)
    phone.quit()
    tablet.waits_for("site.unsaved")
    tablet.open("#/master").waits_for("site.unsaved")
    file = saved_war(tablet)
    expect(tablet.page.get_by_text(tablet.t("site.unsaved"))).to_have_count(0)
    mend_from_file(tablet, game, file)

    practise(tablet)

    # The lobby saves a war without waiting for the new engine, whose first start is slow.
    update(tablet, host)
    enter(tablet, "master")
    content = saved_war(tablet).read_bytes()
    tablet.quit()

    master = Voice(server, server.master_code)
    assert master.upload("wars/restore", content)["differences"] == []
    master.game = game
    assert master.view()["pieces"]["I1"]["at"] == "c8"
    file = tmp_path / "record.json"
    published = master.get(f"games/{game}/record")
    file.write_text(json.dumps(published))
    assert "initiator won" in record.verify(file, published["hash"])
