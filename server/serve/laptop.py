"""The master's routes that concern this machine: its addresses, its backups and its disk."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from flask import Blueprint, Response

from server import folder
from server.rules.limits import Id
from server.serve import addresses
from server.serve.addresses import Address
from server.serve.backing_up import BackingUp
from server.sync.hub import Hub
from server.sync.messages import RefusedError, read
from server.web.guards import answer, body, require_master
from server.web.site import Site


@dataclass(frozen=True)
class Choice:
    address: str


@dataclass(frozen=True)
class Rewind:
    war: Id


def blueprint(
    hub: Hub, site: Site, find_addresses: Callable[[], Sequence[Address]], backing_up: BackingUp
) -> Blueprint:
    routes = Blueprint("laptop", __name__, url_prefix="/api/laptop")
    routes.before_request(partial(require_master, hub))

    @routes.get("")
    def state() -> Response:
        return answer(
            {
                "address": site.address,
                # Found afresh, since the hotspot may have been started after the server.
                "addresses": find_addresses(),
                "backups": backing_up.places,
                "damaged": list(folder.storage_of(hub).damaged),
            }
        )

    @routes.post("/address")
    def choose_address() -> Response:
        chosen = read(Choice, body()).address
        if chosen not in (one.url for one in find_addresses()):
            raise RefusedError("no_such_address")
        with hub.turn():
            addresses.choose(hub.storage, chosen)
        site.address, site.is_chosen = chosen, True
        return state()

    @routes.post("/back-up")
    def back_up() -> Response:
        backing_up.back_up()
        return state()

    @routes.post("/rewind")
    def rewind() -> Response:
        backing_up.rewind(read(Rewind, body()).war)
        return state()

    return routes
