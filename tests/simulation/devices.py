"""What a phone and the master's tablet keep, the way static/sync/replica.js does (S8, S10).

They know the server only by its JSON.
"""

from dataclasses import dataclass
from itertools import count

from server import shapes
from server.sync.journal import Mark
from server.sync.limits import MAX_BATCH
from server.sync.messages import PROTOCOL
from tests.simulation import host
from tests.simulation.link import Link
from tests.sync.rig import merge


@dataclass
class Stored:
    envelope: dict
    slot: object
    receipt: dict | None = None


class Device:
    """One game, as a phone has it."""

    def __init__(self, name, credential, game, network, world):
        self.name = name
        self.credential = credential
        self.role = credential["role"]
        self.game = game
        self.system = "battle" if "." in game else game.partition("-")[0]
        self.network = network
        self.view = None
        self.mark = shapes.dump(Mark())
        self.marks_seen = []
        self.commands = {}
        self._world = world
        self._seqs = count(1)
        self.link = Link(self, network, world.rng("link", name))

    @property
    def outbox(self):
        return [stored for stored in self.commands.values() if stored.receipt is None]

    def send(self, command, slot=None, builds_on=None, moment=None):
        """A command takes the place of an unanswered one in its slot, which may yet arrive."""
        waiting = {stored.slot: stored.envelope["id"] for stored in self.outbox if stored.slot}
        if slot in waiting:
            del self.commands[waiting[slot]]
        seq = next(self._seqs)
        envelope = {
            "id": f"{self.name}.{seq}",
            "seq": seq,
            "moment": moment or self.view["moment"],
            "after": waiting.get(builds_on),
            "command": shapes.dump(command),
        }
        self.commands[envelope["id"]] = Stored(envelope, slot)
        self.link.flush()

    def greeting(self):
        return {
            "protocol": PROTOCOL,
            "game": self.game,
            "build": host.BUILD,
            "seen": self.mark,
            "outbox": self._envelopes(),
        }

    def hello(self):
        return self.greeting() | {"type": "hello", "token": self.credential["token"]}

    def take_carried(self, reply):
        """Its screen is closed while it reads a courier's reply, and greets afresh afterwards."""
        if reply["seen"] == self.mark:
            self.network.met["courier's reply"] += 1
            self.hear(reply["welcome"])
            self.link.restart()

    def batch(self):
        return {"type": "batch", "outbox": self._envelopes()} if self.outbox else None

    def hear(self, message):
        if message["type"] == "refused":
            assert message["code"] in self._world.expected_refusals, (
                f"{self.name} was told {message}"
            )
        if message.get("rewound"):
            self._send_accepted_again()
        if update := message.get("update"):
            self._apply(update)
        for receipt in message.get("receipts", ()):
            stored = self.commands.get(receipt["id"])
            if stored and stored.receipt is None:
                stored.receipt = receipt

    def _envelopes(self):
        return [stored.envelope for stored in self.outbox[:MAX_BATCH]]

    def _apply(self, update):
        # A phone would greet again, which would hide the server's mistake.
        base = update["base"]
        assert base in (0, self.mark["position"]), f"{self.role} got a patch for another view"
        self.view = merge(self.view if base else {}, update["patch"])
        self.mark = update["mark"]
        self.marks_seen.append(Mark(**self.mark))

    def _send_accepted_again(self):
        """Of each slot it keeps only the newest."""
        self.network.met["phone rewound"] += 1
        standing = [one for one in self.commands.values() if "code" not in (one.receipt or {})]
        newest = {stored.slot: stored for stored in standing}
        for stored in standing:
            stored.receipt = None
            if stored.slot and stored is not newest[stored.slot]:
                del self.commands[stored.envelope["id"]]


class Tablet(Device):
    """It also keeps a copy of the war, and supplies it to a server that is behind."""

    def hello(self):
        copy = self._world.copy
        return super().hello() | ({} if copy.is_with_engine else {"copy": shapes.dump(copy.end)})

    def hear(self, message):
        copy = self._world.copy
        pages = message if message["type"] == "copy" else message.get("copy")
        if pages and not copy.add(pages["pages"]):
            self.link.restart()
        is_behind = message.get("code") in ("server_behind", "no_such_game")
        if is_behind and copy.pages and not (copy.is_with_engine or copy.is_uploading):
            self.network.met["server behind"] += 1
            copy.supply(self.network, lambda is_taken: None)
        super().hear(message)
