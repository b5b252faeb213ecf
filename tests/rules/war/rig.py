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


class Campaign(World):
    def __init__(self):
        super().__init__()
        self.now_ms = self.start_ms = 472_000 * HOUR_MS
        wars.found(self.hub, shapes.load(wars.WholeWar, WISH))
        self.master, self.red, self.blue = map(self.join, ("master", "red-1", "blue-1"))
        self.reconnect()

    def reconnect(self):
        for phone in (self.master, self.red, self.blue):
            phone.connect()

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

    def open_battle(self, party="red", front="2"):
        """Returns the master, at the start of round 1."""
        command = {"type": "declare_for", "party": party, "front": front, "reason": "Now"}
        assert self.master.do(command) is None
        master = self.enter(self.master, len(self.master.view["battles"]))
        take_the_field(master)
        return master

    def owner(self, front="2"):
        return self.blue.view["owners"][front]

    def stages(self):
        return [battle["stage"] for battle in self.blue.view["battles"].values()]


def destroy(master, letter):
    """Wipes out a side's regiments: "I" for the initiator's, "D" for the defender's."""
    for slot in range(1, 6):
        at = master.view["pieces"][f"{letter}{slot}"]["at"]
        assert master.do({"type": "amend", "piece": f"{letter}{slot}", "at": at, "men": 0}) is None
