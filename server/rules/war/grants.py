"""What the master can give a side, or take from it (W2). A stored format."""

from dataclasses import dataclass
from typing import Annotated, Literal

from server.rules.battle.roster import (
    FEWEST_REGIMENTS,
    MOST_BOOST_PERCENT,
    MOST_MEN,
    MOST_REGIMENTS,
    Slot,
)
from server.rules.battle.terms import Bonus, Kind
from server.rules.faults import FaultError
from server.rules.limits import Between

_SPAN = MOST_REGIMENTS - FEWEST_REGIMENTS


@dataclass(frozen=True)
class RegimentsGrant:
    count: Annotated[int, Between(-_SPAN, _SPAN)]
    """So many more, or fewer. The last slots come and go."""
    of: Literal["regiments"] = "regiments"


@dataclass(frozen=True)
class MenGrant:
    slot: Slot
    count: Annotated[int, Between(-MOST_MEN, MOST_MEN)]
    """So many more, or fewer."""
    of: Literal["men"] = "men"


@dataclass(frozen=True)
class KindGrant:
    """A side begins with every kind."""

    kind: Kind
    granted: bool
    of: Literal["kind"] = "kind"

    def __post_init__(self) -> None:
        if self.kind is Kind.COMMANDER:
            raise FaultError("kind", "A commander is not a kind of regiment", "other")


@dataclass(frozen=True)
class BonusGrant:
    bonus: Bonus
    percent: Annotated[int, Between(-MOST_BOOST_PERCENT, MOST_BOOST_PERCENT)]
    """So much more, or less, for all the side's regiments. The sum is from 0 to 100."""
    of: Literal["bonus"] = "bonus"


@dataclass(frozen=True)
class DragonGrant:
    granted: bool
    of: Literal["dragon"] = "dragon"


Grant = RegimentsGrant | MenGrant | KindGrant | BonusGrant | DragonGrant
