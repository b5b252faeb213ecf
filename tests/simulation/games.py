"""The three kinds of game that are simulated, and what people do in a war or a realm."""

from server import shapes, wars
from server.rules.battle.commands import End, Reopen
from server.rules.battle.fronts import FRONTS
from server.rules.battle.terms import Side
from server.rules.face import MASTER
from server.rules.realm import commands as realm
from server.rules.realm import orders
from server.rules.war import commands as war
from server.rules.war import grants
from server.rules.war.changes import Changes
from server.rules.war.reports import AtRoster
from server.rules.war.terms import Party
from tests.rules.realm import rig as realm_rig
from tests.rules.war import rig as war_rig
from tests.simulation import master, players
from tests.simulation.clock import SECOND

KINDS = ("battle", "war", "realm")
WAR = "war"
_MOST_BATTLES = 3


def wish(rng, kind, settings):
    """Returns it with the seats that have a player."""
    if kind == "battle":
        seats = ["red-1", "blue-1", *rng.sample(["red-2", "blue-2"], rng.randint(0, 2))]
        return wars.QuickBattle(WAR, "Test", rng.choice(list(FRONTS)), settings), seats
    common = {"id": WAR, "settings": shapes.dump(settings)}
    if kind == "war":
        fields = war_rig.WISH | common | {"notice_minutes": 0, "gap_minutes": 0}
        return shapes.load(wars.WholeWar, fields), ["red-1", "blue-1"]
    charter = realm_rig.charter(
        impulse_seconds=settings.half_turn_seconds, silent_side=settings.silent_side
    )
    # Two armies start face to face, so that there are fights.
    charter["nobles"][0]["at"] = charter["nobles"][1]["at"] = "keep"
    return shapes.load(wars.WholeRealm, common | {"charter": charter}), ["house", "west", "khan"]


def act(rng, device):
    """A glance at any game."""
    for_master, for_player = {
        "battle": (_rule_battle, players.play),
        "war": (_rule_war, _lead_side),
        "realm": (_rule_realm, _give_orders),
    }[device.system]
    if device.role != MASTER:
        for_player(rng, device)
    elif len(device.outbox) <= 2:
        for_master(rng, device)


def battles_of(device):
    """The numbers of the open battles in which the device's owner has a part."""
    battles = device.view.get("battles", {}).items()
    if device.system == "war":
        return [number for number, one in battles if one["stage"] == "opened"]
    return [
        number
        for number, one in battles
        if one["is_open"] and device.role in (MASTER, *one["declared"]["factions"])
    ]


def _rule_battle(rng, tablet):
    """One of a war's battles is cut short, and may be given another result."""
    if "." not in tablet.game:
        master.rule(rng, tablet)
    elif "result" in tablet.view:
        if rng.random() < 0.15:
            tablet.send(rng.choice([Reopen(), End("cancelled", overrule=True)]))
    elif rng.random() < 0.2:
        tablet.send(End("ruling", rng.choice(list(Side))))
    else:
        master.rule(rng, tablet)


def _rule_war(rng, tablet):
    battles, party = tablet.view["battles"].values(), rng.choice(list(Party))
    is_quiet = all("ending" in one["dispatch"] for one in battles if one["stage"] == "opened")
    if is_quiet and len(battles) < _MOST_BATTLES and not tablet.outbox:
        tablet.send(war.DeclareFor(party, rng.choice("1234"), reason="Now"))
    elif rng.random() < 0.05:
        tablet.send(war.HandOver(rng.choice("1234"), party))
    if rng.random() < 0.3:
        tablet.send(_news_from_the_forest(rng, tablet.view, party))


def _news_from_the_forest(rng, view, party):
    """Each of them changes something, so none is accepted without an announcement."""
    grant = rng.choice([grants.RegimentsGrant(1), grants.MenGrant(1, 10)])
    seen = Changes(names={party: view["setup"]["names"][party]})
    return rng.choice(
        [
            war.ChangeRoster(party, grant, rng.choice(["next_battle", "until_changed"])),
            war.ChangeWar(Changes(names={party: f"Host {rng.getrandbits(32)}"}), seen),
            war.SendDispatch("Wolves are about", rng.choice([party, None])),
            war.SellPeek(party, AtRoster()),
            war.WriteMemo("They owe a goat"),
        ]
    )


def _lead_side(rng, phone):
    count, whim = len(phone.view["battles"]), rng.random()
    if whim < 0.05 and count < _MOST_BATTLES:
        starts_ms = phone.network.clock.now_ms + rng.randint(2, 10) * SECOND
        phone.send(war.Declare(rng.choice("1234"), starts_ms))
    elif whim < 0.1:
        phone.send(war.Withdraw(count))
    elif whim < 0.15:
        phone.send(war.SendDispatch("Send bread"))
    _acknowledge(phone)


def _acknowledge(phone):
    """As static/war/dispatches/post.js does."""
    view = phone.view
    sightings = tuple(
        war.Sighting(one["number"], one["revision"])
        for number, one in sorted(view["battles"].items())
        if phone.role not in view["told"].get(number, {})
    )
    letters = sorted(
        one["letter"]["id"]
        for one in view["dispatches"].values()
        if one["letter"]["role"] == MASTER and phone.role not in one["got"]
    )
    if (sightings or letters) and not phone.outbox:
        phone.send(war.Acknowledge(sightings, tuple(letters)))


def _rule_realm(rng, tablet):
    view, whim = tablet.view, rng.random()
    impulse, battles = view["land"].get("impulse"), view["battles"]
    ended = [(int(number), one["losses"]) for number, one in battles.items() if "losses" in one]
    if impulse is None or view["clock"]["state"] == "paused":
        tablet.send(realm.Resume())
    elif ended:
        tablet.send(realm.Confirm(*min(ended)))
    elif whim < 0.5 and not battles:
        attack = orders.Attack("kard" if impulse["faction"] == "west" else "lord")
        tablet.send(realm.Declare(attack, "fords", reason="Now"))
    elif whim < 0.1:
        tablet.send(realm.TakeBack(len(view["log"]) - 1))
    elif whim > 0.8:
        tablet.send(realm.Give(impulse["faction"], impulse["round"], orders.EndImpulse()))


def _give_orders(rng, phone):
    land = phone.view["land"]
    nobles = [one for _, one in sorted(land["nobles"].items()) if one["faction"] == phone.role]
    noble = next((one for one in nobles if "at" in one), None)
    if noble is None or len(phone.outbox) > 4 or rng.random() < 0.3:
        return
    round_ = land.get("impulse", {"round": 1})["round"] + (rng.random() < 0.3)
    order = rng.choice(
        [
            orders.March(noble["id"], rng.choice(land["districts"][noble["at"]]["borders"])),
            orders.Attack(noble["id"]),
            orders.Recruit(noble["at"]),
            *[orders.EndImpulse()] * 2,
        ]
    )
    phone.send(realm.Give(phone.role, round_, order))
