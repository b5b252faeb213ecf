"""The way out of a war that is damaged on a device with no server, when no file can mend it."""

from dataclasses import dataclass

from flask import Blueprint, Response

from server.rules.limits import Id
from server.sync import handover, journal, mending
from server.sync.hub import Hub
from server.sync.messages import RefusedError, read
from server.web.guards import answer, body, require_master

# The first two pages found the war and open its first game.
_EARLIEST_DAMAGE = 3


@dataclass(frozen=True)
class Rewind:
    war: Id


def blueprint(hub: Hub) -> Blueprint:
    routes = Blueprint("damage", __name__)

    @routes.post("/api/wars/rewind")
    def rewind() -> Response:
        """Drops the war's pages from the damaged one on. It does nothing to a sound war."""
        require_master(hub)
        war = read(Rewind, body()).war
        with hub.turn():
            if hub.storage.war(war):
                return answer({})
            if (journal.first_damaged(hub.storage.remains(war) or ()) or 0) < _EARLIEST_DAMAGE:
                raise RefusedError("nothing_before_damage")
            mending.mend(hub, war, [], may_lose=True)
        # The pages that are left may name an earlier referee.
        assert hub.referee
        handover.take(hub, war, hub.referee)
        return answer({})

    return routes
