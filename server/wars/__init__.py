"""Founds wars, and names the rule systems that play them.

A quick battle, a dragon's table and a realm are each kept as a war with no fronts and no calendar.
"""

from server.rules.dragon import DRAGON
from server.rules.war import WAR
from server.rules.war.dragon import BATTLE_WITH_DRAGON
from server.rules.war.realm import REALM_WITH_BATTLES
from server.sync.referee import Systems
from server.wars.founding import found
from server.wars.maps import map_named, require_playable
from server.wars.wishes import DragonTable, QuickBattle, WantedFront, WholeRealm, WholeWar

__all__ = [
    "SYSTEMS",
    "DragonTable",
    "QuickBattle",
    "WantedFront",
    "WholeRealm",
    "WholeWar",
    "found",
    "map_named",
    "require_playable",
]

SYSTEMS: Systems = {one.name: one for one in (BATTLE_WITH_DRAGON, DRAGON, REALM_WITH_BATTLES, WAR)}
