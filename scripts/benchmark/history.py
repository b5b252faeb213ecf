"""Two wars on one server, timed in turn. One has ten times the half-turns, log and journal."""

from statistics import median

from scripts.benchmark import rehearsal
from scripts.benchmark.figures import PAUSE_SECONDS, listening, report
from scripts.benchmark.host import Host, serving
from scripts.benchmark.phones import Battle
from scripts.benchmark.rehearsal import SEATS, Script
from scripts.benchmark.wires import Loop
from server.rules.battle.terms import side_of

SHORT_HALF_TURNS = 10
SAMPLES = 200


class _War:
    """A battle with so many half-turns behind it. The side to move missed the last of them."""

    def __init__(self, host: Host, loop: Loop, script: Script, half_turns: int) -> None:
        self.receipts: list[float] = []
        self.returns: list[float] = []
        self.round_trips: list[int] = []
        self._loop = loop
        self._battle = Battle(host, loop, script)
        self._turn = half_turns + 1
        self._phone, self._ally = (self._battle.phones[s] for s in SEATS[side_of(self._turn)])
        for number in range(1, self._turn):
            self._stale = self._phone.view, self._phone.mark
            self._battle.play(script.half_turn(number, drafts=1))

    def time_receipt(self, number: int) -> None:
        self.receipts.append(self._battle.time(self._draft(number)))

    def time_return(self) -> None:
        """The phone comes back on a new socket, a half-turn behind, with a plan in its outbox."""
        phone, ally = self._phone, self._ally
        self._loop.hang_up(phone.wire)
        self._loop.wait(PAUSE_SECONDS)
        phone.view, phone.mark = self._stale
        # The same plan each time, so that its side's view gets no further ahead of it.
        phone.write(self._draft(0).command)
        self.round_trips.append(phone.connect())
        self.returns.append(phone.answered_at - phone.greeted_at)
        # Allies see the same, and this one has never been away.
        current = phone.view
        self._loop.wait_until(lambda: ally.view == current)
        assert current["moment"]["turn"] == self._turn

    def _draft(self, number: int) -> rehearsal.Step:
        return self._battle.script.drafts(self._turn, number + 1)[number]


def measure() -> dict[str, float]:
    with serving() as host:
        return run(host, SHORT_HALF_TURNS, 10 * SHORT_HALF_TURNS, SAMPLES)


def run(host: Host, few: int, many: int, samples: int) -> dict[str, float]:
    script = rehearsal.march(many + 1)
    with listening(host) as loop:
        short, long = wars = [_War(host, loop, script, half_turns) for half_turns in (few, many)]
        for _ in range(samples):
            for war in wars:
                war.time_return()
        for number in range(samples):
            for war in wars:
                loop.wait(3 * PAUSE_SECONDS)
                war.time_receipt(number % 5)
    for half_turns, war in zip((few, many), wars, strict=True):
        report(f"receipt after {half_turns} half-turns", war.receipts)
        report(f"reconnecting after {half_turns}", war.returns)
    return {
        "long_vs_short": max(
            median(long.receipts) / median(short.receipts),
            median(long.returns) / median(short.returns),
        ),
        "reconnect_round_trips": max(*short.round_trips, *long.round_trips),
    }
