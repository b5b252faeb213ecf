"""Seeded random play through `decide` and `evolve`."""

from functools import reduce
from random import Random

from server import shapes
from server.rules.dice import SeededDice
from server.rules.face import MASTER, Context, Origin, Refusal, Sent, Tick
from server.rules.realm import REALM, commands, events, orders
from server.rules.realm.charter import Charter
from tests.rules.realm import rig


def random_charter(random):
    drawn = rig.charter(
        spend_limit_base=random.choice([4, 12]), city_to_fortress=random.random() < 0.3
    )
    for district in drawn["districts"]:
        owner = random.choice(list(rig.FACTIONS))
        whole = ["fortress"] * 2 * (owner != "west")
        site = random.choice(["village", "city", "damaged_fortress", *whole])
        district |= {"owner": owner, "site": site, "garrison": random.choice([0, 0, 1, 2, 6])}
    places = [district["id"] for district in drawn["districts"]]
    drawn["nobles"] = [
        {"id": f"{faction}-{n}", "name": "N", "faction": faction, "at": random.choice(places)}
        | {"units": random.randrange(9), "office": random.choice([None, "commander"])}
        for faction in rig.FACTIONS
        for n in range(2)
    ]
    drawn["purses"] = {noble["id"]: random.randrange(16) for noble in drawn["nobles"]}
    drawn["ambushes"] = random.sample(places, 3)
    return shapes.load(Charter, drawn)


def random_order(random, land, faction):
    noble = random.choice([one for one in land.nobles.values() if one.faction == faction])
    district = random.choice(list(land.districts))
    to = random.choice(land.districts[noble.at or district].borders)
    return random.choice(
        [
            *[orders.March(noble.id, to)] * 3,
            *[orders.Attack(noble.id, random.choice([None, None, *land.factions]))] * 3,
            *[orders.Siege(noble.id), orders.Sortie(district)] * 2,
            orders.Build(noble.id, random.choice(["fortress", "city"])),
            orders.Repair(noble.id),
            orders.Load(noble.id, random.randint(-5, 12)),
            orders.Take(noble.id, random.randint(-3, 3)),
            orders.Recruit(district),
            *[orders.EndImpulse()] * 3,
        ]
    )


class Game:
    def __init__(self, charter, seed):
        self.realm = REALM.begin(events.Opened(charter, {}))
        self.context = Context(0, SeededDice(str(seed)))
        self.events = []

    def send(self, role, command, id_="x"):
        origin = Origin(role, "device", 0, id_, self.realm.moment)
        decision = REALM.decide(self.realm, Sent(command, origin), self.context)
        self._record(decision.events if isinstance(decision, Refusal) else decision)
        while step := REALM.decide(self.realm, Tick({}), self.context):
            self._record(step)

    def _record(self, happened):
        self.events += happened
        self.realm = reduce(REALM.evolve, happened, self.realm)


def played(seed, count=150):
    random = Random(seed)
    game = Game(random_charter(random), seed)
    game.send(MASTER, commands.Resume())
    for number in range(count):
        impulse = game.realm.land.impulse
        order = random_order(random, game.realm.land, impulse.faction)
        game.send(
            impulse.faction, commands.Give(impulse.faction, impulse.round, order), str(number)
        )
    return game
