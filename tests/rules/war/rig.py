"""A war with the master and both seniors connected, at a whole hour."""

from server import shapes, wars
from server.rules.battle.fronts import FRONTS
from tests.sync.rig import WAR, Phone, World, take_the_field

MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS

WISH = {
    "id": WAR,
    "name": "The Long War",
    "time_zone": "Europe/Prague",
    "names": {"red": "North", "blue": "South"},
    "fronts": [
        {"name": name.title(), "map": name, "owner": owner}
        for name, owner in zip(FRONTS, ("red", "blue", "red", "blue"), strict=True)
    ],
}
DRAGON = {"of": "dragon", "granted": True}


class Campaign(World):
    def __init__(self, path=None, **wish):
        """A database that has the war already is played on."""
        super().__init__(path)
        self.now_ms = self.start_ms = (500_000 if path else 472_000) * HOUR_MS
        wars.found(self.hub, shapes.load(wars.WholeWar, WISH | wish))
        self.master, self.red, self.blue = map(self.join, ("master", "red-1", "blue-1"))
        self.reconnect()

    def reconnect(self):
        for phone in (self.master, self.red, self.blue):
            phone.connect()

    def arrive(self, role):
        phone = self.join(role)
        phone.connect()
        return phone

    def at(self, hours):
        return self.start_ms + round(hours * HOUR_MS)

    def skip_to(self, hours):
        self.now_ms = self.at(hours)
        self.hub.tick()

    def declare(self, phone, hours, front="2"):
        """The refusal's code and the earliest time in hours, or None."""
        command = {"type": "declare", "front": front, "starts_ms": self.at(hours)}
        [receipt] = phone.send(phone.write(command))["receipts"]
        earliest_ms = receipt["params"].get("earliest_ms")
        earliest = earliest_ms and (earliest_ms - self.start_ms) / HOUR_MS
        return (receipt["code"], earliest) if "code" in receipt else None

    def enter(self, phone, battle=1):
        inside = Phone(self, phone.credential, f"{phone.game}.{battle}")
        inside.connect()
        return inside

    def open_muster(self, party="red", front="2"):
        """Returns the master, in the battle."""
        command = {"type": "declare_for", "party": party, "front": front, "reason": "Now"}
        assert self.master.do(command) is None
        return self.enter(self.master, len(self.master.view["battles"]))

    def open_battle(self, party="red", front="2"):
        """Returns the master, at the start of round 1."""
        master = self.open_muster(party, front)
        take_the_field(master)
        return master

    def grant(self, party, grant, lasts="next_battle"):
        change = {"party": party, "grant": grant, "lasts": lasts, "reason": "Won in the forest"}
        return self.master.do({"type": "change_roster", **change})

    def change(self, was=None, **to):
        return self.master.do({"type": "change_war", "to": to, "was": was, "reason": "Agreed"})

    def write(self, phone, text, to=None):
        return phone.do({"type": "send_dispatch", "text": text, "to": to})

    def peek(self, buyer, **peek):
        return self.master.do({"type": "sell_peek", "to": buyer, "peek": peek})

    def size(self, party, which="roster"):
        return len(self.master.view["forces"][party][which]["regiments"])

    def percents(self, party):
        roster = self.master.view["forces"][party]["roster"]
        return [ranks["percent"] for ranks in roster["regiments"]]

    def owner(self, front="2"):
        return self.blue.view["owners"][front]

    def stages(self):
        return [battle["stage"] for battle in self.blue.view["battles"].values()]


def regiments(count):
    return {"of": "regiments", "count": count}


def men(slot, count):
    return {"of": "men", "slot": slot, "count": count}


def kind(name, *, granted):
    return {"of": "kind", "kind": name, "granted": granted}


def bonus(to, percent):
    return {"of": "bonus", "bonus": to, "percent": percent}


def muster(count, troops="infantry", names=None):
    return {"type": "muster", "army": [troops] * count, "names": names}


def field_army(master, red=5, blue=5, troops="infantry", names=None):
    """As `take_the_field`, with armies of these sizes."""
    for seat, count in (("red-1", red), ("blue-1", blue)):
        plan = muster(count, troops, names)
        assert master.do({"type": "enter_plan", "seat": seat, "plan": plan}) is None
    assert [master.do({"type": "close"}) for _ in range(2)] == [None, None]


def wound(master, **left):
    for piece, count in left.items():
        assert master.do({"type": "amend", "piece": piece, "men": count}) is None


def hide(master, piece, cell):
    """Moves one of the initiator's unseen. Returns where the enemy still sees it."""
    shown_at = master.view["pieces"][piece]["at"]
    assert master.do({"type": "amend", "piece": piece, "at": cell, "only_for": "initiator"}) is None
    return shown_at


def end(master):
    assert master.do({"type": "end", "by": "ruling", "winner": "initiator"}) is None


def destroy(master, letter):
    """Wipes out a side's regiments: "I" for the initiator's, "D" for the defender's."""
    for slot in range(1, 6):
        at = master.view["pieces"][f"{letter}{slot}"]["at"]
        assert master.do({"type": "amend", "piece": f"{letter}{slot}", "at": at, "men": 0}) is None
