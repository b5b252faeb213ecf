"""What a battle's log stores. These shapes are a stored format: add to them, never change them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from server.rules.battle.commands import Army, GoOn, Muster, Plan
from server.rules.battle.effects import Deed, Effect
from server.rules.battle.flier import Flier
from server.rules.battle.maps import Map
from server.rules.battle.naming import Naming
from server.rules.battle.orders import Order
from server.rules.battle.position import Hold, Piece, Result
from server.rules.battle.roster import USUAL_ROSTER, Roster
from server.rules.battle.rulebook import Rulebook
from server.rules.battle.terms import Decider, Kind, Level, Reveal, Side
from server.rules.cells import Cell
from server.rules.events import ClockSet, SeatTaken
from server.rules.face import Announcement
from server.rules.limits import Length


@dataclass(frozen=True)
class Placed:
    id: str
    side: Side
    kind: Kind
    at: Cell
    men: int


@dataclass(frozen=True)
class Puzzle:
    """A position that takes the place of the muster and the deployment."""

    name: str
    regiments: tuple[Placed, ...]


@dataclass(frozen=True)
class Opened:
    """The first event: the map, seats and rules, which are fixed from then on."""

    name: str
    map: Map
    rulebook: Rulebook
    seats: Mapping[Side, tuple[str, ...]]
    """The war's seats on each side, the senior first."""
    names: Mapping[Side, str] = field(default_factory=dict)
    """What the war calls each side. A quick battle has no names."""
    practice_for: Side | None = None
    """The person's side in a practice battle: against the computer, with no master and no clock."""
    type: Literal["opened"] = "opened"
    rosters: Annotated[Mapping[Side, Roster], Length(0, 2)] | None = None
    """A war's battle has them. A view has only those of its `camps`. None means B4's army."""
    naming: Naming | None = None
    """A war's battle has it. Its place is `name`."""
    reveal: Reveal | None = None
    """The war's, when the battle opened. The war says whether it is still sealed."""

    def roster(self, side: Side) -> Roster:
        return (self.rosters or {}).get(side, USUAL_ROSTER)

    level: Level | None = None
    """The computer's, in a practice battle. With none it plays its best."""
    puzzle: Puzzle | None = None


@dataclass(frozen=True)
class Planned:
    seat: str
    half_turn: int
    plan: Plan
    device: str
    seq: int
    by_master: bool = False
    returned: bool = False
    """It was written for a board that has been taken back, and its author must confirm it (S5)."""
    type: Literal["planned"] = "planned"
    carried: bool = False
    """A courier brought it."""

    @property
    def binds(self) -> bool:
        """S6: the master's plan stands until he empties it. An army stays open to change."""
        plan = self.plan
        return self.by_master and not isinstance(plan, Muster) and (plan.done or not plan.is_empty)


@dataclass(frozen=True)
class Offered:
    """A plan that was not taken, kept for the master (S3, S5)."""

    id: str
    cause: Literal["late", "replaced"]
    planned: Planned
    type: Literal["offered"] = "offered"


@dataclass(frozen=True)
class OfferJudged:
    id: str
    type: Literal["offer_judged"] = "offer_judged"
    admitted: bool = False


@dataclass(frozen=True)
class SeatVacated:
    """The master has locked the seat's phone out, to give the seat to another (S3)."""

    seat: str
    dropped: tuple[int, ...]
    """The half-turns whose plans went with the phone."""
    type: Literal["seat_vacated"] = "seat_vacated"


@dataclass(frozen=True)
class ArmyJudged:
    side: Side
    army: Army
    approved: bool
    answer: str = ""
    type: Literal["army_judged"] = "army_judged"


@dataclass(frozen=True)
class MusterClosed:
    at_ms: int
    type: Literal["muster_closed"] = "muster_closed"


@dataclass(frozen=True)
class Deployed:
    pieces: tuple[Piece, ...]
    holds: Mapping[Side, Hold]
    type: Literal["deployed"] = "deployed"
    flier: Flier | None = None
    """The one that a roster brought."""


@dataclass(frozen=True)
class HalfTurnClosed:
    half_turn: int
    deeds: tuple[Deed, ...]
    holds: Mapping[Side, Hold]
    result: Result | None
    type: Literal["half_turn_closed"] = "half_turn_closed"


@dataclass(frozen=True)
class Wanted:
    """What a half-turn needs from the master before it can run."""

    what: Literal["word", "coin", "dice"]
    piece: str | None = None
    """The commander who falls, or the regiment that the flier reaches."""
    dice: int | None = None


@dataclass(frozen=True)
class Awaited:
    """The half-turn's plans are final, and it waits for the master (S2)."""

    wanted: Wanted
    type: Literal["awaited"] = "awaited"


@dataclass(frozen=True)
class Supplied:
    answer: GoOn
    type: Literal["supplied"] = "supplied"


@dataclass(frozen=True)
class TakenBack:
    half_turn: int
    """The half-turn that is open again."""
    reason: str = ""
    type: Literal["taken_back"] = "taken_back"


@dataclass(frozen=True)
class HiddenJudged:
    half_turn: int
    order: Order
    vetoed: bool
    answer: str
    type: Literal["hidden_judged"] = "hidden_judged"


@dataclass(frozen=True)
class Answered:
    half_turn: int
    piece: str
    answer: str
    type: Literal["answered"] = "answered"


@dataclass(frozen=True)
class DuelSettled:
    half_turn: int
    piece: str
    effects: tuple[Effect, ...]
    by: Decider = "coin"
    """What chose the loser."""
    type: Literal["duel_settled"] = "duel_settled"


@dataclass(frozen=True)
class Amended:
    only_for: Side | None
    reason: str
    side: Side | None
    """Whose piece it was."""
    effects: tuple[Effect, ...]
    result: Result | None
    type: Literal["amended"] = "amended"


@dataclass(frozen=True)
class TimeGiven:
    only_for: Side | None
    reason: str
    half_turn: int
    left_ms: int
    type: Literal["time_given"] = "time_given"


@dataclass(frozen=True)
class ResultSet:
    """By a surrender, or by the master's ruling."""

    only_for: Side | None
    reason: str
    result: Result | None
    """None withdraws it."""
    type: Literal["result_set"] = "result_set"


@dataclass(frozen=True)
class ComputerSeated:
    """The computer takes a side, or leaves it."""

    side: Side
    playing: bool
    by: Literal["master", "player"] = "master"
    type: Literal["computer_seated"] = "computer_seated"


Decreed = Amended | TimeGiven | ResultSet
Logged = (
    HalfTurnClosed | TakenBack | HiddenJudged | Answered | DuelSettled | Decreed | ComputerSeated
)
Event = (
    Opened
    | SeatTaken
    | SeatVacated
    | Planned
    | Offered
    | OfferJudged
    | ArmyJudged
    | MusterClosed
    | Deployed
    | Awaited
    | Supplied
    | ClockSet
    | Logged
)


def announces(event: Event) -> tuple[Announcement, ...]:
    match event:
        case (
            Opened() | SeatTaken() | SeatVacated() | Planned() | Offered() | ClockSet() | Awaited()
        ):
            return ()
        case MusterClosed() | Deployed() | HalfTurnClosed(result=None):
            return ("turn",)
        case HalfTurnClosed():
            return ("turn", "result")
        case ResultSet(result=Result()) | Amended(result=Result()):
            return ("result",)
        case DuelSettled():
            return ("dice",)
    return ("ruling",)
