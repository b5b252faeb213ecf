"""One battle at a time, against the floor: each plan is followed by an echo of the same text."""

from collections.abc import Iterable
from statistics import median

from scripts.benchmark import rehearsal
from scripts.benchmark.figures import PAUSE_SECONDS, listening, report, say
from scripts.benchmark.host import WITH_FLOOR, Host, serving
from scripts.benchmark.phones import Battle
from scripts.benchmark.rehearsal import SEATS, Script
from scripts.benchmark.wires import Loop

BATTLES = 6


class Floor:
    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._heard: list[float] = []
        self._wire = loop.dial("/floor", lambda _, at: self._heard.append(at))

    def time(self, text: str) -> float:
        sent_at = self._wire.send(text)
        self._loop.wait_until(lambda: self._heard)
        return self._heard.pop() - sent_at

    def close(self) -> None:
        self._loop.hang_up(self._wire)


def measure() -> dict[str, float]:
    with serving(WITH_FLOOR) as host:
        return run(host, [rehearsal.fight(number) for number in range(BATTLES)])


def run(host: Host, scripts: Iterable[Script], pause: float = PAUSE_SECONDS) -> dict[str, float]:
    echoes, receipts, half_turns, sizes = [], [], [], list[int]()
    with listening(host) as loop:
        floor = Floor(loop)
        for script in scripts:
            battle = Battle(host, loop, script)
            wires = [battle.phones[seat].wire for seats in SEATS.values() for seat in seats]
            for step in script.steps():
                loop.wait(pause)
                before = [wire.bytes_read for wire in wires]
                seconds = battle.time(step)
                if step.closes:
                    half_turns.append(seconds)
                    sizes += (w.bytes_read - read for w, read in zip(wires, before, strict=True))
                elif step.is_draft:
                    receipts.append(seconds)
                    loop.wait(pause)
                    echoes.append(floor.time(battle.phones[step.role].said))
            battle.finish()
    report("floor", echoes)
    report("receipt", receipts)
    report("half-turn on six screens", half_turns)
    say(f"a half-turn's bytes to a phone: {min(sizes)} to {max(sizes)}")
    return {
        "receipt_vs_floor": median(receipts) / median(echoes),
        "half_turn_vs_floor": median(half_turns) / median(echoes),
        "half_turn_bytes": median(sizes),
    }
