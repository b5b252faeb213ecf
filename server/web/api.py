"""Joining, the socket's HTTP twin, and the master's list of wars."""

from dataclasses import dataclass

from flask import Blueprint, Response, request

from server import wars
from server.rules.battle.fronts import FRONTS
from server.rules.battle.rulebook import Settings
from server.rules.face import MASTER
from server.rules.limits import Id
from server.sync import credentials
from server.sync.hub import Hub
from server.sync.messages import Hello, RefusedError, read
from server.sync.session import exchange
from server.web.guards import WrongCodes, answer


@dataclass(frozen=True)
class Join:
    code: Id


def blueprint(hub: Hub, address: str) -> Blueprint:
    """`address` is where phones reach this server."""
    api = Blueprint("api", __name__, url_prefix="/api")
    wrong_codes = WrongCodes()

    def require_master() -> None:
        token = request.authorization.token if request.authorization else None
        with hub.turn():
            if credentials.identify(hub.storage, token or "").role != MASTER:
                raise RefusedError("master_only")

    @api.post("/join")
    def join() -> Response:
        code = read(Join, request.get_data()).code
        with wrong_codes.counted(request.remote_addr or "", hub.now_ms):
            return answer(hub.join(code))

    @api.post("/sync")
    def sync() -> Response:
        """The socket's twin, for where WebSockets do not get through: a greeting and its answer."""
        return answer(exchange(hub, read(Hello, request.get_data())))

    @api.get("/wars")
    def list_wars() -> Response:
        require_master()
        with hub.turn():
            known = hub.storage.wars()
        offered = {"fronts": FRONTS, "settings": Settings()}
        return answer({"address": address, "build": hub.build, "wars": known, **offered})

    @api.post("/wars")
    def found_war() -> Response:
        require_master()
        return answer(wars.found(hub, read(wars.QuickBattle, request.get_data())))

    return api
