"""`server.rules.audit` for a realm, under the names that release 0.1 made public."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from server.rules import audit as common
from server.rules.dice import Dice
from server.rules.realm.checking import check
from server.rules.realm.events import Event
from server.rules.realm.land import Impulse
from server.rules.realm.state import Realm


@dataclass
class FaultError(Exception):
    index: int
    impulse: Impulse | None
    recorded: object = None
    expected: object = None


@dataclass(frozen=True)
class Trusted:
    index: int
    impulse: Impulse | None
    what: str
    battle: int | None = None


@dataclass
class Audit:
    realm: Realm
    orders: int = 0
    rolls: int = 0
    trusted: list[Trusted] = field(default_factory=list)


def audit(events: Sequence[Event], dice: Dice) -> Audit:
    try:
        found = check(events, dice)
    except common.FaultError as fault:
        raise FaultError(fault.index, fault.when, fault.recorded, fault.expected) from None
    trusted = [Trusted(one.index, one.when, one.what, **one.details) for one in found.trusted]
    return Audit(found.state, found.steps, found.rolls, trusted)
