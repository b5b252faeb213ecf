"""What players and the master can ask of a war."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal

from server.rules.calendar import Instant
from server.rules.limits import Id, Text
from server.rules.war.terms import Party


@dataclass(frozen=True)
class Declare:
    front: Id
    starts_ms: Instant
    type: Literal["declare"] = "declare"


@dataclass(frozen=True)
class Withdraw:
    """A side takes back its own declaration, before the battle opens."""

    battle: int
    type: Literal["withdraw"] = "withdraw"


@dataclass(frozen=True)
class _Ruling:
    _: KW_ONLY
    reason: Text = ""
    only_for: Party | None = None
    """The side that alone may read of it in the log."""


@dataclass(frozen=True)
class DeclareFor(_Ruling):
    """With a reason it overrides B1 and B2. With no time the battle opens at once."""

    party: Party
    front: Id
    starts_ms: Instant | None = None
    type: Literal["declare_for"] = "declare_for"


@dataclass(frozen=True)
class Reschedule(_Ruling):
    """With a reason it overrides B1 and B2. With no time the battle opens at once."""

    battle: int
    starts_ms: Instant | None = None
    type: Literal["reschedule"] = "reschedule"


@dataclass(frozen=True)
class Cancel(_Ruling):
    """For a battle that has not opened. One that has is ended in the battle itself."""

    battle: int
    type: Literal["cancel"] = "cancel"


@dataclass(frozen=True)
class HandOver(_Ruling):
    front: Id
    owner: Party
    type: Literal["hand_over"] = "hand_over"


@dataclass(frozen=True)
class Release(_Ruling):
    """Strikes a killed or captured commander off the list."""

    battle: int
    seat: Id
    type: Literal["release"] = "release"


Ruling = DeclareFor | Reschedule | Cancel | HandOver | Release
Command = Declare | Withdraw | Ruling
