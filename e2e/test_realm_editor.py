"""A master draws up a realm, keeps it as a file, and starts it."""

import re

from playwright.sync_api import expect

from server import realm_file

NAME = "<b>Isle</b>"


def tap_map(master, x, y):
    sheet = master.page.locator(".realm-map-sheet")
    box = sheet.bounding_box()
    scale = box["width"] / float(sheet.get_attribute("width"))
    master.page.touchscreen.tap(
        box["x"] + (x - float(sheet.get_attribute("x"))) * scale,
        box["y"] + (y - float(sheet.get_attribute("y"))) * scale,
    )


def field(master, key):
    return master.page.get_by_label(re.compile(rf"^\s*{master.t(f'realm_editor.{key}')}"))


def starts(master, key):
    with master.page.expect_request("**/api/wars/realm") as request:
        master.press(key)
    expect(master.page).to_have_url(re.compile("#/master/realm-"))
    expect(master.page.locator(".realm-editor")).to_have_count(0)
    return request.value.post_data_json


def test_a_realm_is_drawn_up_saved_and_started(master, tmp_path):
    master.sign_in().tap(master.page.get_by_role("link", name=master.t("lobby.door.realms")))
    page = master.page
    regions = page.locator(".realm-map-region")
    assert len(starts(master, "realm_editor.start_ready")["charter"]["districts"]) == 25
    master.open("#/realm-editor")
    expect(page.locator(".realm-editor")).to_be_visible()

    master.press("realm_editor.tab.districts")
    master.link.cut()
    master.press("realm_editor.tool.add")
    tap_map(master, 690, 110)
    master.sees(master.t("realm_editor.too_near", name="North Cape"))
    tap_map(master, 60, 100)
    field(master, "name").fill(NAME)
    master.sees(NAME, page.locator(".realm-map"))
    master.press("realm_editor.tool.move")
    tap_map(master, 860, 90)
    master.press("realm_editor.tool.borders")
    expect(page.locator(".realm-map-target")).to_have_count(2)
    tap_map(master, 680, 100)
    tap_map(master, 785, 250)
    master.sees(master.t("realm_editor.warning.unreachable", name=NAME))
    tap_map(master, 680, 100)
    expect(page.locator(".realm-editor-warnings")).to_have_count(0)
    master.press("realm_editor.done")
    field(master, "owner").select_option("stag")
    field(master, "garrison").fill("7")
    field(master, "garrison").fill("7000")
    field(master, "site").focus()
    expect(field(master, "garrison")).to_have_value("7")
    field(master, "garrison").clear()
    field(master, "garrison").press_sequentially("1234")
    field(master, "site").focus()
    expect(field(master, "garrison")).to_have_value("7")
    master.press("realm_editor.remove")
    expect(regions).to_have_count(25)

    master.link.restore()
    page.reload()
    master.press("realm_editor.undo")
    expect(regions).to_have_count(26)
    master.tap(page.locator('[data-noble="prince"]'))
    field(master, "purse").fill("9")
    master.press("realm_editor.tab.settings")
    page.locator('[name="hit_on"]').fill("4")
    page.locator('[name="hit_on"]').select_text()
    page.keyboard.type("15")
    page.locator('[name="city_to_fortress"]').select_option("true")
    page.get_by_label(master.t("front.dunes")).uncheck()
    page.get_by_label(master.t("house_rules.title")).select_option("original")

    master.press("realm_editor.tab.realm")
    with page.expect_download() as download:
        master.press("realm_editor.save")
    saved = download.value.path().read_bytes()
    charter = realm_file.read(saved)
    isle = charter.districts[-1]
    assert (isle.name, isle.borders, isle.garrison) == (NAME, ("northcape",), 7)
    assert (charter.settings.hit_on, charter.settings.city_to_fortress) == (4, True)

    master.press("realm_editor.from_empty")
    file = tmp_path / "realm.json"
    file.write_bytes(saved.replace(b'"at": "abbey"', b'"at": "abey"'))
    field(master, "open").set_input_files(file)
    master.sees("charter.nobles[0].at")
    expect(regions).to_have_count(1)
    file.write_bytes(saved)
    field(master, "open").set_input_files(file)
    expect(regions).to_have_count(26)

    wish = starts(master, "realm_editor.start")
    assert wish["charter"]["purses"]["prince"] == 9
    assert (len(wish["fronts"]), wish["settings"]["guard"]) == (3, "per_attack")
