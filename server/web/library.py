"""The routes for the master's own maps, house rules and realms."""

from dataclasses import dataclass
from functools import partial

from flask import Blueprint, Response, abort

from server import library
from server.rules.limits import Id
from server.sync.hub import Hub
from server.sync.limits import Rate
from server.sync.messages import read
from server.web.guards import Throttle, answer, body, guard_changes
from server.web.site import Site

# Each may read a whole picture from the disk. Phones behind one router share an address.
REQUESTS_AN_ADDRESS = Rate(burst=600, per_second=10)

_FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable"}


@dataclass(frozen=True)
class Discard:
    id: Id
    version: Id | None = None


def blueprint(hub: Hub, site: Site) -> Blueprint:
    routes = Blueprint("library", __name__)
    requests = Throttle(site, REQUESTS_AN_ADDRESS, "too_fast")
    routes.before_request(lambda: requests.admit(hub.now_ms))
    masters = Blueprint("masters", __name__, url_prefix="/api/library")
    masters.before_request(partial(guard_changes, hub))
    masters.register_blueprint(_shelves(hub))
    routes.register_blueprint(masters)

    @routes.get("/pictures/<hash_>")
    def picture(hash_: str) -> Response:
        """An image element sends no token. Only those who have the map know the hash."""
        with hub.turn():
            content = library.shelves(hub).picture(hash_)
        if content is None:
            abort(404)
        return Response(content, headers=_FOR_EVER, mimetype=library.media_type(content))

    return routes


def _shelves(hub: Hub) -> Blueprint:
    routes = Blueprint("shelves", __name__)

    @routes.get("")
    def contents() -> Response:
        return answer(library.contents(hub))

    @routes.post("/maps")
    def save_map() -> Response:
        library.save(hub, read(library.SavedMap, body()))
        return contents()

    @routes.post("/rules")
    def save_rules() -> Response:
        library.save(hub, read(library.SavedRules, body()))
        return contents()

    @routes.post("/edit")
    def edit() -> Response:
        library.edit(hub, read(library.Edit, body()))
        return contents()

    @routes.post("/discard")
    def discard() -> Response:
        wanted = read(Discard, body())
        library.discard(hub, wanted.id, wanted.version)
        return contents()

    @routes.post("/pictures")
    def add_picture() -> Response:
        return answer({"picture": library.add_picture(hub, body(library.MAX_PICTURE_BYTES))})

    return routes
