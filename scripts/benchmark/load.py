"""A hundred live battles against one, on the server as it is shipped."""

import sys
from collections import deque
from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice
from random import Random

from scripts.benchmark import rehearsal
from scripts.benchmark.figures import PAUSE_SECONDS, listening, p99, report, say
from scripts.benchmark.host import Host, serving
from scripts.benchmark.phones import Battle, Phone
from scripts.benchmark.rehearsal import Script, Step
from server.rules.face import MASTER

BATTLES = 100
SCRIPTS = 4
LOADED_SECONDS = 60
# The sides take turns, so each sends a plan every 5 s.
STEP_SECONDS = 2.5
IDLE_PLANS = 1000


def measure() -> dict[str, float]:
    _allow_many_descriptors()
    scripts = [rehearsal.fight(number) for number in range(SCRIPTS)]
    # Half before and half after, so that a machine that grows busier or calmer moves both figures.
    with serving() as host:
        idle = alone(host, scripts, IDLE_PLANS)
    with serving() as host:
        loaded = crowded(host, scripts, BATTLES, LOADED_SECONDS, STEP_SECONDS)
        resident_mb = host.resident_mb()
    with serving() as host:
        idle += alone(host, scripts, IDLE_PLANS)
    report("receipt with one battle", idle)
    report(f"receipt with {BATTLES} battles", loaded)
    return {"loaded_vs_idle": p99(loaded) / p99(idle), "loaded_rss_mb": resident_mb}


def alone(host: Host, scripts: Sequence[Script], plans: int) -> list[float]:
    """One battle at a time sends as many plans a second as the hundred do together."""
    say("one battle")
    waits: list[float] = []
    with listening(host) as loop:
        while len(waits) < plans:
            battle = Battle(host, loop, scripts[len(waits) % len(scripts)])
            for step in battle.script.steps():
                if len(waits) < plans:
                    loop.wait(STEP_SECONDS / BATTLES)
                    seconds = battle.time(step)
                    waits += [seconds] if step.is_draft else []
            battle.leave()
    return waits


def crowded(
    host: Host, scripts: Sequence[Script], battles: int, seconds: float, step_seconds: float
) -> list[float]:
    """Each battle sends by its own clock, however slow the server is with the others."""
    random = Random(0)
    drafts: list[tuple[Phone, str]] = []

    def send(battle: Battle, steps: deque[Step]) -> None:
        if not steps:
            return
        step, wait = steps[0], step_seconds * random.uniform(0.9, 1.1)
        if step.is_draft:
            drafts.append(battle.send(steps.popleft()))
        elif battle.is_settled:
            battle.send(steps.popleft())
            wait = 0 if step.role == MASTER else wait
        else:
            wait = PAUSE_SECONDS  # A ruling or a "done" must not overtake what came before it.
        loop.after(wait, partial(send, battle, steps))

    with listening(host) as loop:
        say(f"opening {battles} battles, and playing each to a random depth")
        live = []
        for script in islice(cycle(scripts), battles):
            battle, steps = Battle(host, loop, script), list(script.steps())
            # None may end while it is being timed.
            plans = [index for index, step in enumerate(steps) if step.role != MASTER]
            depth = random.choice(plans[: -round(1.2 * seconds / step_seconds) - 2])
            battle.play(steps[:depth])
            live.append((battle, deque(steps[depth:])))
        say(f"{battles} battles for {seconds} s, from {host.resident_mb():.0f} MB")
        for battle, rest in live:
            loop.after(random.uniform(0, step_seconds), partial(send, battle, rest))
        loop.wait(seconds)
        for _, rest in live:
            assert rest, "A battle has ended"
            rest.clear()
        loop.wait_until(lambda: not any(phone.outbox for phone, _ in drafts))
    return [phone.waits[id_] for phone, id_ in drafts]


def _allow_many_descriptors() -> None:
    """macOS starts a process with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 1024), hard))
