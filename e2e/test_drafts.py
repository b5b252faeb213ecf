"""The master edits his library on two devices and in two tabs, and nothing of it is lost."""

import base64

from playwright.sync_api import expect

from e2e.rig.hurry import double_tap
from e2e.rig.map_editor import Mapmaker, photograph
from e2e.rig.people import Battle, Voice
from server import realm_file, shapes
from server.rules.battle.rulebook import Rulebook
from server.web.build import ROOT

MEADOW = {"rows": ["...."] * 4, "points": [], "zones": {"initiator": [], "defender": []}}
KEEP_NOTES = """async ([notes, photo]) => {
  const blob = new Blob([Uint8Array.from(atob(photo), (one) => one.charCodeAt())]);
  const corners = [[0, 0], [1, 0], [1, 1], [0, 1]].map(([x, y]) => ({ x, y }));
  notes["map-tracing/new"] = { photo: blob, flat: blob, corners, kept: true };
  const opening = indexedDB.open("macromap");
  await new Promise((done) => (opening.onsuccess = done));
  const tx = opening.result.transaction("notes", "readwrite");
  for (const [name, value] of Object.entries(notes)) tx.objectStore("notes").put(value, name);
  await new Promise((done) => (tx.oncomplete = done));
}"""


def save_meadow(voice, top="....", name="Meadow"):
    """As the device of a release that names no version would."""
    map_ = MEADOW | {"rows": [top, *MEADOW["rows"][1:]]}
    return voice.post("library/maps", id="m", name=name, map=map_)


def top_rows(voice):
    return {one["name"]: one["map"]["rows"][0] for one in voice.get("library")["maps"]}


def an_edit_is_taken(device):
    return device.page.expect_response(lambda one: one.url.endswith("/library/edit") and one.ok)


def test_two_devices_and_two_tabs_edit_one_map(server, new_device):
    battle = Battle(server)
    other = battle.master
    save_meadow(other)
    master = new_device(Mapmaker).sign_in()
    master.open_door("maps")
    master.sees("Meadow")
    save_meadow(other, "H...")
    master.press("maps.rename")
    master.page.get_by_label(master.t("maps.name")).fill("Lea")
    with an_edit_is_taken(master):
        master.press("maps.rename", master.dialog)
    assert top_rows(other) == {"Lea": "H..."}

    # Undo takes back this device's cell, and not the one that came in meanwhile.
    master.open("#/maps/m").sees(master.t("maps.on_server"))
    master.link.cut()
    master.tap_cells("b1")
    save_meadow(other, "H..S", "Lea")
    master.link.restore()
    assert master.saved_map()["map"]["rows"][0] == "HT.S"
    master.press("maps.undo")
    assert master.saved_map()["map"]["rows"][0] == "H..S"

    first, second = master.page, master.context.new_page()
    second.goto(first.url)
    expect(second.locator(".maps-editor")).to_be_visible()
    master.link.cut()
    for master.page, cell in ((second, "a2"), (first, "b2")):
        master.tap_cells(cell)
        master.sees(master.t("maps.on_device"))
    second.close()
    master.link.restore()
    assert master.saved_map()["map"]["rows"][:2] == ["H..S", "TT.."]

    master.link.cut()
    master.tap_cells("c1")
    save_meadow(other, "H.~S", "Lea")
    master.link.restore()
    master.sees(master.t("library.clash.changed", name="Lea"), master.dialog)
    assert top_rows(other) == {"Lea": "H.~S"}
    with an_edit_is_taken(master):
        master.press("library.clash.keep_both")
    assert top_rows(other) == {"Lea": "H.~S", "Lea 2": "H.TS"}

    # What was painted with no link is sent from a battle's screen, after a reload.
    master.link.cut()
    master.press("maps.ink.point")
    double_tap(master, master.place_of_cell("d4"))
    master.sees(master.t("maps.on_device"))
    master.page.goto("about:blank")
    master.link.restore()
    with an_edit_is_taken(master):
        master.open(f"#/master/{other.game}")
    assert other.get("library")["maps"][0]["map"]["points"] == ["d4"]


def test_the_drafts_of_release_0_1_open_whole_and_reach_the_library(server, new_device):
    voice = Voice(server, server.master_code)
    rulebook = shapes.dump(Rulebook())
    voice.post("library/rules", id="r", name="Ours", rulebook=rulebook)
    library = save_meadow(voice)
    ready = shapes.dump(realm_file.read((ROOT / "static/editors/realm/ready.json").read_bytes()))
    sheet = {"charter": ready | {"name": "Isles"}, "fronts": ["dunes"], "rules": "r"}
    tables = {"settings": rulebook["settings"] | {"rounds": 7}, "troops": rulebook["troops"]}
    painted = MEADOW | {"rows": ["T...", *MEADOW["rows"][1:]]}
    notes = {
        "library": {"maps": library["maps"], "rules": library["rules"]},
        "map-drafts": {
            "m": {"id": "m", "name": "Meadow", "map": painted, "stamp": "1"},
            "new": {"id": "new", "name": "Traced", "map": painted, "stamp": "2"},
        },
        "house-rules-drafts": [{"id": id_, "name": "Ours", **tables} for id_ in ("r", "default")],
        "realm-draft": {"sheet": sheet, "past": [{"charter": ready}]},
    }
    save_meadow(voice, "...H")
    master = new_device(Mapmaker).sign_in()
    page = master.page
    master.sees(master.t("lobby.door.maps"))
    master.open("healthz")
    page.evaluate(KEEP_NOTES, [notes, base64.b64encode(photograph()).decode()])

    master.open("#/realm-editor").sees("Isles", page.locator("h1"))
    master.sees(master.t("maps.on_server"))
    library = voice.get("library")
    assert top_rows(voice) == {"Meadow": "T..H", "Traced": "T..."}
    assert page.request.get(f"{server.url}/pictures/{library['maps'][1]['map']['picture']}").ok
    assert [one | {"id": ""} for one in library["realms"]] == [sheet | {"id": ""}]
    master.press("realm_editor.tab.settings")
    master.sees(master.t("realm_editor.battles.unsent", names="Ours"))
    with an_edit_is_taken(master):
        master.press("realm_editor.undo")
    master.sees(ready["name"], page.locator("h1"))

    # Unsaved rules stay unsaved, until Save.
    assert library["rules"][0]["rulebook"] == rulebook
    for id_ in ("default", "r"):
        master.open("healthz")
        master.open(f"#/house-rules/{id_}")
        # The balance panel lists the saved maps after the page's last reading of the library.
        expect(page.locator(".balance option", has_text="Traced")).to_be_attached()
        page.wait_for_load_state("networkidle")
        expect(page.locator('[name="rounds"]')).to_have_value("7")
    changed = rulebook | {"settings": rulebook["settings"] | {"rounds": 9, "hold_rounds": 2}}
    voice.post("library/rules", id="r", name="Ours", rulebook=changed)
    master.press("house_rules.save")
    master.sees(f"{master.t('setting.rounds')}: 9", master.dialog)
    with an_edit_is_taken(master):
        master.press("library.clash.keep_mine")
    settings = voice.get("library")["rules"][0]["rulebook"]["settings"]
    assert (settings["rounds"], settings["hold_rounds"]) == (7, 2)
