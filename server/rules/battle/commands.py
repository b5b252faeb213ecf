"""What players and the master can ask of a battle."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from server.rules.battle.orders import Order
from server.rules.battle.rulebook import Men, Round
from server.rules.battle.terms import Bonus, Fate, Kind, Side
from server.rules.cells import Cell
from server.rules.limits import Id, Length, Text

Army = Annotated[tuple[Kind, ...], Length(0, 20)]


@dataclass(frozen=True)
class Muster:
    """A seat's choice of army, by slot, and of its own commander's bonus."""

    army: Army | None = None
    bonus: Bonus = Bonus.ATTACK
    type: Literal["muster"] = "muster"


@dataclass(frozen=True)
class Deploy:
    places: Annotated[Mapping[Id, Cell], Length(0, 20)]
    done: bool = False
    type: Literal["deploy"] = "deploy"


@dataclass(frozen=True)
class Orders:
    round: Round
    orders: Annotated[tuple[Order, ...], Length(0, 20)]
    done: bool = False
    type: Literal["orders"] = "orders"


# S1: army choice and deployment are plans too.
Plan = Muster | Deploy | Orders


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
    type: Literal["take_back"] = "take_back"


@dataclass(frozen=True)
class JudgeHidden:
    """A veto, or a change of mind, after the order's half-turn takes the battle back to it."""

    half_turn: int
    order: Order
    vetoed: bool
    answer: Text = ""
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
    """The coin decides whatever is left out."""

    half_turn: int
    piece: Id
    loser: Id | None = None
    fate: Fate | None = None
    type: Literal["settle_duel"] = "settle_duel"


@dataclass(frozen=True)
class Amend:
    """Changes a piece's cell or men, or places the commander of a seat that joined late."""

    piece: Id
    at: Cell
    men: Men | None = None
    reason: Text = ""
    type: Literal["amend"] = "amend"


@dataclass(frozen=True)
class JudgeOffer:
    """Admitting a plan whose half-turn has closed takes the battle back to it."""

    offer: Id
    admitted: bool
    type: Literal["judge_offer"] = "judge_offer"


Ruling = (
    JudgeArmy
    | Close
    | Pause
    | Resume
    | TakeBack
    | JudgeHidden
    | Answer
    | SettleDuel
    | Amend
    | JudgeOffer
)
Command = Plan | EnterPlan | Ruling
