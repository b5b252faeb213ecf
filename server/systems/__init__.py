"""The list of rule systems. Founding, the routes, replays, records and `verify` all read it."""

from collections.abc import Mapping
from typing import Any

from server.systems import battle, dragon, realm, war
from server.systems.description import Description

DESCRIPTIONS: Mapping[str, Description[Any, Any]] = {
    one.system.name: one
    for one in (battle.DESCRIPTION, dragon.DESCRIPTION, realm.DESCRIPTION, war.DESCRIPTION)
}
