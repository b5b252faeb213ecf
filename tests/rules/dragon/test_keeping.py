"""The dragon through the courier, a restart, and the master's copy on a spare server (S8, S10)."""

from contextlib import closing

from server.sync import war_file
from server.sync.journal import Page
from server.sync.restoring import restore
from tests.rules.dragon.rig import found, last_entry
from tests.rules.war.rig import Campaign
from tests.sync.carrying import carry
from tests.sync.rig import Phone, World, codes

FIGURES = [
    {"type": "dragon", "id": "wyrm", "side": "red", "at": [5, 5]},
    {"type": "wall", "id": "ruin", "start": [9, 2], "end": [9, 8], "kind": "holed"},
    *({"type": "warrior", "id": f"w{n}", "side": "blue", "at": [7, 4 + n / 7]} for n in range(20)),
]
ROAR = {"type": "unleash", "dragon": "wyrm", "facing": 0, "flight": "low", "ability": "roar"}


def fresh_view(phone, world):
    tab = phone.new_tab()
    tab.world = world
    tab.connect()
    return tab.view


def test_a_carried_roar_is_the_same_after_a_restart_and_on_a_spare_server(world):
    master, red, *_ = found(world, size=[30, 20])
    master.copy = []
    master.connect()
    master.do({"type": "put", "figures": FIGURES})
    master.do({"type": "open_turn", "turn": 1})
    red.disconnect()
    assert codes(carry(red, red.write(ROAR))) == [None]
    assert len(last_entry(red)["outcomes"]) == 20
    world.restart()
    assert fresh_view(red, world) == red.view
    with closing(World()) as spare:
        restore(spare.hub, [Page(**page) for page in master.copy])
        assert fresh_view(red, spare) == red.view


def test_a_flight_planned_in_a_wars_battle_stays_secret_and_runs_on_a_spare_server():
    with closing(Campaign()) as war, closing(World()) as spare:
        master = war.open_battle()
        cell = master.view["pieces"]["D1"]["at"]
        assert master.do({"type": "set_flier", "side": "initiator", "at": cell}) is None
        red = war.enter(war.red)
        public = master.view["public"]
        fire = {"do": "fly", "piece": "flier", "to": cell, "facing": "n", "ability": "fire"}
        assert red.do({"type": "orders", "round": 1, "orders": [fire]}) is None
        assert master.view["public"] == public
        restore(spare.hub, war_file.read(war_file.write(war.pages())))
        master = Phone(spare, spare.join("master").credential, master.game)
        master.connect()
        master.do({"type": "resume"})
        assert master.do({"type": "close"}) is None
        assert master.view["public"]["flier"]["uses"] == 2
        assert master.view["public"]["pieces"]["D1"]["men"] < public["pieces"]["D1"]["men"]
