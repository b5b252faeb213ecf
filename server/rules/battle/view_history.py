"""The part of the view that gives the log its times, and keeps what was struck from it (S9)."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from server.rules.battle.events import HalfTurnClosed
from server.rules.battle.history import Counter, Happening, SeatNote
from server.rules.battle.orders import Order
from server.rules.battle.state import Battle
from server.rules.battle.terms import Side, side_of
from server.rules.battle.view_log import Entry, log_for


@dataclass(frozen=True)
class Told:
    """A `Happening` as one viewer knows it."""

    at_ms: int
    entry: Entry | SeatNote | None = None
    """None stands for the next entry of the view's `log`, which is not sent twice."""
    left_over: tuple[Order, ...] | None = None
    cleared: Mapping[str, Counter] | None = None
    struck_by: int | None = None
    by: str | None = None


def history_for(
    battle: Battle, history: Iterable[Happening], sides: Collection[Side]
) -> Iterator[Told]:
    """S11: a struck entry is read as it was while it stood, so it reveals nothing new."""
    for one in history:
        what = one.what
        if isinstance(what, SeatNote):
            if battle.side_of_seat(what.seat) in sides:
                yield Told(one.at_ms, what, by=one.by)
            continue
        is_own = isinstance(what, HalfTurnClosed) and side_of(what.half_turn) in sides
        left_over = one.left_over if is_own and one.left_over else None
        for entry in log_for([what], sides):
            struck = entry if one.struck_by else None
            yield Told(one.at_ms, struck, left_over, one.cleared, one.struck_by, one.by)
