"""Every log entry so far, with its time. One that is taken back is marked and kept (S9)."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from server.rules.battle.events import Logged, SeatVacated
from server.rules.battle.orders import Order
from server.rules.battle.terms import Kind, Side


@dataclass(frozen=True)
class PlanAdmitted:
    seat: str
    half_turn: int
    cause: Literal["late", "replaced"]
    type: Literal["plan_admitted"] = "plan_admitted"


# Entries that are in the history but not the log. The seat's side and the master see them.
SeatNote = PlanAdmitted | SeatVacated


@dataclass(frozen=True)
class Counter:
    """The fields of a piece that its name is made from."""

    side: Side
    kind: Kind


@dataclass(frozen=True)
class Happening:
    at_ms: int
    what: Logged | SeatNote
    left_over: tuple[Order, ...] = ()
    """Of a half-turn: the orders that came after the blow which ended the battle."""
    cleared: Mapping[str, Counter] | None = None
    """Of a taking back: the pieces that it took off the field, which struck lines still name."""
    struck_by: int | None = None
    """The taking back that undid it, counting from 1."""
    by: str | None = None
    """The second master who ruled it."""


def strike(
    history: Iterable[Happening], undone: Iterable[Logged], taking_back: int
) -> tuple[Happening, ...]:
    # By identity: a half-turn that is run again may be equal to one that was struck before.
    ids = set(map(id, undone))
    return tuple(
        replace(one, struck_by=taking_back) if id(one.what) in ids and not one.struck_by else one
        for one in history
    )
