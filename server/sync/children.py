"""Tells whether a game must hear from its child, without replaying the child."""

from typing import Any

from server import shapes
from server.rules.face import System
from server.sync.journal import Played
from server.sync.referee import Referee
from server.sync.storage import Storage


def is_settled(
    storage: Storage, parent: Referee, child: int, system: System[Any, Any, Any]
) -> bool:
    """Whether the parent has recorded how the child ended, and the child has said nothing since."""
    index = parent.settled.get(child)
    if index is None:
        return False
    recorded = storage.pages_of_game(parent.game)[index].position
    pages = storage.pages_of_game(f"{parent.game}.{child}")
    since = (page.read().record for page in pages if page.position > recorded)
    events = (event for record in since if isinstance(record, Played) for event in record.events)
    return not any(system.announces(shapes.load(system.events, event)) for event in events)
