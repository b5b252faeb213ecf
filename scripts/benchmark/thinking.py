"""Times receipts while the computer plays other games: `python -m scripts.benchmark.thinking`.

It runs a real server on loopback, and the troops are twice as fast as usual, which makes for long
thoughts. The baseline is the same server with the computer thinking in the server's own process.
"""

import secrets
import statistics
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from scripts.benchmark.host import AS_SHIPPED, Host, serving
from server.rules.battle.rulebook import TROOPS
from server.rules.battle.terms import MUSTER, Side

SECONDS = 10
PAUSE_SECONDS = 0.05

_FAST_TROOPS = {kind: replace(troop, speed=2 * troop.speed) for kind, troop in TROOPS.items()}
_IN_ONE_PROCESS = (
    "-c",
    "from gevent import monkey; monkey.patch_all();"
    "from server import cli, computer; from server.practice.thinker import Thinker;"
    "Thinker.think = staticmethod(computer.think); cli.main()",
)


def found(host: Host) -> str:
    wish = {"id": secrets.token_hex(8), "name": "Bench", "front": "dunes"}
    return str(host.post("wars", **wish, troops=_FAST_TROOPS)["games"][0])


def send(host: Host, game: str, *commands: object) -> Any:
    """As the master. Returns the view."""
    stamp = {"seq": 1, "moment": {"turn": MUSTER, "takebacks": 0}}
    outbox = [{"id": secrets.token_hex(8), **stamp, "command": one} for one in commands]
    welcome = host.post("sync", protocol=1, token=host.token, game=game, outbox=outbox)
    assert not any("code" in receipt for receipt in welcome["receipts"])
    return welcome["update"]["patch"]


def set_machines_on(host: Host, game: str) -> None:
    send(host, game, *({"type": "seat_computer", "side": side, "playing": True} for side in Side))
    while not all("army" in camp for camp in send(host, game)["camps"].values()):
        time.sleep(PAUSE_SECONDS)


def measure(name: str, arguments: Sequence[str], battles: int) -> None:
    with serving(arguments) as host:
        quiet, *busy = (found(host) for _ in range(1 + battles))
        for game in busy:
            set_machines_on(host, game)
        for game in busy:
            send(host, game, {"type": "close"})
        waits_ms = []
        end = time.perf_counter() + SECONDS
        while (began := time.perf_counter()) < end:
            send(host, quiet, {"type": "pause"})
            waits_ms.append(1000 * (time.perf_counter() - began))
            time.sleep(PAUSE_SECONDS)
        played = sum(send(host, game)["moment"]["turn"] for game in busy)
    median, p95 = statistics.median(waits_ms), statistics.quantiles(waits_ms, n=20)[-1]
    print(f"{name:24}{played:11}{len(waits_ms):9}{median:8.0f}{p95:8.0f}{max(waits_ms):8.0f}")


if __name__ == "__main__":
    print(f"{'':24}{'half-turns':>11}{'receipts':>9}{'median':>8}{'95%':>8}{'worst':>8}  (ms)")
    measure("no computer", AS_SHIPPED, battles=0)
    measure("in its own process", AS_SHIPPED, battles=12)
    measure("in the server's process", _IN_ONE_PROCESS, battles=12)
