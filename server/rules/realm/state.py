"""The whole state of a realm, secrets included."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from server.rules.clock import Clock, Paused
from server.rules.face import Moment, Refusal
from server.rules.realm.events import (
    AmbushAnswered,
    AmbushAsked,
    Dispatch,
    Event,
    Given,
    Logged,
    Noted,
    Opened,
    Returned,
    Scheduled,
)
from server.rules.realm.land import Land, land_of

Decision = list[Event] | Refusal[Event]
StandingOrders = frozenset[tuple[str | None, str]]
"""Each is a faction and a district (R14)."""


@dataclass(frozen=True)
class Step:
    """An entry of the log, and the land that taking it back restores."""

    event: Logged
    before: Land
    line: int = 0
    """Its place in the history."""


@dataclass(frozen=True)
class Cut:
    """The taking back that took a line out of the log."""

    at_ms: int
    reason: str | None


@dataclass(frozen=True)
class Line:
    """A line of the history, which only grows."""

    event: Logged | Noted
    at_ms: int
    cut: Cut | None = None
    by: str | None = None
    """The second master who ruled it."""


@dataclass(frozen=True)
class FieldBattle:
    """R18. It counts only while the land holds its lock."""

    declared: Scheduled
    is_open: bool = False
    dispatch: Dispatch | None = None
    was: "FieldBattle | None" = None
    """Before it was given another time, for taking that back."""


@dataclass(frozen=True)
class Entering:
    """R14: a march into a fortress's district, from the question to its owner until it runs."""

    asked: AmbushAsked
    answer: AmbushAnswered | None = None

    @property
    def is_open(self) -> bool:
        return not (self.answer and self.answer.final)


@dataclass(frozen=True)
class Realm:
    setup: Opened
    land: Land
    clock: Clock
    ambushes: StandingOrders
    """Each faction's own standing orders, which a taking back leaves alone."""
    phones: frozenset[str] = frozenset()
    held: tuple[Given, ...] = ()
    drafts: tuple[Returned, ...] = ()
    real_dice: bool = False
    awaiting_dice: Given | None = None
    battles: Mapping[int, FieldBattle] = field(default_factory=dict)
    log: tuple[Step, ...] = ()
    moment: Moment = field(default_factory=lambda: Moment(0, 0))
    """Counts only what all can see and the master did not do, so that it tells no secret, and the
    rulings that he queues do not outdate each other."""
    history: tuple[Line, ...] = ()
    now_ms: int = 0
    """When the latest events happened."""
    masters_ambushes: StandingOrders = frozenset()
    """The standing orders as the charter and the master alone have set them (R14)."""
    signer: str | None = field(default=None, compare=False)
    """The second master who ruled the latest events."""
    asking: StandingOrders = frozenset()
    """The standing orders to ask the owner first (R14)."""
    masters_asking: StandingOrders = frozenset()
    entering: Entering | None = None
    questions: int = 0
    """How many marches have waited at a fortress."""

    @property
    def begun(self) -> Given | None:
        """The order that waits for dice or for a fortress's owner, and cannot be withdrawn."""
        return self.entering.asked.given if self.entering else self.awaiting_dice

    def place_of(self, round_: int, faction: str) -> tuple[int, int]:
        """Sorts impulses by when they come."""
        return round_, list(self.land.factions).index(faction)

    @property
    def place(self) -> tuple[int, int]:
        impulse = self.land.impulse
        return self.place_of(impulse.round, impulse.faction) if impulse else (0, 0)


def begin(opened: Opened) -> Realm:
    land = land_of(opened.charter)
    ambushes = frozenset((land.districts[one].owner, one) for one in opened.charter.ambushes)
    return Realm(opened, land, Paused(0, "master"), ambushes, masters_ambushes=ambushes)
