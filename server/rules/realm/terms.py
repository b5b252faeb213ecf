"""The realm's enumerations, and why an order can fail."""

from enum import StrEnum, auto

SHELTERED_UNITS = 5
DIE = 6


class Site(StrEnum):
    VILLAGE = auto()
    FORTRESS = auto()
    CITY = auto()
    DAMAGED_FORTRESS = auto()

    @property
    def is_stronghold(self) -> bool:
        return self in (Site.FORTRESS, Site.CITY)


class Category(StrEnum):
    IMPERIAL = auto()
    CHURCH = auto()
    NOBLE = auto()


class Office(StrEnum):
    COMMANDER = auto()
    TREASURER = auto()


class Fight(StrEnum):
    FIELD = auto()
    ASSAULT = auto()
    SORTIE = auto()
    AMBUSH = auto()


class Why(StrEnum):
    """Why an order failed."""

    CANNOT_PAY = auto()
    OVER_LIMIT = auto()
    NEEDS_SIEGE = auto()
    BESIEGED = auto()
    NOT_YOURS = auto()
    CAPTURED = auto()
    NOT_THERE = auto()
    LOCKED = auto()
    NO_BORDER = auto()
    ABROAD = auto()
    TOO_FEW_UNITS = auto()
    NO_UNITS = auto()
    NO_STRONGHOLD = auto()
    RECRUITED = auto()
    NOT_BUILDABLE = auto()
    ENEMY_UNITS = auto()
    FRIENDS_VILLAGE = auto()
    WRONG_SITE = auto()
    PEOPLE_CANNOT = auto()
    NEEDS_OFFICE = auto()
    WRONG_CATEGORY = auto()
    NO_ENEMY = auto()
    WHICH_ENEMY = auto()
    NOT_SHELTERED = auto()
    ALREADY_BESIEGED = auto()
    NOT_BESIEGED = auto()


class FailedError(Exception):
    """An order that the rules do not allow. It has changed nothing."""

    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why


def require(condition: object, otherwise: Why) -> None:
    if not condition:
        raise FailedError(otherwise)
