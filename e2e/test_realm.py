"""The life of a fortress, on three phones. The master rolls real dice, so each fight is certain."""

import json
from pathlib import Path

from playwright.sync_api import expect

from e2e.rig.device import TABLET
from e2e.rig.hurry import double_tap, finger_down_on, tapping_just_after
from e2e.rig.realm import Faction, Realm
from tests.rules.realm.rig import PEOPLES

READY = Path(__file__).parents[1] / "static/editors/realm/ready.json"
UNSENT, HELD = "fate_of_order.unsent", "realm.held"


def district(name, x, y, **rest):
    return {"id": name.lower(), "name": name, "x": x, "y": y, **rest}


CHARTER = {
    "name": "The Marches",
    "peoples": PEOPLES,
    "factions": [
        {"id": "house", "name": "House <i>Ash</i>", "people": "rudern", "colour": 1},
        {"id": "west", "name": "West", "people": "league", "colour": 2},
        {"id": "khan", "name": "Khanate", "people": "gracuja", "colour": 3},
    ],
    "districts": [
        district("Town", 250, 350, site="city", owner="house", garrison=1),
        district("Ford", 500, 480, borders=["town", "camp", "steppe"]),
        district("Camp", 750, 350, site="city", owner="west", garrison=1),
        district("Steppe", 500, 750, owner="khan"),
    ],
    "nobles": [
        {"id": "lord", "name": "Lord", "faction": "house", "at": "town", "units": 4},
        {"id": "kard", "name": "Kard", "faction": "west", "at": "camp", "units": 9},
        {"id": "rider", "name": "Rider", "faction": "khan", "at": "steppe", "units": 2},
    ],
    "settings": {"spend_limit_base": 11},
    "treasuries": {"house": 14, "west": 5, "khan": 9},
    "purses": {"kard": 5, "rider": 6},
}


def build_with_no_signal(realm, house):
    """Each order rests on the one before, and the first on the income of an impulse yet to come."""
    house.sees(house.t("realm.waiting"))
    house.loses_link()
    house.tap_noble("lord")
    house.transfer("load", 10)
    house.tap_district("ford")
    house.sees(house.t("realm.short.purse", amount=10, left=9))
    house.press("realm.withdraw", order="Lord · March to Ford")
    house.transfer("load", 12)
    house.tap_district("ford")
    house.choose("realm.order.build.fortress")
    house.sees(house.t("realm.ambush.is_off", district="Ford"))
    house.press("realm.ambush.on")
    house.transfer("take", 1)
    house.sees("14 → 3", house.page.locator(".realm-treasury"))
    house.end_impulse()
    house.sees_waiting(*[UNSENT] * 6)
    house.regains_link()
    house.sees_waiting(*[HELD] * 6)
    realm.master.send("resume")
    house.sees("Built in Ford: Fortress (House <i>Ash</i>)", house.page.locator(".realm-outcomes"))
    house.sees_waiting()


def march_into_the_ambush(realm, west):
    west.sees_own_impulse()
    west.tap_noble("kard")
    west.tap_district("ford")
    west.sees(west.t("realm.odds.may_ambush"), west.dialog)
    west.sees_odds("dice", "4", "9 ÷ 3 = 3", face=5)
    west.agree()
    west.sees(west.t("realm.paused.dice"))
    realm.roll(5, 6, 1, 2, 5, 1, 1)
    west.sees("Losses of West: 2 units", west.news)
    west.choose("realm.order.siege")
    west.sees("Besieged by West")
    west.sees(west.t("realm.why.needs_siege"))
    west.end_impulse()
    west.sees(west.t("realm.impulse_of", faction="Khanate"))


def come_back_too_late(realm, house):
    house.tap_district("town")
    house.choose("realm.order.recruit")
    house.end_impulse()
    house.sees_waiting(UNSENT, UNSENT)
    realm.pass_to(3, "house")
    house.regains_link()
    house.sees("Ambush: Ford", house.news)
    house.sees("9 units ÷ 3 = 3 dice", house.news)
    house.press("news.dismiss")
    house.sees(house.t("realm.draft.late"))
    expect(house.page.get_by_role("alert")).to_have_count(0)
    house.press("realm.drafts.again")
    house.sees("Town · Recruit a unit", house.page.locator(".realm-outcomes"))
    expect(house.button("realm.drafts.again")).to_have_count(0)
    house.sees_own_impulse()


def sally(realm, house):
    house.tap_district("ford")
    house.choose("realm.order.sortie")
    house.sees_odds("expected", "0.7", "1")
    house.agree()
    house.sees(house.t("realm.paused.dice"))
    house.press("realm.order.end")
    house.sees(house.t("realm.end.after_dice"), house.dialog)
    realm.roll(6, 1, 1, 5, 5)
    house.sees(house.t("realm.end.now"), house.dialog)
    house.agree()
    house.sees("Sortie: Ford", house.news)


def storm_and_leave(realm, west):
    west.sees_own_impulse()
    west.tap_noble("kard")
    west.choose("realm.order.attack_on", faction="House")
    west.sees_odds("takes", "55.6%", "0%")
    west.agree()
    west.sees(west.t("realm.paused.dice"))
    realm.roll(2, 6, 3)
    west.sees("Ford falls to West: Damaged fortress", west.news)
    west.tap_district("camp")
    west.press("realm.order.march", west.dialog, district="Camp")
    west.end_impulse()


def repair_by_keyboard(khan):
    khan.sees_own_impulse()
    khan.key_to(khan.button("realm.tab.list"), "Enter")
    khan.key_to(khan.page.get_by_role("button", name="Rider"), "Enter")
    khan.key_to(khan.offer("realm.order.march", district="Ford"), "Enter")
    khan.key_to(khan.offer("realm.order.repair"), "Enter")
    khan.sees(khan.t("realm.ambush.is_off", district="Ford"))
    khan.sees_unsent(0)


def ambush_when_asked(realm, khan):
    """The fortress has no garrison, so its owner must pick from his noble's units."""
    land = realm.land
    realm.master.send("set_settings", settings=land["settings"] | {"ambush_seconds": 600})
    realm.master.send("set_purse", noble="kard", amount=1)
    khan.press("realm.ambush.ask")
    khan.sees(khan.t("realm.ambush.fallback", time="10:00"))
    khan.sees_unsent(0)
    round_ = land["impulse"]["round"] + 1
    realm.pass_to(round_, "west")
    order = {"do": "march", "noble": "kard", "to": "ford"}
    realm.master.send("give", faction="west", round=round_, order=order)
    khan.press("muster.fewer", kind="Rider")
    khan.press("realm.entering.ambush", units=land["nobles"]["rider"]["units"] - 1)
    khan.sees(khan.t("realm.paused.dice"))
    party = realm.master.view()["dice_wanted"]["clash"]["starter"]["force"]
    assert party["nobles"] == {"rider": land["nobles"]["rider"]["units"] - 1}


def test_a_fortress_is_built_ambushes_sallies_falls_and_is_repaired(server, new_device):
    realm = Realm(server, CHARTER)
    realm.master.send("choose_dice", real=True)
    house, west, khan = (new_device(Faction).join(realm.link(one)) for one in CHARTER["treasuries"])

    build_with_no_signal(realm, house)
    house.loses_link()
    march_into_the_ambush(realm, west)
    come_back_too_late(realm, house)
    sally(realm, house)
    storm_and_leave(realm, west)
    house.sees("Lord is captured by West", house.news)
    repair_by_keyboard(khan)

    land = realm.land
    ford = land["districts"]["ford"]
    assert (ford["site"], ford["owner"], ford["category"]) == ("fortress", "khan", "noble")
    assert land["treasuries"] == {"house": 3, "west": 8, "khan": 9}
    ambush_when_asked(realm, khan)
    realm.master.send("end", winners=["khan"])
    house.sees(house.t("realm.won", factions="Khanate"))


def test_a_phone_opens_on_its_own_lands_and_tells_friends_losses_apart(server, new_device):
    realm = Realm(server, json.loads(READY.read_bytes())["charter"])
    for noble, units in (("marshal", 1), ("oakley-knight", 4), ("admiral", 4)):
        there = realm.land["nobles"][noble] | {"at": "abbey", "units": units}
        realm.master.send("set_noble", noble=there)
    realm.master.send("choose_dice", real=True)
    realm.master.send("resume")
    realm.pass_to(1, "coast")
    coast = new_device(Faction).join(realm.link("coast"))
    own, far = (coast.page.locator(f'[data-noble="{one}"]') for one in ("dunes-captain", "prince"))
    expect(own).to_be_in_viewport(ratio=1)
    expect(far).not_to_be_in_viewport()
    assert own.bounding_box()["width"] >= 48
    coast.press("realm.zoom")
    expect(far).to_be_in_viewport()

    coast.tap_noble("admiral")
    coast.choose("realm.attack_all")
    coast.sees("Empire (1), House of the Stag (4)", coast.dialog)
    coast.agree()
    coast.sees(coast.t("realm.paused.dice"))
    realm.roll(6, 6, 6, 1, 1, 1, 1, 1, 1)
    coast.sees("Losses of Empire: 1 unit. Losses of House of the Stag: 2 units", coast.news)


LONG_NAME = "The Most Serene House of the Upper Marches"
ROAD = CHARTER | {
    "factions": [CHARTER["factions"][0] | {"name": LONG_NAME}, *CHARTER["factions"][1:]],
    "settings": {"spend_limit_base": 11, "impulse_seconds": 600},
    "districts": [*CHARTER["districts"], district("Moor", 250, 650, borders=["ford"])],
    "purses": {"lord": 3},
}


def march_in_a_hurry(realm, house):
    house.loses_link()
    double_tap(house, house.banner("lord"))
    double_tap(house, house.site("ford"), gap_ms=100)
    house.sees_waiting(UNSENT)
    house.sees("Lord", house.page.locator(".realm-selection .chosen"))
    house.tap_noble("rider")
    house.sees("Rider", house.page.locator(".realm-selection .chosen"))
    house.tap_noble("lord")
    house.tap_district("moor")
    house.sees(house.t("realm.strands", noble="Lord", needed=2, left=1), house.dialog)
    double_tap(house, house.dialog.locator(".primary"))
    house.sees_waiting(UNSENT, UNSENT)
    double_tap(house, house.button("realm.withdraw", order="Lord · March to Moor"), gap_ms=550)
    house.sees_waiting(UNSENT)
    house.regains_link()
    assert realm.land["nobles"]["lord"]["at"] == "ford"


def march_again_after_two_takings_back(realm, house):
    house.tap_district("moor")
    house.agree()
    house.sees("Moor", house.page.locator(".realm-selection .chosen"))
    house.sees_unsent(0)
    for entry in (2, 1):
        realm.master.send("take_back", entry=entry)
    realm.master.send("resume")
    expect(house.page.locator(".realm-returned b")).to_have_text(
        ["Lord · March to Ford", "Lord · March to Moor"]
    )
    house.press("realm.drafts.again")
    house.sees("Moor", house.page.locator(".realm-selection .chosen"))
    house.sees_unsent(0)
    assert realm.land["nobles"]["lord"]["at"] == "moor"


def end_as_the_impulse_passes(realm, house):
    with tapping_just_after(house, house.button("realm.order.end")):
        realm.pass_to(1, "west")
        house.sees(house.t("realm.impulse_of", faction="West"))
    expect(house.dialog).to_have_count(0)
    realm.pass_to(2, "house")
    house.sees_own_impulse()
    double_tap(house, house.button("realm.order.end"))
    with finger_down_on(house, house.dialog.locator(".primary")):
        realm.pass_to(2, "west")
        house.sees(house.t("realm.moved_on"), house.dialog)
    house.close_dialog()
    house.sees_waiting()


def give_two_rounds_again(realm, house):
    """First because they came late, and then because they were taken back."""
    realm.pass_to(3, "house")
    house.sees_own_impulse()
    house.loses_link()
    house.press("plan.deselect")
    for recruits in (True, False, True):
        if recruits:
            house.tap_district("town")
            house.choose("realm.order.recruit")
        house.end_impulse()
    house.sees_waiting(*[UNSENT] * 5)
    realm.pass_to(3, "west")
    house.regains_link()
    double_tap(house, house.button("realm.drafts.again"))
    house.sees_waiting(HELD, HELD)
    assert realm.held("house") == [(4, "recruit"), (5, "recruit")]

    entry = len(realm.master.view()["log"])
    realm.pass_to(5, "west")
    realm.master.send("take_back", entry=entry)
    house.sees(house.t("realm.draft.for_round", round=5))
    house.press("realm.drafts.again")
    house.sees_waiting(HELD, HELD)
    assert realm.held("house") == [(4, "recruit"), (5, "recruit")]


def test_a_hurried_faction_does_each_thing_once_and_loses_no_impulse(server, new_device):
    realm = Realm(server, ROAD)
    house = new_device(Faction).join(realm.link("house"))
    realm.master.send("resume")
    house.sees_own_impulse()
    title, clock = (house.page.locator(one).bounding_box() for one in (".realm-round", ".clock"))
    assert title["x"] + title["width"] <= clock["x"]

    march_in_a_hurry(realm, house)
    march_again_after_two_takings_back(realm, house)
    end_as_the_impulse_passes(realm, house)
    give_two_rounds_again(realm, house)

    realm.master.send("set_treasury", faction="house", amount=3, reason="A fine")
    changes = house.page.locator(".realm-changes")
    house.sees("A fine", changes)
    house.press("news.dismiss", changes)
    expect(changes).to_have_count(0)


def test_the_masters_tap_on_the_map_asks_before_it_marches(server, new_device):
    realm = Realm(server, ROAD)
    realm.master.send("resume")
    master = new_device(Faction, viewport=TABLET).open(f"#/join/{server.master_code}")
    master.sees(master.t("lobby.new"))
    master.open(f"#/master/{realm.game}")
    master.tap_noble("lord")
    master.tap_district("ford")
    master.press("realm.open_district", master.dialog, district="Ford")
    master.sees("Ford", master.page.locator(".realm-selection .chosen"))
    master.sees_unsent(0)
    assert realm.land["nobles"]["lord"]["at"] == "town"
    master.tap_noble("lord")
    master.tap_district("ford")
    master.agree()
    master.sees("Ford", master.page.locator(".realm-selection .chosen"))
    master.sees_unsent(0)
    assert realm.land["nobles"]["lord"]["at"] == "ford"
