"""`server.rules.audit` for a battle, under the names that release 0.1 made public."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from server.rules import audit as common
from server.rules.battle.checking import check
from server.rules.battle.events import Event
from server.rules.battle.state import Battle
from server.rules.dice import Dice


@dataclass
class FaultError(Exception):
    index: int
    half_turn: int
    recorded: object = None
    expected: object = None


@dataclass(frozen=True)
class Trusted:
    index: int
    half_turn: int
    what: Literal["ruling", "take_back", "duel", "fate", "dice"]
    by: str = "master"
    piece: str = ""


@dataclass
class Audit:
    battle: Battle
    half_turns: int = 0
    rolls: int = 0
    trusted: list[Trusted] = field(default_factory=list)


def audit(events: Sequence[Event], dice: Dice, begin: Callable[[Event], Battle]) -> Audit:
    try:
        found = check(events, dice, begin)
    except common.FaultError as fault:
        raise FaultError(fault.index, fault.when, fault.recorded, fault.expected) from None
    trusted = [Trusted(one.index, one.when, one.what, **one.details) for one in found.trusted]
    return Audit(found.state, found.steps, found.rolls, trusted)
