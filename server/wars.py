"""Founds a game of any system. Each is stored as a war, even with no fronts and no calendar."""

import secrets

from server.rules.face import SPECTATOR
from server.sync import credentials
from server.sync.hub import Hub
from server.sync.journal import GameOpened, RefereeChanged, WarFounded
from server.sync.referee import Systems
from server.sync.storage import War
from server.systems import DESCRIPTIONS
from server.systems.battle import QuickBattle
from server.systems.description import Wish
from server.systems.dragon import DragonTable
from server.systems.realm import WholeRealm
from server.systems.war import WantedFront, WholeWar

# Release 0.1 had its wishes here. A new system's is not added.
__all__ = [
    "SYSTEMS",
    "DragonTable",
    "QuickBattle",
    "WantedFront",
    "WholeRealm",
    "WholeWar",
    "found",
]

SYSTEMS: Systems = {name: one.system for name, one in DESCRIPTIONS.items()}


def found(hub: Hub, wish: Wish) -> War:
    """Writes the first pages of a journal, unless a war has the wish's id already."""
    [described] = (one for one in DESCRIPTIONS.values() if one.wish is type(wish))
    system = described.system.name
    with hub.turn():
        if hub.storage.war(wish.id) is None:
            start = described.start(hub, wish)
            roles = (*start.seats, SPECTATOR)
            codes = {role: credentials.new_code(credentials.SEAT_CODE_DIGITS) for role in roles}
            # A device can tell from a game's id which screen it needs, before it has any view.
            game = f"{system}-{secrets.token_hex(6)}"
            hub.write(
                wish.id,
                WarFounded(wish.id, wish.name, codes),
                # S13. Not last: a journal that ends with it is away from any server that opens it.
                *([RefereeChanged(hub.referee)] if hub.referee else []),
                GameOpened(game, system, secrets.token_hex(32), start.opening),
            )
        war = hub.storage.war(wish.id)
    assert war is not None
    return war
