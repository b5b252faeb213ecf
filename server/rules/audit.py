"""Plays a game's events through the rules and the dice again, to see that they hold (S12)."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from server.rules.dice import Dice
from server.rules.face import Event, State


@dataclass
class FaultError(Exception):
    """The first event that does not hold. With nothing `expected`, it cannot happen at all."""

    index: int
    when: Any
    """In the system's own measure, such as a half-turn or an impulse."""
    recorded: object = None
    expected: object = None


@dataclass(frozen=True)
class Trusted:
    """Something that neither the rules nor the seed decided, and so cannot be checked."""

    index: int
    when: Any
    what: Any
    details: Mapping[str, Any] = field(default_factory=dict)


@dataclass
class Audit(Generic[State]):
    state: State
    """As the events so far have left it."""
    steps: int = 0
    """How many half-turns, orders or the like were run again."""
    rolls: int = 0
    trusted: list[Trusted] = field(default_factory=list)


def audit(
    events: Sequence[Event],
    dice: Dice,
    begin: Callable[[Event], State],
    check: Callable[[Audit[State], int, Event, Dice], State],
    when: Callable[[State], object],
) -> Audit[State]:
    """Steps that were later taken back are checked too. Raises `FaultError`.

    `check` adds one event to the audit's counts and returns the state after it, or raises.
    """
    opening, *rest = events
    found = Audit(begin(opening))
    for index, event in enumerate(rest, start=1):
        try:
            found.state = check(found, index, event, dice)
        except (AssertionError, LookupError, TypeError, ValueError):
            # The rules trust their own log, so a forged one can break them in any of these ways.
            raise FaultError(index, when(found.state)) from None
    return found
