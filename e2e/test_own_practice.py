"""A player keeps practice on his phone. Pyodide starts once."""

import math

import pytest
from playwright.sync_api import expect

from e2e.rig.people import ARMY, Battle
from e2e.rig.tablet import START_MS

pytestmark = [pytest.mark.keeps_app, pytest.mark.keeps_engine]

FILL_STORAGE_ONCE = """() => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    if (this.name !== "parts") return put.apply(this, values);
    IDBObjectStore.prototype.put = put;
    throw new DOMException("", "QuotaExceededError");
  };
}"""


def test_with_no_link_he_practises_by_his_battles_rules_and_is_called_back(server, blue):
    battle = Battle(server, rounds=3)
    blue.join(battle.link("blue-1")).muster()
    blue.waits_until_kept_for_offline()
    blue.press("practice.while_waiting")
    size = math.ceil(sum(part["bytes"] for part in battle.master.get("engine")["parts"]) / 1e6)
    blue.sees(blue.t("practice.keep.about", size=size))
    blue.page.evaluate(FILL_STORAGE_ONCE)
    blue.press("practice.keep")
    blue.sees(blue.t("refusal.engine_no_room", size=size))
    blue.press("practice.keep")
    expect(blue.dialog).to_contain_text(blue.t("practice.kept"), timeout=START_MS)
    blue.close_dialog()

    blue.loses_link()
    blue.press("practice.while_waiting")
    blue.press("practice.start")
    expect(blue.page.get_by_role("note")).to_have_attribute("data-lesson", "army", timeout=START_MS)
    blue.sees(blue.t("side.defender"), blue.page.locator(".status h1"))
    blue.choose_from_menu("practice.choose")
    blue.tap(blue.dialog.get_by_role("button", name=blue.t("puzzle.force")))
    expect(blue.page.locator(".practice-goal")).to_be_visible(timeout=START_MS)
    blue.tap_cells("c3", "d2", "d3", "c2")
    blue.done()
    blue.sees(blue.t("puzzle.solved"))

    battle.master.send("judge_army", side="defender", army=ARMY, approved=False)
    blue.regains_link()
    blue.press("practice.answer_summons")
    blue.sees(blue.t("muster.sent_back"))
