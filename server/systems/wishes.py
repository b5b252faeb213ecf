"""The parts that several systems' founding requests share."""

from collections.abc import Mapping
from typing import Annotated

from server.rules.battle.rulebook import Troop
from server.rules.battle.terms import Kind
from server.rules.limits import Length, Name
from server.rules.war.terms import Party

Troops = Annotated[Mapping[Kind, Troop], Length(len(Kind), len(Kind))]
PartyNames = Annotated[Mapping[Party, Name], Length(len(Party), len(Party))]

PARTY_SEATS = {Party.RED: ("red-1", "red-2"), Party.BLUE: ("blue-1", "blue-2")}
SEATS = (*PARTY_SEATS[Party.RED], *PARTY_SEATS[Party.BLUE])
