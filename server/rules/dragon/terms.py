"""The enumerations of the dragon's shooting phase."""

from enum import StrEnum, auto


class Ability(StrEnum):
    ROAR = auto()
    FIRE = auto()


class Flight(StrEnum):
    GROUND = auto()
    LOW = auto()
    HIGH = auto()


class Kind(StrEnum):
    WARRIOR = auto()
    MAGE = auto()
    SPECIAL = auto()
    GUN = auto()


class Cover(StrEnum):
    """All that the rules ask about what stands between a warrior and the dragon (D5, D9)."""

    OPEN = auto()
    PARTIAL = auto()
    """Less than half of him is visible, or a holed obstacle stands between."""
    HIDDEN = auto()
    """Wholly hidden, but not by solid obstacles alone."""
    SOLID = auto()
    """Wholly hidden by solid obstacles."""


class Fate(StrEnum):
    UNAFFECTED = auto()
    STANDS = auto()
    FLEES = auto()
    UNHARMED = auto()
    HOSPITAL = auto()
    DEAD = auto()
