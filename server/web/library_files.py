"""The routes that open a library's file, and read a practice pack."""

from functools import partial

from flask import Blueprint, Response

from server.library_files import pack, whole
from server.sync.hub import Hub
from server.sync.limits import Rate
from server.web.guards import Throttle, answer, body, require_master
from server.web.site import Site

PACKS_AN_ADDRESS = Rate(burst=60, per_second=0.5)


def blueprint(hub: Hub, site: Site) -> Blueprint:
    routes = Blueprint("library_files", __name__, url_prefix="/api")
    packs = Throttle(site, PACKS_AN_ADDRESS, "too_fast")

    @routes.post("/library/file")
    def open_library() -> Response:
        require_master(hub)
        file = hub.aside(partial(whole.read, body(whole.MAX_BYTES)))
        return answer(whole.take_in(hub, file))

    @routes.post("/practice/pack")
    def read_pack() -> Response:
        """Needs no token: a general at home has no seat yet, and nothing is stored."""
        packs.admit(hub.now_ms)
        return answer(hub.aside(partial(pack.read, body(pack.MAX_BYTES))))

    return routes
