"""A small realm on the real sync and store: one line of districts, with four factions."""

from server import shapes, wars
from tests.sync.rig import WAR, Phone, World

PEOPLES = [
    {"id": "rudern", "name": "Rudern", "shares_home": True},
    {
        "id": "league",
        "name": "League",
        "builds_fortresses": False,
        "repairs_fortresses": False,
        "damages_fortresses": True,
    },
    {"id": "gracuja", "name": "Gracuja"},
]
FACTIONS = {"house": "rudern", "west": "league", "khan": "gracuja", "empire": "rudern"}


def district(id_, x, borders, **rest):
    return {"id": id_, "name": id_.title(), "x": x, "y": 500, "borders": borders, **rest}


def charter(**settings):
    return {
        "name": "The Marches",
        "peoples": PEOPLES,
        "factions": [
            {"id": id_, "name": id_.title(), "people": people, "empire": id_ == "empire"}
            for id_, people in FACTIONS.items()
        ],
        "districts": [
            district("town", 100, ["keep"], site="city", owner="house", garrison=2),
            district("keep", 300, ["moor"], site="fortress", owner="house", garrison=7),
            district("moor", 500, ["camp"]),
            district("camp", 700, ["steppe"], site="city", owner="west", garrison=1),
            district("steppe", 900, [], owner="khan"),
        ],
        "nobles": [
            {"id": "lord", "name": "Lord", "faction": "house", "at": "town", "units": 3},
            {"id": "kard", "name": "Kard", "faction": "west", "at": "moor", "units": 9},
            {"id": "rider", "name": "Rider", "faction": "khan", "at": "steppe", "units": 2},
            {"id": "legate", "name": "Legate", "faction": "empire", "at": "town"},
        ],
        "settings": {"spend_limit_base": 12, **settings},
        "treasuries": dict.fromkeys(FACTIONS, 20),
        "purses": {"kard": 5},
    }


END = {"do": "end"}
AMBUSH = {"type": "set_ambush", "faction": "house", "district": "keep", "ambush": True}
RECRUIT = {"do": "recruit", "district": "town"}
ATTACK = {"do": "attack", "noble": "kard"}


def march(noble, to):
    return {"do": "march", "noble": noble, "to": to}


def give(faction, order, round_=1):
    return {"type": "give", "faction": faction, "round": round_, "order": order}


class Marches(World):
    """The master and each faction are connected, and the game has not begun."""

    def __init__(self, **settings):
        super().__init__()
        wish = {"id": WAR, "charter": charter(**settings)}
        wars.found(self.hub, shapes.load(wars.WholeRealm, wish))
        self.phones = list(map(self.join, ("master", *FACTIONS)))
        self.master, self.house, self.west, self.khan, self.empire = self.phones
        self.reconnect()

    def reconnect(self):
        for phone in self.phones:
            phone.connect()

    def start(self):
        self.rule("resume")
        return self

    def rule(self, type_, **fields):
        assert self.master.do({"type": type_, **fields}) is None

    def pass_to(self, faction):
        while (impulse := self.land["impulse"])["faction"] != faction:
            assert self.master.do(give(impulse["faction"], END, impulse["round"])) is None

    def enter(self, phone, battle=1):
        inside = Phone(self, phone.credential, f"{phone.game}.{battle}")
        inside.connect()
        return inside

    @property
    def land(self):
        return self.master.view["land"]

    @property
    def acting(self):
        return self.land["impulse"]["round"], self.land["impulse"]["faction"]

    def units(self, id_):
        """A noble's, or a district's garrison."""
        noble = self.land["nobles"].get(id_)
        return noble["units"] if noble else self.land["districts"][id_]["garrison"]


def log_of(phone):
    return list(phone.view["log"].values())


def camp_of(phone):
    return phone.view["camps"][phone.credential["role"]]


def drafts_of(phone):
    return [(draft["given"]["order"]["do"], draft["cause"]) for draft in camp_of(phone)["drafts"]]
