"""The routes that read a map from a sheet, and write one as a sheet. They save nothing."""

from dataclasses import dataclass
from functools import partial

from flask import Blueprint, Response, request

from server import map_files, shapes
from server.rules.battle.maps import Map
from server.sync.hub import Hub
from server.sync.limits import Rate
from server.sync.messages import read
from server.web.guards import Throttle, answer, body, require_master
from server.web.site import Site

REQUESTS_AN_ADDRESS = Rate(burst=300, per_second=10)

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@dataclass(frozen=True)
class WantedSheet:
    map: Map
    language: map_files.Language = "en"


def blueprint(hub: Hub, site: Site) -> Blueprint:
    routes = Blueprint("sheets", __name__, url_prefix="/api/library/maps")
    requests = Throttle(site, REQUESTS_AN_ADDRESS, "too_fast")
    routes.before_request(lambda: requests.admit(hub.now_ms))
    routes.before_request(partial(require_master, hub))

    @routes.post("/read")
    def read_file() -> Response:
        content = body(map_files.MAX_FILE_BYTES)
        choices = map_files.Choices.parse(request.args.getlist("colour"), request.args.get("range"))
        found = map_files.examine(content, choices)
        open_ = {"colours": found.colours, "doubts": found.doubts}
        return answer(shapes.members(found.map) | {name: it for name, it in open_.items() if it})

    @routes.post("/sheet/csv")
    def write_csv() -> Response:
        wanted = read(WantedSheet, body())
        return Response(map_files.as_csv(wanted.map, wanted.language), mimetype="text/csv")

    @routes.post("/sheet/xlsx")
    def write_xlsx() -> Response:
        wanted = read(WantedSheet, body())
        return Response(map_files.as_xlsx(wanted.map, wanted.language), mimetype=_XLSX)

    return routes
