"""Stores what this version writes, for every later one to open.

`python -m e2e.tools.freeze_formats NAME` makes `tests/formats/NAME/`. Its codes and tokens belong
to a server that existed only for the run.
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from e2e.rig.people import ARMY, Battle, Player, Voice, move
from e2e.rig.stage import stage
from e2e.rig.storage import dump_storage
from server import files, folder, map_files
from server.rules.battle.fronts import FRONTS
from tests.rules.realm import rig as realm_rig
from tests.rules.war.rig import WISH

FORMATS = Path(__file__).parents[2] / "tests" / "formats"
RULES = {"settings": {"rounds": 12}, "troops": {"pikemen": {"attack": 4}}}


def found(server, route, **wish):
    master = Voice(server, server.master_code)
    master.game = master.post(route, **wish)["games"][0]
    return master


def fight(master, seats):
    """Plays the game's first battle to its end."""
    parent = master.game
    master.game = f"{parent}.1"
    for seat in seats:
        master.send("enter_plan", seat=seat, plan={"type": "muster", "army": ARMY})
    master.send("close")
    master.send("close")
    master.send("set_flier", side="initiator", at="f6")
    master.send("amend", piece="I3", at="e7", reason="Лучники вперёд")
    master.send("amend", piece="D5", at="e4")
    orders = [{"do": "shoot", "piece": "I3", "target": "D5"}]
    plan = {"type": "orders", "round": 1, "orders": orders, "done": True}
    master.send("enter_plan", seat=seats[0], plan=plan)
    master.send("end", winner="initiator", by="ruling")
    master.game = parent


def play_war(server):
    master = found(server, "wars/whole", **WISH)
    master.send("declare_for", party="red", front="1", reason="Now")
    fight(master, ("red-1", "blue-1"))
    return master


def play_dragon(server):
    names = {"red": "Sever", "blue": "Юг"}
    master = found(server, "wars/dragon", id="lair", name="Dračí sluj", names=names)
    master.send("roll_for", ability="fire", groups=[{"count": 12, "armour": 1}])


def play_realm(server):
    master = found(server, "wars/realm", id="realm", charter=realm_rig.charter())

    def give(faction, order):
        master.send("give", faction=faction, round=1, order=order)

    master.send("resume")
    master.send("set_ambush", faction="house", district="keep", ambush=True)
    for order in (realm_rig.RECRUIT, {"do": "load", "noble": "lord", "amount": 3}, realm_rig.END):
        give("house", order)
    give("west", realm_rig.march("kard", "keep"))
    keep = master.view()["land"]["districts"]["keep"]
    master.send("set_district", district=keep | {"garrison": 7}, reason="Relief")
    master.send("declare", attack=realm_rig.ATTACK, front="fords", reason="Now")
    fight(master, ("west", "house"))
    master.send("confirm", battle=1, losses=master.view()["battles"]["1"]["losses"])
    give("khan", realm_rig.march("rider", "camp"))
    master.send("end", winners=["west"])
    return master


def queue_orders(server, phone):
    """Leaves a phone with two rounds that the server has not heard of."""
    battle = Battle(server, name="Брод у Žďáru").muster().deploy()
    phone.join(battle.link("red-1")).loses_link()
    phone.order("c10", "c6")
    phone.done()
    phone.plan_round(2)
    phone.order("j10", "j6")
    phone.sees_unsent(2)
    battle.blue.plan(1, move("D1", "c4"))
    return dump_storage(phone)


def views(master):
    """The master's, of each game by war. A clock is paused by any restart."""
    seen = {}
    for war in master.get("wars")["wars"]:
        for master.game in war["games"]:
            seen.setdefault(war["id"], {})[master.game] = _timeless(master.view())
    return seen


def _timeless(view):
    return {key: value for key, value in view.items() if key not in ("clock", "public")}


def main(name):
    out = FORMATS / name
    out.mkdir()

    def write(file, data):
        (out / file).write_text(json.dumps(data, ensure_ascii=False) + "\n", encoding="utf-8")

    with stage() as (server, new_device):
        war, realm = play_war(server), play_realm(server)
        play_dragon(server)
        write("battle.record.json", war.get(f"games/{war.game}.1/record"))
        write("realm.record.json", realm.get(f"games/{realm.game}/record"))
        write("phone.json", queue_orders(server, new_device(Player)))
        war.post(
            "library/maps", id="own", name="Своя", map={"rows": ["T.", ".H"], "points": ["b1"]}
        )
        war.post("library/rules", id="long", name="Long", rulebook={"settings": RULES["settings"]})
        seen = views(war)
        write("expected.json", {"views": seen, "library": war.get("library")})
        for id_ in seen:
            files.export(server.data, id_, out / f"{id_}.macromap")
        with closing(sqlite3.connect(server.data / folder.DATABASE)) as database:
            database.execute("VACUUM INTO ?", [str(out / folder.DATABASE)])
    write("house-rules.json", {"format": "macromap-rules", "version": 1, "name": "Long"} | RULES)
    write("realm.json", {"format": "macromap-realm", "version": 1, "charter": realm_rig.charter()})
    (out / "map.csv").write_bytes(map_files.as_csv(FRONTS["fords"], "ru"))
    (out / "map.xlsx").write_bytes(map_files.as_xlsx(FRONTS["fords"], "cs"))
    write(
        "map.json", {"map": FRONTS["fords"].rows, "points": list(map(str, FRONTS["fords"].points))}
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
