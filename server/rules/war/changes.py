"""The parts of a war that the master can change while it runs (W10). A stored format."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from server.rules.battle.maps import Map
from server.rules.battle.naming import Colour
from server.rules.battle.rulebook import TROOPS, Rulebook, Settings, Troop
from server.rules.battle.terms import Kind, Reveal
from server.rules.calendar import Closures, Minutes
from server.rules.limits import Id, Length, Name
from server.rules.war.terms import FRONTS_IN_A_WAR, Party, Recovery

_NameOrNone = Annotated[str, Length(0, 60)]
_BY_PARTY = Length(0, len(Party))


@dataclass(frozen=True)
class Changes:
    """Only what is given changes, and of a mapping only the keys that it has.

    The fields mean what they do in the view's `setup`. An empty text takes away the name of a
    realm, a general or a kind.
    """

    name: Name | None = None
    names: Annotated[Mapping[Party, Name], _BY_PARTY] | None = None
    colours: Annotated[Mapping[Party, Colour], _BY_PARTY] | None = None
    realms: Annotated[Mapping[Party, _NameOrNone], _BY_PARTY] | None = None
    generals: Annotated[Mapping[Id, _NameOrNone], Length(0, 4)] | None = None
    kinds: Annotated[Mapping[Kind, _NameOrNone], Length(0, len(Kind))] | None = None
    places: Annotated[Mapping[Id, Name], Length(0, FRONTS_IN_A_WAR)] | None = None
    """The fronts' names, by front."""
    maps: Annotated[Mapping[Id, Map], Length(0, FRONTS_IN_A_WAR)] | None = None
    """By front. Each is a whole map, since a refereeing tablet has no library."""
    settings: Settings | None = None
    troops: Annotated[Mapping[Kind, Troop], Length(0, len(Kind))] | None = None
    notice_minutes: Minutes | None = None
    gap_minutes: Minutes | None = None
    closures: Closures | None = None
    """Replaces them all."""
    reveal: Reveal | None = None
    losses_carry_over: bool | None = None
    recovery_percent: Recovery | None = None
    commanders_sit_out: bool | None = None

    def __post_init__(self) -> None:
        # Raises if a battle could not be played with one of the rows.
        Rulebook(troops={**TROOPS, **(self.troops or {})})
