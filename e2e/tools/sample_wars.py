"""Short games, played over HTTP, that between them write the journal's newer kinds of page."""

import io
import time

from PIL import Image

from e2e.rig.people import ARMY, Voice
from server import files, shapes
from server.rules.battle.fronts import FRONTS
from tests.rules.realm import rig as realm_rig
from tests.rules.war import rig as war_rig

WAITS = {"hidden_orders": "wait", "coin": "real", "dragon_dice": "real"}
SETTINGS = {"corners": "closed", "hidden_limit": 3, **WAITS}
RULES = {"settings": {"rounds": 12, **SETTINGS}, "troops": {"pikemen": {"attack": 4}}}
CHARTER = realm_rig.charter(ambush_seconds=600)
SECOND_MASTER = {"role": "master/Věra", "code": "123456789012345", "replaces": []}


def found(server, route, **wish):
    master = Voice(server, server.master_code)
    master.war = master.post(route, **wish)
    master.game = master.war["games"][0]
    return master


def vacate(master, seat, code):
    renewal = {"role": seat, "code": code, "replaces": [master.war["codes"][seat]]}
    master.post("wars/codes", war=master.war["id"], keeps_plans=False, **renewal)


def fill_library(server):
    master, file = Voice(server, server.master_code), io.BytesIO()
    Image.new("RGB", (12, 11), "teal").save(file, "PNG")
    pictured = shapes.dump(FRONTS["dunes"]) | master.upload("library/pictures", file.getvalue())
    master.post("library/maps", id="own", name="Своя", map=pictured)
    master.post("library/rules", id="long", name="Long", rulebook={"settings": RULES["settings"]})
    realm = {"charter": CHARTER, "fronts": ["own"], "rules": "long"}
    master.post("library/edit", shelf="realms", id="marches", patch=realm)


def fight(master, seats):
    """Plays the game's first battle to its end, with the dragon and real dice."""
    parent = master.game
    master.game = f"{parent}.1"
    for seat in seats:
        master.send("enter_plan", seat=seat, plan={"type": "muster", "army": ARMY})
    master.send("close")
    master.send("close")
    master.send("set_flier", side="initiator", at="f6")
    master.send("amend", piece="I3", at="e7", reason="Лучники вперёд")
    master.send("amend", piece="D5", at="e4")
    orders = [
        {"do": "shoot", "piece": "I3", "target": "D5"},
        {"do": "fly", "piece": "flier", "to": "e5", "facing": "n", "ability": "fire"},
    ]
    plan = {"type": "orders", "round": 1, "orders": orders, "done": True}
    master.send("enter_plan", seat=seats[0], plan=plan)
    while wanted := master.view()["inbox"].get("wanted"):
        faces = [wanted["dice"] - 1, 0, 0, 0, 0, 1] if wanted["what"] == "dice" else None
        master.send("go_on", piece=wanted.get("piece"), faces=faces)
    master.send("end", winner="initiator", by="ruling")
    master.game = parent


def play_war(server):
    """Its first front has the library's picture."""
    first, *others = war_rig.WISH["fronts"]
    wish = {"fronts": [first | {"map": "own"}, *others], "losses_carry_over": True}
    wish |= {"reveal": "after_war"}
    master = found(server, "wars/whole", **war_rig.WISH | wish, settings=SETTINGS)
    war = master.war["id"]
    master.post("wars/codes", war=war, **SECOND_MASTER)
    second, red = Voice(server, SECOND_MASTER["code"]), Voice(server, master.war["codes"]["red-1"])
    for grant in (war_rig.men(1, -10), war_rig.bonus("attack", 10)):
        second.send("change_roster", party="red", grant=grant, lasts="next_battle", reason="Won")
    master.send("change_war", to={"colours": {"red": "green"}, "generals": {"red-1": "Žižka"}})
    red.send("send_dispatch", text="Что у них?")
    master.send("sell_peek", to="red", peek={"at": "roster"})
    red.send(
        "acknowledge", dispatches=[one["letter"]["id"] for one in red.view()["dispatches"].values()]
    )
    red.send("declare", "too_soon", front="2", starts_ms=int(time.time()) * 1000)
    master.send("write_memo", text="North owes a goat")
    master.post("wars/take", war=war)
    master.post("wars/reclaim", war=war)
    master.send("declare_for", party="red", front="1", reason="Now")
    fight(master, ("red-1", "blue-1"))
    master.send("unseal", battle=1)
    master.send("end_war", winner="red")
    master.send("resume_war", reason="One more day")
    vacate(master, "red-1", "111222333")
    return master


def play_dragon(server, scratch):
    """A spare server gets a copy halfway, whose history is then set aside."""
    names = {"red": "Sever", "blue": "Юг"}
    master = found(server, "wars/dragon", id="lair", name="Dračí sluj", names=names)
    master.send("roll_for", ability="roar", groups=[{"count": 2}], dice=[1, 6])
    file, spare = scratch / "rival.macromap", scratch / "spare"
    files.export(server.data, "lair", file)
    files.import_(spare, file, replace=False)
    files.export(spare, "lair", file)
    master.send("take_back", reason="Wrong dice")
    master.send("roll_for", ability="fire", groups=[{"count": 12, "armour": 1}])
    assert master.upload("wars/restore?keep=server&choices=0", file.read_bytes())["set_aside"]


def play_realm(server):
    master = found(server, "wars/realm", id="realm", charter=CHARTER)

    def give(faction, order):
        master.send("give", faction=faction, round=1, order=order)

    master.send("resume")
    master.send("set_ambush", faction="house", district="keep", ambush=False, ask=True)
    for order in (realm_rig.RECRUIT, {"do": "load", "noble": "lord", "amount": 3}, realm_rig.END):
        give("house", order)
    give("west", realm_rig.march("kard", "keep"))
    master.send("answer_ambush", faction="house", question=1, ambush=True)
    keep = master.view()["land"]["districts"]["keep"]
    master.send("set_district", district=keep | {"garrison": 7}, reason="Relief")
    master.send("declare", attack=realm_rig.ATTACK, front="fords", reason="Now")
    fight(master, ("west", "house"))
    master.send("confirm", battle=1, losses=master.view()["battles"]["1"]["losses"])
    give("khan", realm_rig.march("rider", "camp"))
    master.send("end", winners=["west"])
    return master
