"""Does a message's slow work aside, before its turn, so that no other game waits for it.

Nothing depends on it: whatever is missing or outdated when the turn comes is done there.
"""

from collections.abc import Sequence

from server.sync.hub import Hub
from server.sync.storage import Device


def prepare(hub: Hub, device: Device, game: str, outbox: Sequence[object] = ()) -> None:
    """Replays the game if it is not in memory, and tries the outbox if its rules are slow."""
    if hub.in_memory(game) is None:
        with hub.turn():
            root = hub.storage.game(game.partition(".")[0])
        if root and device.war in (None, root.war):
            hub.prepare(game)
    table = hub.in_memory(game)
    if outbox and table and table.referee.system.is_slow and device.war in (None, table.war):
        hub.aside(table.referee.trial(device, outbox, hub.now_ms))
