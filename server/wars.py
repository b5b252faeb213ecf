"""Founds wars. A quick battle is a war of one battle."""

import secrets
from dataclasses import dataclass, field

from server.rules.battle import BATTLE
from server.rules.battle.events import Opened
from server.rules.battle.fronts import FRONTS
from server.rules.battle.rulebook import Rulebook, Settings
from server.rules.battle.terms import Side
from server.rules.face import SPECTATOR
from server.rules.limits import Id, Name
from server.sync import credentials
from server.sync.hub import Hub
from server.sync.journal import GameOpened, WarFounded
from server.sync.referee import Systems
from server.sync.storage import War

SYSTEMS: Systems = {BATTLE.name: BATTLE}

# Seats belong to the war and so are named by colour: who initiates is a matter of each battle.
_SEATS = {Side.INITIATOR: ("red-1", "red-2"), Side.DEFENDER: ("blue-1", "blue-2")}


@dataclass(frozen=True)
class QuickBattle:
    id: Id
    """Chosen by the device, so that asking twice founds one war."""
    name: Name
    front: str
    settings: Settings = field(default_factory=Settings)

    def __post_init__(self) -> None:
        if self.front not in FRONTS:
            raise ValueError(f"front: Must be one of: {', '.join(FRONTS)}")


def found(hub: Hub, wish: QuickBattle) -> War:
    with hub.turn():
        if hub.storage.war(wish.id) is None:
            roles = (*_SEATS[Side.INITIATOR], *_SEATS[Side.DEFENDER], SPECTATOR)
            codes = {role: credentials.new_code(credentials.SEAT_CODE_DIGITS) for role in roles}
            opening = Opened(wish.name, FRONTS[wish.front], Rulebook(wish.settings), _SEATS)
            hub.write(
                wish.id,
                WarFounded(wish.id, wish.name, codes),
                GameOpened(secrets.token_hex(8), BATTLE.name, secrets.token_hex(32), opening),
            )
        war = hub.storage.war(wish.id)
    assert war is not None
    return war
