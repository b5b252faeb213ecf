"""The master of a realm has the last word, with a link or without, and leaves a record of it."""

import csv
import json

from playwright.sync_api import expect

from e2e.rig import realm as realms
from e2e.rig import record
from e2e.rig.people import Voice

CHARTER = {
    "name": "The March",
    "peoples": [{"id": "rudern", "name": "Rudern"}, {"id": "league", "name": "League"}],
    "factions": [
        {"id": "empire", "name": "Empire", "people": "rudern"},
        {"id": "horde", "name": "Horde", "people": "league", "colour": 1},
        {"id": "house", "name": "=House", "people": "rudern", "colour": 2},
    ],
    "districts": [
        {"id": "ford", "name": "Ford", "x": 400, "y": 500, "owner": "empire", "borders": ["keep"]},
        {"id": "keep", "name": "Keep", "x": 600, "y": 500, "owner": "empire", "site": "city"},
    ],
    "nobles": [
        {"id": "duke", "name": "Duke", "faction": "empire", "at": "ford", "units": 4},
        {"id": "khan", "name": "Khan", "faction": "horde", "at": "ford", "units": 2},
    ],
    "treasuries": {"empire": 20},
}
RECRUIT = {"do": "recruit", "district": "keep"}
ATTACK = {"do": "attack", "noble": "duke"}
END = {"do": "end"}


class Realm(realms.Realm):
    """The Empire has a voice too."""

    def __init__(self, server, charter=CHARTER):
        super().__init__(server, charter)
        self.empire = Voice(server, self.codes["empire"])

    def seat(self, master):
        master.sign_in().sees(master.t("lobby.new"))
        master.open(f"#/master/{self.game}").sees_link("online")
        return self

    def order(self, order, refusal=None):
        self.empire.send("give", refusal, faction="empire", round=1, order=order)


def select(master, name):
    master.press("realm.tab.list")
    master.tap(master.page.locator(".panel").get_by_role("button", name=name).first)


def saved(master, key, path):
    with master.page.expect_download() as download:
        master.choose_from_menu(key)
    master.close_dialog()
    download.value.save_as(path)
    return path.read_text(encoding="utf-8-sig")


def edit_with_no_link(master, realm):
    master.loses_link()
    select(master, "Keep")
    master.press("decree.set_district")
    master.dialog.get_by_label(master.t("decree.field.name")).fill("Keep <b>")
    master.decree("decree.set_district", master.dialog, reason="A levy")
    realm.order(RECRUIT)
    master.regains_link()
    stale = master.matter("inbox.to_confirm")
    master.sees("Name: Keep → Keep <b>", stale)
    expect(stale).not_to_contain_text("Garrison")
    master.press("inbox.confirm", stale)
    master.sees("Keep <b>", master.page.locator(".realm-selection"))
    master.sees("Garrison 1", master.page.locator(".realm-selection"))


def roll_real_dice_and_take_them_back(master, realm):
    master.choose_from_menu("decree.choose_dice")
    expect(master.button("decree.choose_dice")).to_have_attribute("aria-pressed", "true")
    master.close_dialog()
    master.sees_unsent(0)
    realm.order(ATTACK)
    pad = master.matter("decree.dice_wanted")
    for face in "611155":
        expect(master.button("decree.roll")).to_be_disabled()
        master.tap(pad.get_by_role("button", name=face, exact=True))
    master.press("decree.roll")
    master.sees(master.t("realm.log.real_dice"))
    assert [noble["units"] for noble in realm.land["nobles"].values()] == [2, 1]

    master.press("realm.tab.log")
    master.tap(master.button("decree.take_back_here").first)
    master.sees("Duke · Attack", master.dialog)
    master.decree("decree.take_back", master.dialog, reason="A cocked die")
    master.sees("A cocked die", master.page.locator(".realm-log"))
    master.press("decree.resume")


def fight_on_the_macro_map(master, realm):
    select(master, "Duke")
    master.tap(master.page.locator(".panel").get_by_role("button", name="Attack").first)
    master.press("decree.declare")
    master.dialog.locator("[name=starts]").fill("2001-01-01T12:00")
    master.decree("war.declare", master.dialog)
    master.sees("The earliest time is", master.matter("inbox.refused"))
    master.press("decree.override")
    master.decree("decree.override", master.dialog, reason="Everyone is here")
    master.press("war.enter", master.matter("war.is_open"))
    expect(master.page.get_by_role("button", name="Enter orders: Horde")).to_be_visible()

    battle = Voice(realm.master.server, realm.master.server.master_code)
    battle.game = f"{realm.game}.1"
    for seat in ("empire", "horde"):
        battle.send("enter_plan", seat=seat, plan={"type": "muster", "army": ["infantry"] * 5})
    battle.send("close")
    battle.send("close")
    for piece in ("I1", "D1", "D2", "D3"):
        battle.send("amend", piece=piece, men=0)
    battle.send("end", by="ruling", winner="initiator")
    master.press("menu.back_to_realm")
    fought = master.matter("decree.battle_over")
    master.sees("≈ 0.8", fought)
    master.sees(master.t("decree.units_lost", lost=1, units=2), fought)
    master.press("decree.confirm", fought)
    master.sees(master.t("realm.log.confirmed", district="Ford"))
    assert [noble["units"] for noble in realm.land["nobles"].values()] == [3, 1]


def admit_a_late_order(master, realm):
    realm.order(END)
    realm.order({"do": "march", "noble": "duke", "to": "keep"}, refusal="returned")
    master.confirm("decree.take_back_and_give", master.matter("decree.drafts.late"))
    master.sees(master.t("realm.log.by_master"))
    assert realm.land["nobles"]["duke"]["at"] == "keep"
    master.sees_inbox(0)


def test_r18_a_faction_with_no_part_in_a_battle_watches_it(server, new_device):
    realm = Realm(server)
    realm.master.send("resume")
    realm.master.send("declare", attack=ATTACK, front="fords", reason="Now")
    house = new_device().join(f"#/join/{realm.codes['house']}")
    house.press("war.enter")
    house.sees(house.t("log.empty"))
    house.choose_from_menu("menu.back_to_realm")
    house.sees("=House", house.page.locator(".status"))
    house.choose_from_menu("menu.home")
    house.sees("=House", house.page.locator(".card.link"))
    house.join(f"#/join/{realm.codes['spectator']}").choose_from_menu("projector.title")
    house.sees("Round 1 · Empire", house.page.locator(".billboard"))


def test_r18_a_battle_that_is_called_off_is_still_to_be_ended(server, master):
    realm = Realm(server)
    realm.master.send("resume")
    realm.master.send("declare", attack=ATTACK, front="fords", reason="Now")
    realm.seat(master)
    master.press("decree.call_off")
    master.decree("decree.call_off", master.dialog)
    master.press("war.enter", master.matter("decree.unfinished.title"))
    expect(master.page.locator(".master-controls")).to_be_visible()
    master.choose_from_menu("command.end")
    master.decree("command.end", master.dialog)
    master.press("menu.back_to_realm")
    master.sees_inbox(0)


def test_the_master_rules_a_realm_to_its_end(server, master, tmp_path):
    realm = Realm(server).seat(master)
    master.sees("No phone", master.matter("decree.gathering").get_by_role("listitem").last)
    master.press("codes.title")
    tickets = record.printed(master, lambda: master.press("codes.print"))
    assert all(f"{name} The March" in tickets for name in ("Empire", "Horde", "Spectators"))
    master.press("decree.start")
    master.sees("Round 1")
    edit_with_no_link(master, realm)
    roll_real_dice_and_take_them_back(master, realm)
    fight_on_the_macro_map(master, realm)
    admit_a_late_order(master, realm)

    for faction in ("Empire", "Horde"):
        master.sees(faction, master.page.locator(".status"))
        master.confirm("realm.order.end")
    master.sees("=House", master.page.locator(".status"))
    master.choose_from_menu("decree.end")
    for winner in ("Empire", "=House"):
        master.choose("ending.winner", winner)
    master.decree("decree.end", master.dialog)
    master.sees("Victory: Empire, =House", master.page.locator(".result"))

    *_, last = csv.reader(saved(master, "decree.save_log", tmp_path / "log.csv").splitlines())
    assert last[:2] == ["1", "'=House"]
    position = json.loads(saved(master, "decree.save_position", tmp_path / "realm.json"))
    again = realm.master.post("wars/realm", id="again", charter=position["charter"])
    realm.master.game = again["games"][0]
    assert realm.land["districts"]["keep"]["garrison"] == 1

    master.choose_from_menu("record.tab.replay")
    master.press("record.forward")
    master.sees("Round 1: Empire", master.dialog)
    record.replay_to_the_end(master)
    master.sees("Victory: Empire, =House", master.dialog)
    path = tmp_path / "record.json"
    assert "a fight was rolled with real dice" in record.verify(
        path, record.save_record(master, path)
    )
