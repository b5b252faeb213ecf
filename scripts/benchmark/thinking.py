"""Times receipts while the computer plays other games: `python -m scripts.benchmark.thinking`.

It runs a real server on loopback, and the troops are twice as fast as usual, which makes for long
thoughts. The baseline is the same server with the computer thinking in the server's own process.
"""

import http.client
import json
import re
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from typing import Any

from server import shapes
from server.rules.battle.rulebook import TROOPS
from server.rules.battle.terms import MUSTER, Side

SECONDS = 10
PAUSE_SECONDS = 0.05

_FAST_TROOPS = {kind: replace(troop, speed=2 * troop.speed) for kind, troop in TROOPS.items()}
_AS_SHIPPED = ("-m", "server")
_IN_ONE_PROCESS = (
    "-c",
    "from gevent import monkey; monkey.patch_all();"
    "from server import cli, computer; from server.practice.thinker import Thinker;"
    "Thinker.think = staticmethod(computer.think); cli.main()",
)


@dataclass(frozen=True)
class Master:
    port: int
    token: str = ""

    def post(self, path: str, **body: object) -> Any:
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            headers = {"Authorization": f"Bearer {self.token}"}
            connection.request("POST", f"/api/{path}", shapes.to_json(body), headers)
            return json.load(connection.getresponse())

    def found(self) -> str:
        wish = {"id": secrets.token_hex(8), "name": "Bench", "front": "dunes"}
        return str(self.post("wars", **wish, troops=_FAST_TROOPS)["games"][0])

    def send(self, game: str, *commands: object) -> Any:
        """Returns the view."""
        stamp = {"seq": 1, "moment": {"turn": MUSTER, "takebacks": 0}}
        outbox = [{"id": secrets.token_hex(8), **stamp, "command": one} for one in commands]
        welcome = self.post("sync", protocol=1, token=self.token, game=game, outbox=outbox)
        assert not any("code" in receipt for receipt in welcome["receipts"])
        return welcome["update"]["patch"]

    def set_machines_on(self, game: str) -> None:
        seatings = ({"type": "seat_computer", "side": side, "playing": True} for side in Side)
        self.send(game, *seatings)
        while not all("army" in camp for camp in self.send(game)["camps"].values()):
            time.sleep(PAUSE_SECONDS)


@contextmanager
def serving(arguments: Sequence[str]) -> Iterator[Master]:
    with tempfile.TemporaryDirectory() as data:
        where = ("--host", "127.0.0.1", "--port", "0", "--data", data)
        command = (sys.executable, *arguments, "serve", *where)
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                links = (re.search(r":(\d+)/#/join/(\d+)", line) for line in server.stdout or ())
                port, code = next(filter(None, links)).groups()
                yield Master(int(port), Master(int(port)).post("join", code=code)["token"])
            finally:
                server.terminate()


def measure(name: str, arguments: Sequence[str], battles: int) -> None:
    with serving(arguments) as master:
        quiet, *busy = (master.found() for _ in range(1 + battles))
        for game in busy:
            master.set_machines_on(game)
        for game in busy:
            master.send(game, {"type": "close"})
        waits_ms = []
        end = time.perf_counter() + SECONDS
        while (began := time.perf_counter()) < end:
            master.send(quiet, {"type": "pause"})
            waits_ms.append(1000 * (time.perf_counter() - began))
            time.sleep(PAUSE_SECONDS)
        played = sum(master.send(game)["moment"]["turn"] for game in busy)
    median, p95 = statistics.median(waits_ms), statistics.quantiles(waits_ms, n=20)[-1]
    print(f"{name:24}{played:11}{len(waits_ms):9}{median:8.0f}{p95:8.0f}{max(waits_ms):8.0f}")


if __name__ == "__main__":
    print(f"{'':24}{'half-turns':>11}{'receipts':>9}{'median':>8}{'95%':>8}{'worst':>8}  (ms)")
    measure("no computer", _AS_SHIPPED, battles=0)
    measure("in its own process", _AS_SHIPPED, battles=12)
    measure("in the server's process", _IN_ONE_PROCESS, battles=12)
