"""A master brings his own map and rules."""

import pytest
from playwright.sync_api import expect

from e2e.rig.device import FIELD_HOST, PHONE
from e2e.rig.map_editor import Mapmaker, colour_of, photograph
from e2e.rig.people import Battle, Voice
from server.map_files.reading import read

# As a Russian Excel saves it: Windows-1251, semicolons, a title and coordinates.
SHEET = """Долина;;;;;;;;;
;А;Б;В;Г;Д;Е;Ж;З;И
1;;;;;;;;;
2;;;;;;;;;
3;Лес;;;;;;;;горы
4;;;;;;;;ДОМ*;
5;вода;вода;брод;;;;брод;вода;вода
6;; болото ;;;;;;;
7;;;;;;;;;перелесок
8;;;;;;;;;
9;;;;;;;;;
""".replace("\n", "\r\n")
UNTIL_THE_WORKER_HAS_A_PICTURE = """async () => {
  const cache = await caches.open("pictures");
  while ((await cache.keys()).length === 0);
}"""


def test_a_russian_sheet_is_imported_changed_and_played_under_a_house_rule(new_device):
    master = new_device(Mapmaker, language="ru").sign_in()
    page = master.page
    master.open_door("maps")
    master.press("maps.import")
    master.give_file(
        "maps.import.file", "a.csv", SHEET.replace("болото", "балото").encode("cp1251")
    )
    master.sees("b6", master.dialog.get_by_role("alert"))
    master.give_file("maps.import.file", "Долина.csv", SHEET.encode("cp1251"))

    master.sees_warnings("h4")
    master.open_tab("checks")
    master.press("maps.warning.point_in_house", cell="h4")
    master.sees("h4 · дом", page.locator(".maps-cell"))
    master.open_tab("paint")
    master.press("maps.ink.point")
    master.tap_cells("h4", "e5")
    master.sees_warnings()
    master.press("terrain.sand")
    master.press("maps.tool.rectangle")
    master.tap_cells("h6", "i7")
    saved = master.saved_map()
    assert (saved["name"], saved["map"]["points"]) == ("Долина", ["e5"])
    assert saved["map"]["rows"][2:7] == [
        "T.......^",
        ".......H.",
        "~~=...=~~",
        ".S.....::",
        ".......::",
    ]
    master.press("maps.download")
    with page.expect_download() as download:
        master.press("maps.download.xlsx")
    assert list(read(download.value.path().read_bytes()).rows) == saved["map"]["rows"]

    master.press("maps.title")
    master.press("lobby.title")
    master.open_door("rules")
    master.tap(page.get_by_role("link", name=master.t("house_rules.ready.default")))
    for name, value in (("name", "Блиц"), ("rounds", "2"), ("hold_rounds", "1")):
        page.locator(f'[name="{name}"]').fill(value)
    master.press("house_rules.save_as_own")
    master.sees(master.t("house_rules.saved"))

    master.open(f"#/maps/{saved['id']}").open_tab("checks")
    page.get_by_label(master.t("maps.checks.rules")).select_option(label="Блиц")
    master.sees(master.t("maps.checks.sound"))
    master.press("maps.try")
    master.muster()
    master.deploy(("e8", "d8", "f8", "c8", "g8"))
    master.sees_turn(1, "status.your_turn")
    master.order("e8", "e5")
    master.done()
    # One cavalry regiment holds the only point for one round, unless the computer destroys it.
    again = master.button("practice.again")
    expect(
        again.or_(page.locator(".status h1", has_text=master.t("stage.round", round=2)))
    ).to_be_visible()
    if not again.is_visible():
        master.done()
    expect(again).to_be_visible()
    master.press("practice.leave")
    master.sees("Долина", page.locator(".maps-editor h1"))


@pytest.mark.keeps_app
def test_work_with_no_link_outlasts_the_browser_and_then_reaches_the_server(new_device):
    master = new_device(Mapmaker, viewport=PHONE).sign_in()
    master.open_door("maps")
    master.press("maps.new")
    master.sees(master.t("maps.on_server"))
    master.waits_until_kept_for_offline()
    master.link.cut()

    master.drag(("a3", "d3"))
    master.page.get_by_role("application").focus()
    for key in ("ArrowDown", "Enter", "ArrowDown", "Enter", "Control+z"):
        master.page.keyboard.press(key)
    # Two fingers zoom, and paint nothing.
    master.drag(("e6", "c6"), ("h6", "j6"))
    expect(master.page.locator(".map-zoomed")).to_be_attached()
    master.open_tab("size")
    master.press("maps.size.cut", edge=master.t("maps.edge.left"))
    master.sees(master.t("maps.size.cut_off", count=1))
    master.press("maps.undo")
    master.press("maps.size.add", edge=master.t("maps.edge.top"))
    master.sees(master.t("maps.on_device"))

    master.quit()
    master.open().sees(master.t("maps.on_device"))
    master.link.restore()
    rows = master.saved_map()["map"]["rows"]
    assert [row.rstrip(".") for row in rows] == ["", "", "", "TTTT", "...T", *[""] * 7]


def sees_the_photo(device):
    """The magenta quarter is at the top left, and none of the black table shows."""
    expect(device.page.locator(".field .map-picture")).to_be_attached()

    def is_magenta():
        red, green, _ = colour_of(device, "b4")
        return red - green > 100

    assert any(is_magenta() for _ in range(20))
    assert min(colour_of(device, "l9")) > 150


@pytest.mark.parametrize("host", [FIELD_HOST, "localhost"])
@pytest.mark.keeps_app
def test_a_photo_becomes_the_background_and_is_kept_offline(server, new_device, host):
    device = new_device(Mapmaker, host=host).sign_in()
    device.open_door("maps")
    device.press("maps.new")
    uploads = []
    device.page.on("request", lambda one: one.url.endswith("/pictures") and uploads.append(one))
    device.open_tab("picture")
    device.give_file("maps.picture.choose", "map.jpg", b"not a photo")
    device.sees(device.t("refusal.photo_unreadable"))
    device.give_file("maps.picture.choose", "map.jpg", photograph())
    device.tap_photo((0.25, 0.25), (0.75, 0.25), (0.75, 0.75), (0.25, 0.75))
    device.press("maps.align.done")
    sees_the_photo(device)
    device.sees(device.t("maps.picture.unseen"))
    assert "picture" not in device.saved_map()["map"]
    assert uploads == []
    device.press("maps.picture.background")
    assert "picture" in device.saved_map()["map"]
    device.press("maps.picture.only_trace")
    device.sees(device.t("maps.picture.withdrawn"))
    assert "picture" not in device.saved_map()["map"]
    device.press("maps.undo")

    battle = Battle(server, front=device.saved_map()["id"]).muster().deploy()
    device.join(battle.link("red-1")).waits_until_kept_for_offline()
    sees_the_photo(device)
    if host == "localhost":
        device.page.evaluate(UNTIL_THE_WORKER_HAS_A_PICTURE)
        device.context.new_cdp_session(device.page).send("Network.clearBrowserCache")
    server.kill()
    device.quit()
    sees_the_photo(device.open())


def test_a_large_map_with_a_lost_picture_is_played_on_a_phone_by_zooming(server, red):
    zones = {
        side: [f"b{letter}{row}" for letter in "abcde"]
        for side, row in (("initiator", 60), ("defender", 3))
    }
    map_ = {"rows": ["." * 64] * 64, "zones": zones, "picture": "0" * 64}
    Voice(server, server.master_code).post("library/maps", id="wide", name="Wide", map=map_)
    battle = Battle(server, front="wide").muster().deploy(*zones.values())
    red.join(battle.link("red-1")).tap_cells("ba60")
    red.press("maps.zoom_in")
    red.press("maps.zoom_in")
    assert red.piece("I1").bounding_box()["width"] > 24
    for label in ("bb", "57"):
        expect(red.page.locator(".map-rulers").get_by_text(label, exact=True)).to_be_in_viewport()
    red.tap_cells("bb57")
    red.sees("bb57", red.orders)
    expect(red.page.locator(".map-picture")).to_have_count(0)
