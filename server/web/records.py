"""The routes for the replay and the record of a game."""

from flask import Blueprint, Response

from server import records
from server.sync.hub import Hub
from server.sync.limits import Rate
from server.web.guards import Throttle, bearer_token, calling_device, long_answer
from server.web.site import Site

# Each request plays a whole game again, and the clocks of the others must not wait for long.
REPLAYS_A_DEVICE = Rate(burst=60, per_second=2)
# When a battle ends, a whole camp behind one router asks at once.
REPLAYS_AN_ADDRESS = Rate(burst=600, per_second=5)


def blueprint(hub: Hub, site: Site) -> Blueprint:
    routes = Blueprint("records", __name__, url_prefix="/api/games/<game>")
    requests = Throttle(site, REPLAYS_AN_ADDRESS, "too_fast")
    own_requests = Throttle(site, REPLAYS_A_DEVICE, "too_fast", calling_device)

    @routes.before_request
    def throttle() -> None:
        own_requests.admit(hub.now_ms)
        requests.admit(hub.now_ms)

    @routes.get("/replay/<eyes>")
    def replay(game: str, eyes: str) -> Response:
        # One at a time, so that a crowd leaves threads for opening games.
        with hub.alone("replaying"):
            return long_answer(hub, records.replay_for(hub, bearer_token(), game, eyes))

    @routes.get("/record")
    def record(game: str) -> Response:
        with hub.alone("replaying"):
            return long_answer(hub, records.record_for(hub, bearer_token(), game))

    return routes
