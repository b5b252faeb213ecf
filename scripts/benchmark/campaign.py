"""A war of several rehearsed battles, played in memory and handed to a server as a war file."""

import secrets
import time
from collections.abc import Iterable, Sequence
from itertools import chain, count, cycle

from scripts.benchmark.rehearsal import SEATS, Script, Step
from server import shapes, wars
from server.rules.face import MASTER
from server.rules.war.commands import DeclareFor, HandOver
from server.rules.war.terms import FRONTS_IN_A_WAR, Party
from server.sync import war_file
from server.sync.hub import Hub
from server.sync.messages import Envelope
from server.sync.storage import Device
from server.tablet.memory import MemoryStorage

WAR = "campaign"
_ATTACKER, _OWNER = Party


def play(scripts: Sequence[Script]) -> tuple[bytes, str]:
    """Returns the file, and the last battle, which lacks only its last order."""
    storage, numbers = MemoryStorage(), count(1)
    now_ms = time.time_ns() // 1_000_000
    hub = Hub(storage, wars.SYSTEMS, lambda: now_ms, "")
    maps = list(dict.fromkeys(script.front for script in scripts))
    places = zip(range(FRONTS_IN_A_WAR), cycle(maps), strict=False)
    fronts = tuple(wars.WantedFront(f"{map_} {n}", map_, _OWNER) for n, map_ in places)
    names = {party: party.value for party in Party}
    wish = wars.WholeWar(WAR, "Benchmark", "UTC", names, fronts, scripts[0].settings)
    [root] = wars.found(hub, wish).games

    def send(game: str, role: str, *commands: object) -> None:
        device = Device(role, None, role, key="")
        with hub.turn():
            referee = hub.table(device, game).referee
            moment = referee.state.moment  # type: ignore[attr-defined]
            outbox = [
                shapes.dump(Envelope(secrets.token_hex(10), next(numbers), moment, command))
                for command in commands
            ]
            receipts, _ = referee.deliver(device, outbox, now_ms)
        assert not any(receipt.code for receipt in receipts), receipts

    for number, script in enumerate(scripts, start=1):
        game, front = f"{root}.{number}", str(maps.index(script.front) + 1)
        send(root, MASTER, HandOver(front, _OWNER))
        send(root, MASTER, DeclareFor(_ATTACKER, front, reason="Benchmark"))
        for seat in chain(*SEATS.values()):
            send(game, seat)
        for step in _steps(script, is_last=number == len(scripts)):
            send(game, step.role, step.command)
    return war_file.write(storage.pages(WAR)), game


def _steps(script: Script, *, is_last: bool) -> Iterable[Step]:
    steps = [*script.opening, *script.steps()]
    return steps[:-1] if is_last else steps
