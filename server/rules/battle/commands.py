"""What players and the master can ask of a battle."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, get_args

from server.rules.battle.flier import Facing, Uses
from server.rules.battle.orders import Order
from server.rules.battle.roster import RegimentNames
from server.rules.battle.rulebook import MAX_ROUNDS, Men, Round, Seconds
from server.rules.battle.terms import Bonus, Fate, Kind, Side, Terrain
from server.rules.cells import Cell
from server.rules.faults import missing
from server.rules.limits import Between, Id, Length, Text

Army = Annotated[tuple[Kind, ...], Length(0, 20)]
RegimentSpell = Literal["silence", "blindness", "protection", "root"]
FlierField = Literal["side", "at", "facing", "uses"]
HalfTurns = Annotated[int, Between(0, 2 * MAX_ROUNDS)]


@dataclass(frozen=True)
class Muster:
    """A seat's choice of army, by slot, and of its own commander's bonus."""

    army: Army | None = None
    bonus: Bonus = Bonus.ATTACK
    type: Literal["muster"] = "muster"
    names: RegimentNames | None = None
    """By slot, and empty for none. They go with `army`. Left out, the roster's stand."""


@dataclass(frozen=True)
class Deploy:
    places: Annotated[Mapping[Id, Cell], Length(0, 20)]
    done: bool = False
    type: Literal["deploy"] = "deploy"

    @property
    def is_empty(self) -> bool:
        return not self.places


@dataclass(frozen=True)
class Orders:
    round: Round
    orders: Annotated[tuple[Order, ...], Length(0, 20)]
    done: bool = False
    type: Literal["orders"] = "orders"

    @property
    def is_empty(self) -> bool:
        return not self.orders


# S1: army choice and deployment are plans too.
Plan = Muster | Deploy | Orders


@dataclass(frozen=True)
class Surrender:
    """A seat gives the battle up for its side (B32)."""

    type: Literal["surrender"] = "surrender"


@dataclass(frozen=True)
class EnterPlan:
    """The master writes a seat's plan."""

    seat: Id
    plan: Plan
    type: Literal["enter_plan"] = "enter_plan"


@dataclass(frozen=True)
class JudgeArmy:
    """Names the army, so that one changed in the meantime is not approved unseen."""

    side: Side
    army: Army
    approved: bool
    answer: Text = ""
    overrule: bool = False
    """Needed to reverse an earlier verdict, which another device may have given."""
    type: Literal["judge_army"] = "judge_army"


@dataclass(frozen=True)
class Close:
    """Ends the present stage: the muster, the deployment or a half-turn."""

    type: Literal["close"] = "close"


@dataclass(frozen=True)
class Pause:
    type: Literal["pause"] = "pause"


@dataclass(frozen=True)
class Resume:
    type: Literal["resume"] = "resume"


@dataclass(frozen=True)
class TakeBack:
    to: int | None = None
    """The half-turn to open again, if not the last that closed."""
    reason: Text = ""
    type: Literal["take_back"] = "take_back"


@dataclass(frozen=True)
class JudgeHidden:
    """A veto, or a change of mind, after the order's half-turn takes the battle back to it."""

    half_turn: int
    order: Order
    vetoed: bool
    answer: Text = ""
    overrule: bool = False
    type: Literal["judge_hidden"] = "judge_hidden"


@dataclass(frozen=True)
class Answer:
    """Answers a request, or calls a duel off."""

    half_turn: int
    piece: Id
    answer: Text = ""
    type: Literal["answer"] = "answer"


@dataclass(frozen=True)
class SettleDuel:
    """The game's coin decides whatever is left out. `…_tossed` says that a real coin decided."""

    half_turn: int
    piece: Id
    loser: Id | None = None
    fate: Fate | None = None
    loser_tossed: bool = False
    fate_tossed: bool = False
    type: Literal["settle_duel"] = "settle_duel"


@dataclass(frozen=True)
class GoOn:
    """What a half-turn waits for (S2). With no `piece` it is the master's word.

    A commander takes the `fate` that a real coin gave, and a regiment the `faces` of real dice.
    The game's own decide if that is left out.
    """

    piece: Id | None = None
    fate: Fate | None = None
    faces: Annotated[tuple[Men, ...], Length(6, 6)] | None = None
    """How many dice showed 1, how many 2, and so on."""
    type: Literal["go_on"] = "go_on"


@dataclass(frozen=True)
class Decree:
    """A direct change to the battle by the master (B33)."""

    reason: Text = field(default="", kw_only=True)
    only_for: Side | None = field(default=None, kw_only=True)
    """The one side that is told. None makes it public."""


@dataclass(frozen=True)
class PieceWas:
    """A piece as the author of an edit saw it (S6). Only the fields that he sets are compared."""

    at: Cell | None = None
    men: Men = 0
    spells: Mapping[RegimentSpell, HalfTurns] = field(default_factory=dict)
    """The half-turns that each had left."""
    fate: Fate | None = None


@dataclass(frozen=True)
class FlierWas:
    """The flier as the author of an edit saw it (S6). Empty if he saw none."""

    side: Side | None = None
    at: Cell | None = None
    facing: Facing | None = None
    uses: Uses | None = None


@dataclass(frozen=True)
class Amend(Decree):
    """Sets the given fields of a piece. `at` puts a piece that is off the map back on it."""

    piece: Id
    at: Cell | None = None
    men: Men | None = None
    spells: Mapping[RegimentSpell, HalfTurns] = field(default_factory=dict)
    """How long each is to last, counting this half-turn. 0 lifts it."""
    type: Literal["amend"] = "amend"
    was: PieceWas | None = None


@dataclass(frozen=True)
class SetFate(Decree):
    """Kills or captures a commander, or changes which of the two happened to him."""

    piece: Id
    fate: Fate | None = None
    """None leaves it to the game's coin."""
    tossed: bool = False
    type: Literal["set_fate"] = "set_fate"
    was: PieceWas | None = None


@dataclass(frozen=True)
class SetTerrain(Decree):
    cell: Cell
    terrain: Terrain
    type: Literal["set_terrain"] = "set_terrain"
    was: Terrain | None = None


@dataclass(frozen=True)
class SetFlier(Decree):
    """Brings the flier in or changes it. With no cell, sends it away."""

    side: Side | None = None
    at: Cell | None = None
    facing: Facing = "n"
    uses: Uses | None = None
    """None keeps what it has left, and gives a new one the battle's setting."""
    type: Literal["set_flier"] = "set_flier"
    only: Annotated[tuple[FlierField, ...], Length(1, 4)] | None = None
    """The fields to set. The others stay as they are."""
    was: FlierWas | None = None

    def __post_init__(self) -> None:
        if self.side is None and "side" in self.changes:
            raise missing("side")

    @property
    def changes(self) -> dict[str, Any]:
        """The fields that it sets, with their new values."""
        names = self.only or get_args(FlierField)
        return {
            name: getattr(self, name) for name in names if name != "uses" or self.uses is not None
        }


@dataclass(frozen=True)
class SetClock(Decree):
    seconds: Seconds
    type: Literal["set_clock"] = "set_clock"


@dataclass(frozen=True)
class End(Decree):
    """Ends the battle at any stage or, with `overrule`, changes its result (B32)."""

    by: Literal["surrender", "no_show", "cancelled", "ruling"]
    winner: Side | None = None
    overrule: bool = False
    type: Literal["end"] = "end"

    def __post_init__(self) -> None:
        if self.by != "ruling" and (self.winner is None) != (self.by == "cancelled"):
            raise ValueError("a surrender or a no-show has a winner, and a cancelled battle none")


@dataclass(frozen=True)
class Reopen(Decree):
    """Withdraws the result."""

    type: Literal["reopen"] = "reopen"


@dataclass(frozen=True)
class JudgeOffer:
    """Admitting a plan whose half-turn has closed takes the battle back to it."""

    offer: Id
    admitted: bool
    type: Literal["judge_offer"] = "judge_offer"


@dataclass(frozen=True)
class SeatComputer:
    """Hands a side to the computer, or takes it back."""

    side: Side
    playing: bool
    type: Literal["seat_computer"] = "seat_computer"


Ruling = (
    JudgeArmy
    | Close
    | Pause
    | Resume
    | TakeBack
    | JudgeHidden
    | Answer
    | SettleDuel
    | GoOn
    | JudgeOffer
    | Amend
    | SetFate
    | SetTerrain
    | SetFlier
    | SetClock
    | End
    | Reopen
    | SeatComputer
)
Command = Plan | Surrender | EnterPlan | Ruling
