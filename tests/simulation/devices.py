"""What a phone and the master's tablet keep, the way static/sync/replica.js does (S8, S10).

They know the server only by its JSON.
"""

import json
from dataclasses import dataclass
from functools import partial
from itertools import count

from server import shapes
from server.sync import war_file
from server.sync.journal import Mark, Page
from server.sync.limits import MAX_BATCH
from server.sync.messages import PROTOCOL
from tests.simulation import host
from tests.simulation.link import Link

# Any other refusal of a whole message means that one end has broken the protocol.
_EXPECTED_REFUSALS = ("hello_first", "server_behind", "storage_failed")


def merge_patch(target, patch):
    """RFC 7386."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, change in patch.items():
        if change is None:
            merged.pop(key, None)
        else:
            merged[key] = merge_patch(merged.get(key), change)
    return merged


@dataclass
class Stored:
    envelope: dict
    slot: object
    receipt: dict | None = None


class Device:
    def __init__(self, credential, game, network, rng):
        self.role = credential.role
        self.network = network
        self.view = None
        self.mark = shapes.dump(Mark())
        self.marks_seen = []
        self.commands = {}
        self._token = credential.token
        self._game = game
        self._seqs = count(1)
        self._link = Link(self, network, rng)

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
            "id": f"{self.role}.{seq}",
            "seq": seq,
            "moment": moment or self.view["moment"],
            "after": waiting.get(builds_on),
            "command": shapes.dump(command),
        }
        self.commands[envelope["id"]] = Stored(envelope, slot)
        self._link.flush()

    def hello(self):
        return {
            "type": "hello",
            "protocol": PROTOCOL,
            "token": self._token,
            "game": self._game,
            "build": host.BUILD,
            "seen": self.mark,
            "outbox": self._envelopes(),
        }

    def batch(self):
        return {"type": "batch", "outbox": self._envelopes()} if self.outbox else None

    def hear(self, message):
        if message["type"] == "refused":
            assert message["code"] in _EXPECTED_REFUSALS, f"{self.role} was told {message}"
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
        self.view = merge_patch(self.view if base else {}, update["patch"])
        self.mark = update["mark"]
        self.marks_seen.append(Mark(**self.mark))

    def _send_accepted_again(self):
        """Of each slot it keeps only the newest."""
        self.network.met["phone rewound"] += 1
        standing = [one for one in self.commands.values() if "code" not in (one.receipt or {})]
        newest = {stored.slot: stored for stored in standing}
        for stored in standing:
            stored.receipt = None
            if stored is not newest[stored.slot]:
                del self.commands[stored.envelope["id"]]


class Tablet(Device):
    """It also keeps a copy of the war, and supplies it to a server that is behind."""

    def __init__(self, *args):
        super().__init__(*args)
        self.pages = []

    def hello(self):
        return super().hello() | {"copy": shapes.dump(self._end)}

    def hear(self, message):
        copy = message if message["type"] == "copy" else message.get("copy")
        for page in copy["pages"] if copy else ():
            assert page["position"] == self._end.position + 1, "The copy is out of step"
            self.pages.append(Page(**page))
        if message.get("code") == "server_behind":
            self.network.met["server behind"] += 1
            self._supply(replace=False)
        super().hear(message)

    @property
    def _end(self):
        return self.pages[-1].mark if self.pages else Mark()

    def _supply(self, replace):
        route = partial(host.restore, replace=replace)
        self.network.post(route, war_file.write(self.pages), self._supplied)

    def _supplied(self, text):
        code = json.loads(text).get("code")
        assert code in (None, "histories_differ", "storage_failed"), f"The copy was refused: {text}"
        if code == "histories_differ":
            # A greeting from before the loss arrived late, and ran a ruling. He trusts his tablet.
            self.network.met["histories differ"] += 1
            self._supply(replace=True)
