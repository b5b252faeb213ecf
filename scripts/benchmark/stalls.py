"""A live battle's receipts while a long war is worked on, and that war's first greeting."""

import json
import random
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import replace
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from scripts.benchmark import campaign, dragon, rehearsal
from scripts.benchmark.figures import PAUSE_SECONDS, listening, report, say
from scripts.benchmark.host import WITH_FLOOR, Host, serving
from scripts.benchmark.phones import Battle, Phone
from scripts.benchmark.receipts import Floor
from scripts.benchmark.rehearsal import SEATS, Script, Step
from scripts.benchmark.wires import Loop
from server.rules.dragon.commands import OpenTurn, Put
from server.rules.dragon.terms import Ability
from server.rules.face import MASTER
from server.rules.war.terms import FRONTS_IN_A_WAR
from server.sync.messages import PROTOCOL

FEW_BATTLES = 8
REPLAYED_BATTLES = 4
ECHOES = 200
RESTARTS = 5
# The four seats take turns, and each may send five commands a second.
PLAN_SECONDS = 0.05


def measure() -> dict[str, float]:
    scripts = [rehearsal.fight(number) for number in range(FRONTS_IN_A_WAR)]
    few, many = FEW_BATTLES, 10 * FEW_BATTLES
    with tempfile.TemporaryDirectory() as folder:
        short, long = Path(folder, "short"), Path(folder, "long")
        for data, battles in ((short, few), (long, many)):
            file, _ = campaign.play(list(islice(cycle(scripts), battles)))
            say(f"a war of {battles} battles has {len(file) / 1e6:.1f} MB")
            data.with_suffix(".war").write_bytes(file)
        with serving(WITH_FLOOR, long) as host:
            stall = stall_vs_floor(host, scripts[0], long, list(dragon.LAYOUTS), ECHOES)
        with serving(data=short) as host:
            _restore(host, short)
        openings = [(_first_greeting(short), _first_greeting(long)) for _ in range(RESTARTS)]
    shorts, longs = zip(*openings, strict=True)
    report(f"first greeting, {few} battles", shorts)
    report(f"first greeting, {many} battles", longs)
    return {"stall_vs_floor": stall, "war_open_long_vs_short": median(longs) / median(shorts)}


def stall_vs_floor(
    host: Host, script: Script, data: Path, layouts: Sequence[str], echoes: int
) -> float:
    """`data` is the host's folder, and the war's file lies beside it."""
    # In a process of its own, or the master's reading of a whole war would count as a stall.
    with listening(host) as loop, ProcessPoolExecutor(1, get_context("spawn")) as master:
        battle, floor = Battle(host, loop, script), Floor(loop)
        plans, floors = _plans(script), []
        for plan in islice(plans, echoes):
            loop.wait(PAUSE_SECONDS)
            battle.time(plan)
            loop.wait(PAUSE_SECONDS)
            floors.append(floor.time(battle.phones[plan.role].said))
        floor.close()
        report("floor", floors)
        chores: dict[str, tuple[Callable[..., None], object]] = {
            "restored": (_restore, data),
            "opened and replayed": (_replay, REPLAYED_BATTLES),
            "exported": (_export, data),
            "roaring": (_roar, layouts),
        }
        worst = 0.0
        for name, (chore, subject) in chores.items():
            began, work, sent = perf_counter(), master.submit(chore, host, subject), []
            while not work.done():
                sent.append(battle.send(next(plans)))
                loop.wait(PLAN_SECONDS)
            work.result()
            loop.wait_until(lambda: battle.is_settled)
            waits = [phone.waits[id_] for phone, id_ in sent]
            report(f"receipt, {name}, {perf_counter() - began:.0f} s", waits)
            worst = max(worst, *waits)
        assert battle.phones[MASTER].view["clock"]["state"] == "running", "Taken for sleep"
    return worst / median(floors)


def _plans(script: Script) -> Iterator[Step]:
    """Each seat in turn redrafts a whole plan for round 1."""
    drafts = zip(*(script.drafts(turn, rehearsal.DRAFTS) for turn in (1, 2)), strict=True)
    return cycle(
        replace(draft, role=seat)
        for pair in drafts
        for draft, seats in zip(pair, SEATS.values(), strict=True)
        for seat in seats
    )


def _restore(host: Host, data: Path) -> None:
    assert json.loads(host.ask("POST", "wars/restore", data.with_suffix(".war").read_bytes()))[
        "added"
    ]


def _war(host: Host) -> Any:
    return next(
        war for war in json.loads(host.ask("GET", "wars"))["wars"] if war["id"] == campaign.WAR
    )


def _replay(host: Host, battles: int) -> None:
    root, *finished, _ = _war(host)["games"]
    with closing(Loop(host.port)) as loop:
        for game in (root, *finished[:battles]):
            Phone(loop, host.token, game)
    for game in finished[-battles:]:
        host.ask("GET", f"games/{game}/replay/all")
        host.ask("GET", f"games/{game}/record")


def _export(host: Host, data: Path) -> None:
    """A new tablet gets its copy, by socket and by HTTP, and the command writes the file."""
    root = _war(host)["games"][0]
    with closing(Loop(host.port)) as loop:
        Phone(loop, host.token, root, keeps_copy=True)
    hello = {"type": "hello", "protocol": PROTOCOL, "token": host.token, "game": root}
    assert host.post("sync", **hello, copy={"position": 0, "hash": ""})["copy"]["pages"]
    export = ("-m", "server", "export", "--data", data, "--war", campaign.WAR)
    subprocess.run(
        [sys.executable, *export, data.with_suffix(".out")], check=True, capture_output=True
    )


def _roar(host: Host, layouts: Sequence[str]) -> None:
    with closing(Loop(host.port)) as loop:
        for name in layouts:
            wish = {"id": secrets.token_hex(8), "name": name, "size": dragon.SIZE}
            war = host.post("wars/dragon", **wish, names={"red": "Red", "blue": "Blue"})
            master = Phone(loop, host.token, war["games"][0], keeps_copy=True)
            figures, roar = dragon.fullest(Ability.ROAR, dragon.LAYOUTS[name](random.Random(1)))
            half = len(figures) // 2
            for command in (Put(figures[:half]), Put(figures[half:]), OpenTurn(1), roar):
                master.write(command)
                master.flush()
                master.wait_for_answer()


def _first_greeting(data: Path) -> float:
    """A player's, to the war, on a server that has just started."""
    with serving(data=data) as host, listening(host) as loop:
        war = _war(host)
        token = host.post("join", code=war["codes"]["red-1"])["token"]
        phone = Phone(loop, token, war["games"][0])
        return phone.answered_at - phone.greeted_at
