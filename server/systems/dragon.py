"""The dragon's shooting phase on its own: how its table is founded."""

from dataclasses import dataclass
from typing import Annotated

from server.rules.dragon import DRAGON
from server.rules.dragon.events import Opened
from server.rules.limits import Between, Id, Length, Name
from server.sync.hub import Hub
from server.systems.description import Description, Start
from server.systems.wishes import PARTY_SEATS, SEATS, PartyNames


@dataclass(frozen=True)
class DragonTable:
    id: Id
    name: Name
    names: PartyNames
    size: Annotated[tuple[Annotated[int, Between(10, 200)], ...], Length(2, 2)] | None = None
    """In steps. With none, it is played beside real miniatures."""
    wounded: bool = True


def _start(hub: Hub, wish: DragonTable) -> Start:
    sides = {str(party): seats for party, seats in PARTY_SEATS.items()}
    names = {str(party): name for party, name in wish.names.items()}
    return Start(SEATS, Opened(wish.name, wish.size, wish.wounded, sides, names))


DESCRIPTION = Description(DRAGON, route="/dragon", wish=DragonTable, start=_start)
