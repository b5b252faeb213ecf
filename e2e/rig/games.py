"""Small games of each rule system, set up over HTTP, with a device at one of their screens."""

import secrets
import time

from e2e.rig.deeds import deeds_of
from e2e.rig.people import ARMY, Battle, Voice
from e2e.rig.realm import Realm

NAMES = {"red": "North", "blue": "South"}
CHARTER = {
    "name": "The March",
    "peoples": [{"id": "rudern", "name": "Rudern"}, {"id": "league", "name": "League"}],
    "factions": [
        {"id": "empire", "name": "Empire", "people": "rudern"},
        {"id": "horde", "name": "Horde", "people": "league", "colour": 1},
    ],
    "districts": [
        {"id": "ford", "name": "Ford", "x": 300, "y": 500, "owner": "empire", "borders": ["keep"]},
        {"id": "keep", "name": "Keep", "x": 700, "y": 500, "owner": "empire", "site": "fortress"},
    ],
    "nobles": [
        {"id": "duke", "name": "Duke", "faction": "empire", "at": "ford", "units": 9},
        {"id": "khan", "name": "Khan", "faction": "horde", "at": "ford", "units": 9},
        {"id": "heir", "name": "Heir", "faction": "empire", "at": "keep", "units": 1},
    ],
    "settings": {"spend_limit_base": 99, "ambush_seconds": 600},
    "treasuries": {"empire": 50},
    "purses": {"duke": 20, "khan": 20, "heir": 20},
}
FIGURES = [
    {"type": "dragon", "id": "dragon-1", "side": "red", "at": [12, 12]},
    {"type": "warrior", "id": "warrior-1", "side": "blue", "at": [15, 12]},
]


class Game:
    """Its master is a voice."""

    def __init__(self, server, route, **wish):
        self.master = Voice(server, server.master_code)
        war = self.master.post(route, id=secrets.token_hex(8), name="Test", names=NAMES, **wish)
        self.codes = war["codes"]
        self.game = self.master.game = war["games"][0]


def seat(device, game, role):
    """By way of the first screen, so that an earlier game's screen is not taken for this one's."""
    device.open("#/home").sees(device.t("home.lead"))
    if role != "master":
        device.join(f"#/join/{game.codes[role]}")
    else:
        device.sign_in().sees(device.t("lobby.new"))
        device.open(f"#/master/{game.game}").sees_link("online")
    deeds_of(device, at_least=0)
    return game


def mustering(server):
    """Both armies await approval, and each half-turn will await the master's word."""
    battle = Battle(server, hidden_orders="wait")
    battle.red, battle.blue = battle.voice("red-1"), battle.voice("blue-1")
    for voice in (battle.red, battle.blue):
        voice.send("muster", army=ARMY)
    return battle


def fighting(server):
    return Battle(server).muster().deploy()


def war(server):
    maps = {"dunes": "red", "fords": "blue", "passes": "red", "village": "blue"}
    fronts = [{"name": name.title(), "map": name, "owner": owner} for name, owner in maps.items()]
    return Game(server, "wars/whole", time_zone="UTC", fronts=fronts, reveal="after_war")


def declared_war(server):
    """With two battles to come."""
    whole = war(server)
    for days, party, front in ((1, "red", "2"), (2, "blue", "1")):
        starts_ms = int(time.time() + days * 86_400) * 1000
        whole.master.send("declare_for", party=party, front=front, starts_ms=starts_ms)
    return whole


def realm(server):
    return Realm(server, CHARTER)


def running_realm(server):
    started = realm(server)
    started.master.send("resume")
    return started


def drawn_table(server):
    table = Game(server, "wars/dragon", size=[30, 24])
    table.master.send("put", figures=FIGURES)
    return table


def miniatures(server):
    return Game(server, "wars/dragon")


def fight_out(game, number, seats, *rulings):
    """The initiator wins a war's or a realm's open battle, after the master's rulings."""
    master = Voice(game.master.server, game.master.server.master_code)
    master.game = f"{game.game}.{number}"
    for one in seats:
        master.send("enter_plan", seat=one, plan={"type": "muster", "army": ARMY})
    for ruling in ({"type": "close"}, {"type": "close"}, *rulings):
        master.send(ruling["type"], **ruling)
    master.send("end", by="ruling", winner="initiator")
