"""The route by which the master lends a seat to his own tablet, to pass it round."""

from dataclasses import dataclass

from flask import Blueprint, Response

from server.rules.limits import Id
from server.sync import credentials
from server.sync.hub import Hub
from server.sync.messages import read
from server.web.guards import answer, bearer_token, body, require_master


@dataclass(frozen=True)
class Loan:
    war: Id
    role: Id


def blueprint(hub: Hub) -> Blueprint:
    routes = Blueprint("lending", __name__)

    @routes.post("/wars/lend")
    def lend() -> Response:
        require_master(hub)
        loan = read(Loan, body())
        with hub.turn():
            lent = credentials.lend(hub.storage, bearer_token(), loan.war, loan.role, hub.write)
        return answer(lent)

    return routes
