"""The orders of an impulse. These shapes are a stored format."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Literal

from server.rules.limits import Between, Id
from server.rules.realm.charter import MAX_MONEY, MAX_UNITS
from server.rules.realm.terms import Category


@dataclass(frozen=True)
class _ToNoble:
    noble: Id
    _: KW_ONLY
    at: Id | None = None
    """Where he is meant to be, so that after a failed march he does not build elsewhere."""


@dataclass(frozen=True)
class March(_ToNoble):
    to: Id
    do: Literal["march"] = "march"


@dataclass(frozen=True)
class Build(_ToNoble):
    what: Literal["fortress", "city"]
    category: Category | None = None
    do: Literal["build"] = "build"


@dataclass(frozen=True)
class Repair(_ToNoble):
    do: Literal["repair"] = "repair"


@dataclass(frozen=True)
class Siege(_ToNoble):
    do: Literal["siege"] = "siege"


@dataclass(frozen=True)
class Attack(_ToNoble):
    against: Id | None = None
    do: Literal["attack"] = "attack"


@dataclass(frozen=True)
class Load(_ToNoble):
    amount: Annotated[int, Between(-MAX_MONEY, MAX_MONEY)]
    """Less than zero goes back to the treasury."""
    do: Literal["load"] = "load"


@dataclass(frozen=True)
class Take(_ToNoble):
    units: Annotated[int, Between(-MAX_UNITS, MAX_UNITS)]
    """Less than zero are left in the garrison."""
    do: Literal["take"] = "take"


@dataclass(frozen=True)
class Recruit:
    district: Id
    do: Literal["recruit"] = "recruit"


@dataclass(frozen=True)
class Sortie:
    district: Id
    do: Literal["sortie"] = "sortie"


@dataclass(frozen=True)
class EndImpulse:
    do: Literal["end"] = "end"


NobleOrder = March | Build | Repair | Siege | Attack | Load | Take
Order = NobleOrder | Recruit | Sortie
AnyOrder = Order | EndImpulse
