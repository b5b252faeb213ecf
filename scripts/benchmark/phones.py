"""Devices that speak the protocol as the app does, and the six of one battle."""

import json
import random
import secrets
from collections.abc import Iterable
from functools import partial
from time import perf_counter
from typing import Any

from scripts.benchmark.host import Host
from scripts.benchmark.rehearsal import Script, Step
from scripts.benchmark.wires import Loop, Wire
from server import shapes
from server.rules.face import MASTER
from server.sync.limits import MESSAGES_A_SOCKET, Allowance, Rate
from server.sync.messages import PROTOCOL

PING_SECONDS = 4
# A little under the server's limit, since the two clocks are read at different moments.
_PACE = Rate(MESSAGES_A_SOCKET.burst - 10, MESSAGES_A_SOCKET.per_second - 1)


class Phone:
    def __init__(self, loop: Loop, token: str, game: str, *, keeps_copy: bool = False) -> None:
        self.view: Any = {}
        self.mark: dict[str, Any] | None = None
        self.outbox: dict[str, object] = {}
        self.said = ""
        self.said_at = 0.0
        """When the last greeting or batch left."""
        self.answered_at = 0.0
        self.moved_at = 0.0
        """When the view last came to another turn."""
        self.waits: dict[str, float] = {}
        """The seconds that each command waited for its receipt."""
        self._loop = loop
        self._hello = {"type": "hello", "protocol": PROTOCOL, "token": token, "game": game}
        self._copy: Any = {"position": 0, "hash": ""} if keeps_copy else None
        self._sent_at: dict[str, float] = {}
        self._seq = 0
        self.connect()

    def connect(self) -> int:
        """Returns the round trips from an open socket to a welcome and an empty outbox."""
        self.wire = self._loop.dial("/socket", self._hear)
        self._allowance = Allowance(_PACE)
        # Phones do not ping in step.
        self._loop.after(random.uniform(0, PING_SECONDS), partial(self._ping, self.wire))
        self._say(self._hello | {"seen": self.mark, "copy": self._copy})
        self.greeted_at, round_trips = self.said_at, 1
        self.wait_for_answer()
        while self.outbox:
            self.flush()
            self.wait_for_answer()
            round_trips += 1
        return round_trips

    def write(self, command: object) -> str:
        self._seq += 1
        id_ = secrets.token_hex(10)
        envelope = {"id": id_, "seq": self._seq, "moment": self.view["moment"], "command": command}
        self.outbox[id_] = envelope
        return id_

    def flush(self) -> None:
        self._say({"type": "batch"})

    def wait_for_answer(self) -> None:
        self._loop.wait_until(lambda: self.answered_at > self.said_at)

    def keep_to_the_limit(self) -> None:
        while self._allowance.seconds_to_wait(_now_ms()):
            self._loop.wait(0.01)

    def _say(self, message: dict[str, Any]) -> None:
        message = {key: value for key, value in message.items() if value is not None}
        self._allowance.spend(_now_ms())
        self.said = shapes.to_json(message | {"outbox": list(self.outbox.values())})
        self.said_at = self.wire.send(self.said)
        self._sent_at = dict.fromkeys(self.outbox, self.said_at) | self._sent_at

    def _ping(self, wire: Wire) -> None:
        if wire.is_open:
            wire.send('{"type":"ping"}')
            self._loop.after(PING_SECONDS, partial(self._ping, wire))

    def _hear(self, text: str, at: float) -> None:
        message = json.loads(text)
        assert message["type"] != "refused", message
        if message["type"] == "welcome":
            self._hello["build"] = message["build"]
        if pages := message.get("copy", message).get("pages"):
            assert self._copy
            assert pages[0]["position"] == self._copy["position"] + 1
            self._copy = {key: pages[-1][key] for key in self._copy}
        if update := message.get("update"):
            assert update["base"] in (0, self.mark and self.mark["position"])
            self.view = _patched(self.view if update["base"] else {}, update["patch"])
            self.mark = update["mark"]
            if "moment" in update["patch"]:
                self.moved_at = at
        if "receipts" in message:
            self.answered_at = at
        for receipt in message.get("receipts", ()):
            assert "code" not in receipt, receipt
            if self.outbox.pop(receipt["id"], None):
                self.waits[receipt["id"]] = at - self._sent_at.pop(receipt["id"])


class Battle:
    """Two seats a side, a spectator, and the master with his copy. It is ready for round 1."""

    def __init__(self, host: Host, loop: Loop, script: Script) -> None:
        self.script = script
        self._loop = loop
        wish = {"id": secrets.token_hex(8), "name": "Benchmark", "front": script.front}
        war = host.post("wars", **wish, settings=script.settings)
        tokens = {
            role: host.post("join", code=code)["token"] for role, code in war["codes"].items()
        }
        self.phones = {
            role: Phone(loop, token, war["games"][0], keeps_copy=role == MASTER)
            for role, token in (tokens | {MASTER: host.token}).items()
        }
        self.play(script.opening)

    @property
    def is_settled(self) -> bool:
        """Every command has its receipt, and all six screens show the same turn."""
        moment = self.phones[MASTER].view["moment"]
        return all(one.view["moment"] == moment and not one.outbox for one in self.phones.values())

    def send(self, step: Step) -> tuple[Phone, str]:
        """Returns the sender and the command's id at once."""
        phone = self.phones[step.role]
        id_ = phone.write(step.command)
        phone.flush()
        return phone, id_

    def play(self, steps: Iterable[Step]) -> None:
        for step in steps:
            self.time(step)

    def time(self, step: Step) -> float:
        """The seconds to its receipt or, if it closes a half-turn, to the last of the screens."""
        self.phones[step.role].keep_to_the_limit()
        phone, id_ = self.send(step)
        self._loop.wait_until(lambda: self.is_settled)
        if not step.closes:
            return phone.waits[id_]
        screens = self.phones.values()
        assert all(one.moved_at > phone.said_at for one in screens), "The half-turn is still open"
        return max(one.moved_at for one in screens) - phone.said_at

    def leave(self) -> None:
        for phone in self.phones.values():
            self._loop.hang_up(phone.wire)

    def finish(self) -> None:
        """Checks that every screen shows the end that was rehearsed."""
        for phone in self.phones.values():
            assert "result" in phone.view
            assert {id_: one["men"] for id_, one in phone.view["pieces"].items()} == self.script.men
        self.leave()


def _patched(old: Any, patch: Any) -> Any:
    if not isinstance(patch, dict):
        return patch
    old = old if isinstance(old, dict) else {}
    new = old | {key: _patched(old.get(key), value) for key, value in patch.items()}
    return {key: value for key, value in new.items() if value is not None}


def _now_ms() -> int:
    return round(1000 * perf_counter())
