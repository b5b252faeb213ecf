"""What players and the master can ask of a war."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Literal

from server.rules.calendar import Instant
from server.rules.limits import Id, Length, Text
from server.rules.war.changes import Changes
from server.rules.war.grants import Grant
from server.rules.war.reports import Peek
from server.rules.war.terms import FRONTS_IN_A_WAR, Lasting, Party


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


@dataclass(frozen=True)
class ChangeRoster:
    """For battles that have not opened. Only that side and the master learn of it."""

    party: Party
    grant: Grant
    lasts: Lasting
    reason: Text = ""
    type: Literal["change_roster"] = "change_roster"


@dataclass(frozen=True)
class ChangeWar:
    """For battles that have not opened. Everyone reads of it."""

    to: Changes
    was: Changes | None = None
    """The same fields as the master saw them (S6), with an empty text for no name."""
    reason: Text = ""
    type: Literal["change_war"] = "change_war"


@dataclass(frozen=True)
class Unseal:
    """Opens one battle's secrets to everyone, as soon as it is over. It cannot be undone."""

    battle: int
    reason: Text = ""
    type: Literal["unseal"] = "unseal"


@dataclass(frozen=True)
class EndWar:
    """Unseals every battle, and calls off those that are declared. None may be in progress."""

    winner: Party | None = None
    """None for a draw."""
    reason: Text = ""
    owners: Annotated[Mapping[Id, Party], Length(0, FRONTS_IN_A_WAR)] | None = None
    """The fronts as the master counted them (S6). It is refused if one has another owner."""
    type: Literal["end_war"] = "end_war"


@dataclass(frozen=True)
class ResumeWar:
    """Takes the war's end back."""

    reason: Text = ""
    type: Literal["resume_war"] = "resume_war"


@dataclass(frozen=True)
class SendDispatch:
    """From a seat to the master, or from the master."""

    text: Text
    to: Party | None = None
    """With none the master writes to both sides. A seat's is ignored."""
    type: Literal["send_dispatch"] = "send_dispatch"


@dataclass(frozen=True)
class SellPeek:
    """Sends a side a dispatch that holds one of its enemy's secrets, as it is at that moment."""

    to: Party
    peek: Peek
    text: Text = ""
    type: Literal["sell_peek"] = "sell_peek"


@dataclass(frozen=True)
class Sighting:
    """A declaration as a phone has it."""

    battle: int
    revision: int


@dataclass(frozen=True)
class Acknowledge:
    """A device says what it has got. What is unknown, outdated or said before is ignored."""

    declarations: Annotated[tuple[Sighting, ...], Length(0, 100)] = ()
    """From a seat. A battle that is moved or called off is to be acknowledged again."""
    dispatches: Annotated[tuple[Id, ...], Length(0, 100)] = ()
    """Their ids: a seat's from the master, and the master's from the seats."""
    type: Literal["acknowledge"] = "acknowledge"


@dataclass(frozen=True)
class WriteMemo:
    """A note that only masters read. Its id is this command's."""

    text: Text
    replaces: Id | None = None
    """The id of a note to rewrite, which then gets a new id. An empty `text` deletes it."""
    type: Literal["write_memo"] = "write_memo"


Ruling = DeclareFor | Reschedule | Cancel | HandOver | Release
Decree = ChangeRoster | ChangeWar | Unseal | EndWar | ResumeWar
Post = SendDispatch | SellPeek | Acknowledge | WriteMemo
Command = Declare | Withdraw | Ruling | Decree | Post
