"""A master's files that need a word from him, or have a mistake in them."""

import json

from playwright.sync_api import expect

from e2e.rig.map_editor import Mapmaker
from tests.map_files.samples import BLUE, GREEN, painted

RULES = {"format": "macromap-rules", "version": 1, "troops": {"mages": {"speed": 13}}}
REALM = {"format": "macromap-realm", "version": 1, "charter": {}}


def test_a_sheet_in_colours_is_explained_and_a_bad_file_is_told_in_russian(new_device):
    master = new_device(Mapmaker, language="ru").sign_in()
    page, alert = master.page, master.dialog.get_by_role("alert")
    master.open_door("maps")
    master.press("maps.import")
    master.give_file("maps.import.file", "a.csv", b"H,@\n")
    expect(alert).to_have_text(master.t("refusal.map_unknown_word", cell="b1", line=1, word="@"))
    master.give_file("maps.import.file", "a.csv", "H,вада\n".encode())
    master.sees(master.t("maps.import.nearest", nearest="вода"), alert)

    sheet = painted(["gbg.b", "bby.y"], f1="вода", f2="песок")
    master.give_file("maps.import.file", "Долина.xlsx", sheet)
    green, blue, _ = (master.dialog.get_by_role("combobox").nth(n) for n in range(3))
    expect(blue).to_have_value(f"{BLUE}=water")
    green.select_option(f"{GREEN}=copse")
    master.press("maps.import.go_on", master.dialog)
    master.sees(master.t("maps.import.doubt.legend", legend="e1:f2"))
    cells = page.get_by_label(master.t("maps.import.range"))
    expect(cells).to_have_value("a1:c2")
    cells.fill("a1")
    master.press("maps.import.go_on", master.dialog)
    master.sees(master.t("refusal.map_bad_range", text="a1"), alert)
    cells.fill("a1:c3")
    master.press("maps.import.go_on", master.dialog)
    assert master.saved_map()["map"]["rows"] == ["T~T", "~~:", "..."]

    master.open("#/house-rules")
    master.give_file("house_rules.open", "rules.json", json.dumps(RULES).encode())
    problem = master.t("fault.range", low=0, high=12)
    master.sees(master.t("refusal.rules_wrong", place="troops.mages.speed", problem=problem))

    master.open("#/realm-editor").sees(master.t("realm_editor.lead"))
    master.give_file("realm_editor.open", "realm.json", json.dumps(REALM).encode())
    problem = master.t("fault.missing")
    master.sees(master.t("refusal.realm_wrong", place="charter.name", problem=problem))
