"""Checks the pages that another referee wrote, as `macromap verify` checks a record (S18)."""

from collections.abc import Iterator
from functools import reduce
from itertools import islice, zip_longest

from server import shapes
from server.errors import quoted
from server.rules.audit import FaultError
from server.rules.dice import SeededDice
from server.sync.histories import History
from server.sync.journal import GameOpened, Played
from server.sync.restoring import Difference
from server.systems import DESCRIPTIONS

MOST_DIFFERENCES = 20


def audit(history: History, after: int) -> list[Difference]:
    """Of the pages after a position. A system with no record of its own has no audit."""
    records = (entry.record for entry in history.outline)
    games = [record for record in records if isinstance(record, GameOpened)]
    found = (one for opened in games for one in _audit_game(history, after, opened))
    return list(islice(found, MOST_DIFFERENCES))


def contrast(fault: FaultError) -> tuple[str, str, str]:
    """Where an event first differs from what was expected, with both values fit to print."""
    path, recorded, expected = next(_differences(*shapes.dump([fault.recorded, fault.expected])))
    return path.lstrip("."), quoted(recorded), quoted(expected)


def _audit_game(history: History, after: int, opened: GameOpened) -> Iterator[Difference]:
    system, format_ = DESCRIPTIONS[opened.system].system, DESCRIPTIONS[opened.system].record
    pages = history.games[opened.game]
    if pages[-1].position <= after:
        return
    stored = [
        (page.position > after, entry.at_ms, event)
        for page in pages
        if isinstance((entry := page.read()).record, Played)
        for event in entry.record.events
    ]
    done = sum(not is_new for is_new, _, _ in stored)
    if format_ is None or done == len(stored):
        return
    events = [shapes.load(system.events, event) for _, _, event in stored]
    opening = shapes.load(system.events, opened.opening)
    state = reduce(system.evolve, events[:done], system.begin(opening))
    while True:
        try:
            # The audit begins at the state so far, since older rules may have made that.
            format_.audit([state, *events[done:]], SeededDice(opened.seed), lambda state: state)
        except FaultError as fault:
            index = done + fault.index - 1
            state = reduce(system.evolve, events[done:index], state)
            details = () if fault.expected is None else contrast(fault)
            yield Difference(opened.game, system.standing(state), stored[index][1], *details)
            state, done = system.evolve(state, events[index]), index + 1
        else:
            return


def _differences(a: object, b: object, path: str = "") -> Iterator[tuple[str, object, object]]:
    if isinstance(a, dict) and isinstance(b, dict):
        for key in b | a:
            yield from _differences(a.get(key), b.get(key), f"{path}.{key}")
    elif isinstance(a, list) and isinstance(b, list):
        for index, (one, other) in enumerate(zip_longest(a, b)):
            yield from _differences(one, other, f"{path}[{index}]")
    elif a != b:
        yield path, a, b
