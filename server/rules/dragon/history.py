"""A table's log as it is read: each line has its time, and what was taken back stays in it."""

from dataclasses import dataclass, replace

from server.rules.dragon.events import Rolled, SeatVacated, TurnOpened, Unleashed

Told = Unleashed | Rolled | TurnOpened | SeatVacated


@dataclass(frozen=True)
class Struck:
    at_ms: int
    reason: str
    by: str | None = None
    """The second master who ruled it."""


@dataclass(frozen=True)
class Line:
    at_ms: int
    entry: Told
    taken_back: Struck | None = None
    by: str | None = None
    """The second master who ruled it."""


History = tuple[Line, ...]


def last_ability(history: History) -> int:
    """The line of the last roar or fire that stands."""
    return max(
        number
        for number, line in enumerate(history)
        if isinstance(line.entry, Unleashed | Rolled) and not line.taken_back
    )


def strike_last_ability(history: History, struck: Struck) -> History:
    """Also strikes the turns opened since, but not a seat's change of phone."""
    first = last_ability(history)
    return history[:first] + tuple(
        line
        if line.taken_back or isinstance(line.entry, SeatVacated)
        else replace(line, taken_back=struck)
        for line in history[first:]
    )
