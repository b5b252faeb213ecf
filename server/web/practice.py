"""The route that starts a practice battle."""

from flask import Blueprint, Response

from server.practice.founding import Practices, Wish
from server.sync.hub import Hub
from server.sync.messages import read
from server.web.api import REQUESTS_AN_ADDRESS
from server.web.guards import Throttle, answer, bearer_token, body
from server.web.site import Site


def blueprint(hub: Hub, site: Site) -> Blueprint:
    routes = Blueprint("practice", __name__)
    practices = Practices(hub)
    requests = Throttle(site, REQUESTS_AN_ADDRESS, "too_fast")

    @routes.post("/api/practice")
    def start() -> Response:
        requests.admit(hub.now_ms)
        return answer(practices.start(bearer_token(), read(Wish, body())))

    return routes
