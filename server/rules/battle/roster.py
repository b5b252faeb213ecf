"""What a side may bring to a battle (W2–W4, W6). With none given, it brings B4's army."""

from dataclasses import dataclass, field
from typing import Annotated

from server.rules.battle.terms import Bonus, Kind
from server.rules.limits import Between, Length

USUAL_REGIMENTS = 5
FEWEST_REGIMENTS = 2
MOST_REGIMENTS = 8
# The dragon rolls a die for each man.
MOST_MEN = 9999
MOST_BOOST_PERCENT = 100

Slot = Annotated[int, Between(1, MOST_REGIMENTS)]
RegimentName = Annotated[str, Length(0, 30)]
RegimentNames = Annotated[tuple[RegimentName, ...], Length(0, MOST_REGIMENTS)]
_Percent = Annotated[int, Between(0, MOST_BOOST_PERCENT)]


@dataclass(frozen=True)
class Boost:
    """Percents that are added to a regiment's force and guard, with any commander's bonus."""

    attack: _Percent = 0
    defence: _Percent = 0

    def percent(self, bonus: Bonus) -> int:
        return self.attack if bonus is Bonus.ATTACK else self.defence


@dataclass(frozen=True)
class Ranks:
    """The regiment in one slot, whatever its kind.

    It musters `(the kind's men + extra_men) * percent // 100` men, and at least 1.
    """

    extra_men: Annotated[int, Between(-MOST_MEN, MOST_MEN)] = 0
    percent: Annotated[int, Between(0, 100)] = 100
    """Below 100 while it has losses that carried over."""
    name: RegimentName = ""
    """What its side last called it. A muster with no `names` keeps it."""

    def men(self, usual: int) -> int:
        return max(1, min(MOST_MEN, usual + self.extra_men) * self.percent // 100)


@dataclass(frozen=True)
class Roster:
    regiments: Annotated[tuple[Ranks, ...], Length(FEWEST_REGIMENTS, MOST_REGIMENTS)] = field(
        default=(Ranks(),) * USUAL_REGIMENTS
    )
    """By slot. The army has exactly this many."""
    barred: tuple[Kind, ...] = ()
    """The kinds that it may not choose."""
    boost: Boost | None = None
    dragon: bool = False
    """The flier takes the field with this side, over its first regiment."""
    absent: tuple[str, ...] = ()
    """The seats whose commanders sit out. Their players still give orders to regiments."""


USUAL_ROSTER = Roster()
