"""The routes by which a war changes its referee. A server and a tablet answer the same ones."""

from dataclasses import dataclass
from functools import partial

from flask import Blueprint, Response

from server.rules.limits import Id
from server.sync import credentials, handover
from server.sync.hub import Hub
from server.sync.messages import read
from server.web.guards import answer, bearer_token, body, require_master


@dataclass(frozen=True)
class NamedWar:
    war: Id


def blueprint(hub: Hub) -> Blueprint:
    routes = Blueprint("refereeing", __name__, url_prefix="/wars")
    routes.before_request(partial(require_master, hub))

    @routes.post("/take")
    def take() -> Response:
        with hub.turn():
            device = credentials.identify(hub.storage, bearer_token())
        return answer(handover.take(hub, read(NamedWar, body()).war, device.id))

    @routes.post("/release")
    def release() -> Response:
        return answer(handover.release(hub, read(NamedWar, body()).war))

    @routes.post("/reclaim")
    def reclaim() -> Response:
        return answer(handover.reclaim(hub, read(NamedWar, body()).war))

    return routes
