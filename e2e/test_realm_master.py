"""The master of a realm has the last word, with a link or without, and leaves a record of it."""

import csv
import json

from playwright.sync_api import expect

from e2e.rig import realm as realms
from e2e.rig import record
from e2e.rig.hurry import double_tap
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
        {"id": "heir", "name": "Heir", "faction": "house", "at": "keep"},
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
    stale = master.inbox_card("inbox.to_confirm")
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
    pad = master.inbox_card("decree.dice_wanted")
    for face in "611155":
        expect(master.button("decree.roll")).to_be_disabled()
        master.tap(pad.get_by_role("button", name=face, exact=True))
    master.press("decree.roll")
    master.sees(master.t("realm.log.real_dice"))
    assert [noble["units"] for noble in realm.land["nobles"].values()] == [2, 1, 0]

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
    master.sees("The earliest time is", master.inbox_card("inbox.refused"))
    master.press("decree.override")
    master.decree("decree.override", master.dialog, reason="Everyone is here")
    master.press("war.enter", master.inbox_card("war.is_open"))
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
    fought = master.inbox_card("decree.battle_over")
    master.sees("≈ 0.8", fought)
    master.sees(master.t("decree.units_lost", lost=1, units=2), fought)
    master.press("decree.confirm", fought)
    master.sees(master.t("realm.log.confirmed", district="Ford"))
    assert [noble["units"] for noble in realm.land["nobles"].values()] == [3, 1, 0]


def admit_a_late_order(master, realm):
    realm.order(END)
    realm.order({"do": "march", "noble": "duke", "to": "keep"}, refusal="returned")
    master.confirm("decree.take_back_and_give", master.inbox_card("decree.drafts.late"))
    master.sees(master.t("realm.log.by_master"))
    assert realm.land["nobles"]["duke"]["at"] == "keep"
    master.sees_inbox(0)
    master.press("realm.tab.log")
    master.sees("Admitted by the master: Duke · March to Keep", master.page.locator(".realm-log"))
    master.press("realm_log.arrivals")
    late = master.dialog.get_by_role("listitem").nth(1)
    for key in ("via.link", "returned.late", "admitted"):
        master.sees(master.t(f"realm_log.{key}"), late)
    master.close_dialog()
    master.press("realm.tab.orders")


def add_one_while_the_treasury_is_emptied(master, realm):
    master.choose_from_menu("decree.treasuries")
    master.press("muster.more", kind="Empire")
    realm.order({"do": "load", "noble": "duke", "amount": 22})
    master.decree("decree.set_treasury", master.dialog)
    clash = master.inbox_card("inbox.to_confirm")
    master.sees("Treasury: 22 → 0", clash)
    double_tap(master, clash.get_by_role("button", name="Keep both changes: 0 → 1"))
    master.sees_inbox(0)
    master.sees_unsent(0)
    assert realm.land["treasuries"]["empire"] + realm.land["purses"]["duke"] == 23


def take_back_more_than_was_listed(master, realm):
    master.press("decree.take_back")
    realm.order({"do": "load", "noble": "duke", "amount": -2})
    master.decree("decree.take_back", master.dialog)
    asked = master.inbox_card("inbox.to_confirm")
    expect(asked.get_by_role("listitem")).to_have_count(2)
    assert realm.land["purses"]["duke"] == 20
    master.press("news.dismiss", asked)


def take_back_twice_with_no_link(master, realm):
    master.loses_link()
    for undone, reason in (("Duke", "A slip"), ("Treasury (Empire): 0 → 1", "Not due")):
        master.press("decree.take_back")
        expect(master.dialog.get_by_role("listitem")).to_contain_text([undone])
        master.decree("decree.take_back", master.dialog, reason=reason)
    master.regains_link()
    master.press("realm.tab.log")
    struck = master.page.locator(".realm-log .struck-line")
    expect(struck).to_contain_text(["A slip", "Not due"])
    expect(struck.locator("del time")).to_have_count(2)
    assert (realm.land["treasuries"]["empire"], realm.land["purses"]["duke"]) == (0, 22)
    master.press("realm.tab.orders")
    master.press("decree.resume")
    master.sees_unsent(0)


def add_a_noble_and_end_an_impulse_too_late(master, realm):
    master.loses_link()
    master.confirm("realm.order.end")
    master.sees("End impulse · Round 1 · Empire", master.page.locator(".queued"))
    select(master, "Keep")
    master.press("decree.new_noble")
    master.dialog.get_by_label(master.t("decree.field.name")).fill("Squire")
    master.press("muster.more", kind="Purse")
    master.sees(master.t("decree.reason_secret", factions="Empire"), master.dialog)
    master.decree("decree.new_noble", master.dialog, reason="A bribe")
    realm.order(END)
    master.regains_link()
    master.sees("Squire", master.inbox_card("inbox.to_confirm"))
    master.press("inbox.confirm")
    master.sees_inbox(1)
    master.press("realm.tab.orders")
    late = master.inbox_card("inbox.refused")
    master.sees(master.t("decree.already_closed"), late)
    expect(late.get_by_role("button")).to_have_text([master.t("news.dismiss")])
    master.sees_unsent(0)
    land = realm.land
    purses = {noble["name"]: land["purses"][id_] for id_, noble in land["nobles"].items()}
    assert (purses["Squire"], land["impulse"]["faction"]) == (1, "horde")


def give_a_city_away(master, realm):
    select(master, "Keep")
    master.press("decree.set_district")
    master.dialog.get_by_label(master.t("decree.field.owner")).select_option("house")
    expect(master.dialog.get_by_label(master.t("decree.field.category"))).to_have_value("noble")
    master.decree("decree.set_district", master.dialog)
    master.sees("=House", master.page.locator(".realm-selection"))
    master.sees_unsent(0)


def test_s6_no_ruling_overwrites_or_undoes_what_the_master_has_not_seen(server, master):
    realm = Realm(server, CHARTER | {"treasuries": {"empire": 21}})
    realm.master.send("resume")
    realm.seat(master)
    add_one_while_the_treasury_is_emptied(master, realm)
    take_back_more_than_was_listed(master, realm)
    take_back_twice_with_no_link(master, realm)
    add_a_noble_and_end_an_impulse_too_late(master, realm)
    give_a_city_away(master, realm)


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
    master.press("war.enter", master.inbox_card("decree.unfinished.title"))
    expect(master.page.locator(".master-controls")).to_be_visible()
    master.choose_from_menu("command.end")
    master.decree("command.end", master.dialog)
    master.press("menu.back_to_realm")
    master.sees_inbox(0)


def test_the_master_rules_a_realm_to_its_end(server, master, tmp_path):
    realm = Realm(server).seat(master)
    master.sees("No phone", master.inbox_card("decree.gathering").get_by_role("listitem").last)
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
