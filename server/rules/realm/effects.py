"""What happens on the map, as outcomes that need no rule to apply. A stored format."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from server.rules.realm.charter import District, Noble, Settings
from server.rules.realm.land import Force, Impulse, Lock, Result
from server.rules.realm.terms import Category, Fight, Site


@dataclass(frozen=True)
class Began:
    impulse: Impulse
    income: int
    type: Literal["began"] = "began"


@dataclass(frozen=True)
class Paid:
    faction: str
    amount: int
    purse: str | None = None
    """The noble who paid, or None for the treasury."""
    type: Literal["paid"] = "paid"


@dataclass(frozen=True)
class Loaded:
    faction: str
    noble: str
    amount: int
    type: Literal["loaded"] = "loaded"


@dataclass(frozen=True)
class Took:
    noble: str
    district: str
    units: int
    type: Literal["took"] = "took"


@dataclass(frozen=True)
class Recruited:
    district: str
    type: Literal["recruited"] = "recruited"


@dataclass(frozen=True)
class Marched:
    noble: str
    start: str
    to: str
    type: Literal["marched"] = "marched"


@dataclass(frozen=True)
class Changed:
    """A site was built on, repaired or taken."""

    how: Literal["built", "repaired", "fell"]
    district: str
    site: Site
    owner: str
    category: Category
    type: Literal["changed"] = "changed"


@dataclass(frozen=True)
class SiegeLaid:
    district: str
    faction: str
    type: Literal["siege_laid"] = "siege_laid"


@dataclass(frozen=True)
class SiegeEnded:
    district: str
    faction: str
    type: Literal["siege_ended"] = "siege_ended"


@dataclass(frozen=True)
class Throw:
    faction: str
    units: int
    divisor: int
    dice: tuple[int, ...]
    hits: int


@dataclass(frozen=True)
class Fought:
    district: str
    fight: Fight
    throws: tuple[Throw, ...]
    """The side that started it comes first."""
    hit_on: int
    type: Literal["fought"] = "fought"


@dataclass(frozen=True)
class Lost:
    district: str
    force: Force
    type: Literal["lost"] = "lost"


@dataclass(frozen=True)
class Captured:
    noble: str
    by: str
    type: Literal["captured"] = "captured"


@dataclass(frozen=True)
class Plundered:
    """A captured noble's purse goes to the victor's treasury."""

    faction: str
    noble: str
    by: str
    amount: int
    type: Literal["plundered"] = "plundered"


@dataclass(frozen=True)
class Locked:
    battle: int
    lock: Lock | None
    """None sets the forces free."""
    type: Literal["locked"] = "locked"


@dataclass(frozen=True)
class MoneySet:
    faction: str
    purse: str | None
    was: int
    amount: int
    type: Literal["money_set"] = "money_set"


@dataclass(frozen=True)
class DistrictSet:
    was: District | None
    district: District
    type: Literal["district_set"] = "district_set"


@dataclass(frozen=True)
class NobleSet:
    was: Noble | None
    noble: Noble
    type: Literal["noble_set"] = "noble_set"


@dataclass(frozen=True)
class SettingsSet:
    was: Settings
    settings: Settings
    type: Literal["settings_set"] = "settings_set"


@dataclass(frozen=True)
class Ended:
    result: Result
    type: Literal["ended"] = "ended"


Effect = (
    Began
    | Paid
    | Loaded
    | Took
    | Recruited
    | Marched
    | Changed
    | SiegeLaid
    | SiegeEnded
    | Fought
    | Lost
    | Captured
    | Plundered
    | Locked
    | MoneySet
    | DistrictSet
    | NobleSet
    | SettingsSet
    | Ended
)
Effects = Iterable[Effect]
