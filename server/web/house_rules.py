"""The route that reads a shared file of house rules."""

from flask import Blueprint, Response

from server import house_rules
from server.sync.hub import Hub
from server.sync.messages import RefusedError
from server.web.guards import answer, body, require_any_master
from server.web.site import Site


def blueprint(hub: Hub, site: Site) -> Blueprint:
    routes = Blueprint("house_rules", __name__, url_prefix="/api/house-rules")

    @routes.post("/read")
    def read() -> Response:
        require_any_master(hub)
        try:
            return answer(house_rules.read(body(house_rules.MAX_BYTES)))
        except house_rules.UnreadableError as error:
            raise RefusedError(error.refusal.code, **error.refusal.params) from None

    return routes
