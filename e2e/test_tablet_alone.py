"""A tablet whose server is of no use to it is never left with no referee (S14, S16)."""

import pytest
from playwright.sync_api import expect

from e2e.rig import passing, record
from e2e.rig.people import Battle
from e2e.rig.tablet import Tablet

pytestmark = [pytest.mark.keeps_app, pytest.mark.keeps_engine]

NO_ROOM = """() => {
  const {put} = IDBObjectStore.prototype;
  window.makeRoom = () => { IDBObjectStore.prototype.put = put; };
  IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); };
}"""


def burn_by_passing(tablet):
    """The dragon flies over the battle, and a lent seat's replay has only its own eyes."""
    tablet.press("command.resume")
    tablet.choose_from_menu("dragon.battle.add")
    tablet.tap_cells("f10")
    tablet.press("command.set_flier")
    tablet.sees_unsent(0)
    general = tablet.seat_name("red-1")
    passing.start_passing(tablet, general)
    passing.take_seat(tablet, general, "1111")
    tablet.sees_referee("tablet")
    tablet.tap_cells("f10", "f6")
    tablet.press("dragon.fire")
    tablet.tap(tablet.page.get_by_role("button", name=tablet.t("dragon.battle.give")))
    tablet.done()
    expect(tablet.page.locator('.field [data-dragon="present"]')).to_have_attribute("data-at", "f6")
    line = tablet.page.locator(".news .workings").filter(has_text=tablet.t("dragon.battle.name"))
    tablet.tap(line.locator("summary"))
    expect(line.locator(".throws")).to_have_count(1)
    record.open_replay(tablet)
    record.replay_to_the_end(tablet)
    expect(tablet.dialog.locator('[data-dragon="present"]')).to_have_attribute("data-at", "f6")
    expect(tablet.dialog.locator('option[value="all"], option[value="defender"]')).to_have_count(0)
    tablet.close_dialog()
    passing.pass_on(tablet)


def take_back_with_no_room(tablet, code):
    """A guess at the PIN cannot be counted, but the master's code needs nothing stored."""
    tablet.page.evaluate(NO_ROOM)
    passing.choose_at_curtain(tablet, tablet.t("role.master"))
    tablet.press("passing.forgot")
    tablet.write(code, "passing.take_back")
    expect(tablet.page.locator(".curtain")).to_have_count(0)
    tablet.page.evaluate("makeRoom()")


def test_it_referees_after_a_refusal_and_over_a_link_too_weak_for_the_war(server, new_device):
    battle = Battle(server).muster().deploy().put(D3="f5")
    [war] = battle.master.get("wars")["wars"]
    tablet = new_device(Tablet, language="ru").gets_ready(battle.game)

    # The last that it hears of the server is that his other device has the war.
    battle.master.post("wars/take", war=war["id"])
    expect(tablet.button("referee.overrule")).to_be_visible()
    tablet.link.cut()
    tablet.sees(tablet.t("referee.offer"))
    tablet.takes_over()
    tablet.sees_referee("tablet")
    burn_by_passing(tablet)
    take_back_with_no_room(tablet, server.master_code)
    tablet.sees_referee("tablet")

    # Short requests get through, and the war does not.
    tablet.page.route("**/api/wars/restore", lambda route: route.abort())
    tablet.link.restore()
    tablet.sees(tablet.t("referee.return_cut_short"))
    tablet.takes_over()
    tablet.sees_referee("tablet")
    for _ in range(3):
        tablet.page.wait_for_event("response", lambda answer: answer.url.endswith("/api/wars"))
    tablet.sees(tablet.t("referee.keep_awake"))

    tablet.page.unroute("**/api/wars/restore")
    tablet.choose_from_menu("referee.title")
    tablet.press("referee.hand_back", tablet.dialog)
    tablet.sees_referee("server")
    expect(tablet.dialog).to_have_count(0)
    assert battle.red.view()["pieces"]["D3"]["men"] == int(tablet.board()["D3"][1])
