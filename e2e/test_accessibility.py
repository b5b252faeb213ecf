"""The main screens have no serious axe-core finding in either theme, and fit 320 px."""

import time

from e2e.rig.audit import Audit
from e2e.rig.people import Battle, Master, Voice, move
from e2e.rig.realm import Faction, Realm
from e2e.rig.record import open_replay
from tests.rules.realm.rig import PEOPLES

NAMES = {"red": "North", "blue": "South"}
CHARTER = {
    "name": "The Marches",
    "peoples": PEOPLES,
    "factions": [
        {"id": "house", "name": "House", "people": "rudern", "colour": 1},
        {"id": "west", "name": "West", "people": "league", "colour": 2},
    ],
    "districts": [
        {"id": "town", "name": "Town", "x": 300, "y": 500, "owner": "house", "site": "city"},
        {"id": "camp", "name": "Camp", "x": 700, "y": 500, "owner": "west", "borders": ["town"]},
    ],
    "nobles": [
        {"id": "lord", "name": "Lord", "faction": "house", "at": "town", "units": 4},
        {"id": "kard", "name": "Kard", "faction": "west", "at": "town", "units": 3},
    ],
    "treasuries": {"house": 14},
    "purses": {"lord": 9},
}
SPOIL = """() => {
    document.querySelector("img").removeAttribute("alt");
    document.querySelector("h1").style.color = "black";
    document.querySelector(".code").style.cssText = "position: fixed; width: 330px";
}"""


def joining(check, phone):
    check(phone.open(), "home", ".code")
    phone.type_code("000 000 000")
    check(phone, "a wrong code", ".notice.bad")


def notices_faults(phone):
    """On the home screen, so that a blind audit cannot pass."""
    audit = Audit()
    phone.page.evaluate(SPOIL)
    audit.check(phone, "spoilt", ".code")
    for fault in ("light: image-alt", "dark: color-contrast", "overflow of <input"):
        assert fault in "".join(audit.findings)


def a_battle(check, server, master, phone):
    battle = Battle(server)
    phone.join(battle.link("red-1"))
    phone.press("muster.more", kind=phone.t("kind.archers"))
    check(phone, "army choice", ".panel")

    master.open(f"#/master/{battle.game}").sees_link("online")
    master.choose_from_menu("codes.title")
    master.tap(master.dialog.get_by_role("button", name=master.seat_name("blue-1")))
    check(master, "join codes", ".qr")

    phone.open(Battle(server).muster().link("red-1"))
    check(phone, "deployment", "[data-mark]")

    battle = Battle(server, half_turn_seconds=900).muster().deploy().put(I3="e6", D5="e4")
    battle.red.plan(1, {"piece": "I3", "do": "shoot", "target": "D5"})
    battle.blue.plan(1, move("D3", "h3"))
    phone.join(battle.link("red-1")).sees_turn(2, "status.your_turn")
    phone.order("c10", "c7")
    phone.tap_cells("g10")
    check(phone, "a piece selected", "[data-mark]")

    master.open(f"#/master/{battle.game}").sees_piece("D3", "h3")
    check(master, "the master's battle", ".field [data-piece]")
    open_replay(master)
    check(master, "replay", "dialog [data-piece]")
    master.open(battle.link("spectator")).sees_link("online")
    master.choose_from_menu("projector.title")
    check(master, "projector", ".billboard .latest li")


def a_war(check, server, master, phone):
    voice = Voice(server, server.master_code)
    maps = {"dunes": "red", "fords": "red", "passes": "blue", "village": "blue"}
    fronts = [{"name": name.title(), "map": name, "owner": owner} for name, owner in maps.items()]
    war = voice.post(
        "wars/whole", id="war", name="War", time_zone="UTC", names=NAMES, fronts=fronts
    )
    voice.game = war["games"][0]
    voice.send("declare_for", party="red", front="3", starts_ms=int(time.time() + 86_400) * 1000)
    check(phone.open(f"#/join/{war['codes']['red-1']}"), "the war", ".front")
    check(master.open(f"#/master/{voice.game}"), "the master's war", ".front")


def a_dragon(check, server, master):
    voice = Voice(server, server.master_code)
    war = voice.post("wars/dragon", id="table", name="The lair", names=NAMES, size=[30, 24])
    voice.game = war["games"][0]
    figures = [
        {"type": "dragon", "id": "d1", "side": "red", "at": [12, 12]},
        {"type": "wall", "id": "w1", "start": [14, 8], "end": [14, 10.5]},
        {"type": "warrior", "id": "1", "side": "blue", "at": [15, 12]},
        {"type": "warrior", "id": "2", "side": "blue", "at": [15, 9]},
    ]
    voice.send("put", figures=figures)
    voice.send("open_turn", turn=1)
    master.open(f"#/master/{voice.game}").press("dragon.table.tool.aim")
    check(master, "the dragon's table", ".table-preview li")


def a_realm(check, server, master, phone):
    realm = Realm(server, CHARTER)
    realm.master.send("resume")
    phone.open(realm.link("house")).sees_own_impulse()
    phone.tap_noble("lord")
    check(phone, "a faction", ".realm-selection")
    phone.tap(phone.offer("realm.order.attack").first)
    check(phone, "a forecast", "dialog table")
    check(master.open(f"#/master/{realm.game}"), "the realm's master", ".field [data-noble]")


def the_workshops(check, master):
    check(master.open("#/maps"), "maps", ".maps-cards .card")
    master.press("maps.new")
    check(master, "the map editor", ".maps-tabs")
    master.open("#/house-rules")
    ready_set = master.page.get_by_role("link", name=master.t("house_rules.ready.default"))
    master.tap(ready_set)
    master.tap(master.page.locator('[data-kind="pikemen"] summary'))
    check(master, "house rules", '[name="pikemen-attack"]')
    check(master.open("#/realm-editor"), "the realm's editor", ".realm-editor .realm-map-region")


def test_the_main_screens_are_accessible(server, new_device):
    # Russian has the longest words.
    master, phone = new_device(Master, language="ru"), new_device(Faction, language="ru")
    audit = Audit()
    joining(audit.check, phone)
    notices_faults(phone)
    phone.page.reload()
    audit.check(master.sign_in(), "the master's first screen", ".thumbnail")
    a_battle(audit.check, server, master, phone)
    a_war(audit.check, server, master, phone)
    a_dragon(audit.check, server, master)
    a_realm(audit.check, server, master, phone)
    the_workshops(audit.check, master)
    assert not audit.findings, "\n".join(audit.findings)
