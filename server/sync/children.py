"""Tells whether a game must hear from its children, without replaying them."""

from collections.abc import Mapping, Sequence
from typing import Any

from server import shapes
from server.rules.face import Child, System
from server.sync.journal import Page, Played
from server.sync.referee import Systems
from server.sync.storage import Storage
from server.sync.table import Table


def settled(
    storage: Storage, systems: Systems, parent: Table, children: Mapping[str, Child]
) -> set[str]:
    """Those of these games whose end the parent has recorded, and which have said nothing since."""
    indexes = parent.referee.settled
    ended = {game: child for game, child in children.items() if child.number in indexes}
    if not ended:
        return set()
    own, ends = storage.pages_of_game(parent.game), storage.ends(parent.war)

    def is_silent(game: str, child: Child) -> bool:
        recorded = own[indexes[child.number]].position
        since = storage.pages_of_game(game, recorded) if ends.get(game, 0) > recorded else []
        return not _announce(since, systems[child.system])

    return {game for game, child in ended.items() if is_silent(game, child)}


def _announce(pages: Sequence[Page], system: System[Any, Any, Any]) -> bool:
    records = (page.read().record for page in pages)
    events = (event for record in records if isinstance(record, Played) for event in record.events)
    return any(system.announces(shapes.load(system.events, event)) for event in events)
