"""The routes by which a war changes its referee, and by which its pages come to a server."""

import json
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from flask import Blueprint, Response, request

from server import library
from server.rules.limits import Between, Id
from server.sync import credentials, handover, queued, restoring, set_aside, war_file
from server.sync.hub import Hub
from server.sync.messages import read
from server.systems.auditing import audit
from server.web.guards import answer, bearer_token, body, require_master


@dataclass(frozen=True)
class NamedWar:
    war: Id
    seen: Annotated[int, Between(0, 2**31)] | None = None


def blueprint(hub: Hub) -> Blueprint:
    routes = Blueprint("refereeing", __name__, url_prefix="/wars")
    routes.before_request(partial(require_master, hub))

    @routes.post("/take")
    def take() -> Response:
        with hub.turn():
            device = credentials.identify(hub.storage, bearer_token())
        named = read(NamedWar, body())
        return answer(handover.take(hub, named.war, device.id, named.seen))

    @routes.post("/release")
    def release() -> Response:
        return answer(handover.release(hub, read(NamedWar, body()).war))

    @routes.post("/reclaim")
    def reclaim() -> Response:
        named = read(NamedWar, body())
        return answer(handover.reclaim(hub, named.war, named.seen))

    @routes.post("/restore")
    def restore() -> Response:
        file = hub.aside(partial(war_file.contents, body(war_file.MAX_BYTES)))
        done = restoring.restore(
            hub, file.pages, replace="replace" in request.args, answer=_choice(), audit=audit
        )
        named = hub.aside(partial(war_file.pictures_named, file.pages))
        if lacking := library.take_pictures(hub, file.pictures, named):
            done = replace(done, lacking_pictures=lacking)
        if file.queue and not done.set_aside:
            done = replace(done, queued=queued.run(hub, done.war, file.queue))
        return answer(done)

    @routes.get("/set-aside/<id_>")
    def history_set_aside(id_: str) -> Response:
        with hub.turn():
            plain = set_aside.file(hub.storage, id_)
        pages = hub.aside(partial(war_file.read, plain))
        pictures = library.pictures(hub, war_file.pictures_named(pages))
        content = hub.aside(partial(war_file.write, pages, pictures.values()))
        return Response(
            content, headers={"Cache-Control": "no-store"}, mimetype="application/octet-stream"
        )

    return routes


def _choice() -> restoring.Answer | None:
    if "keep" not in request.args:
        return None
    fields = {"keep": request.args["keep"], "choices": request.args.get("choices", type=int)}
    chosen: restoring.Answer = read(restoring.Answer, json.dumps(fields))
    return chosen
