"""The server's routes, called without a network. Those that no game needs are imported on use."""

from base64 import b64encode
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from io import BytesIO
from typing import Any
from urllib.parse import unquote

from flask import Blueprint, Flask, Response, request

from server.sync import handover
from server.sync.courier import Cipher
from server.sync.hub import Hub
from server.tablet import damage
from server.web import api, guards
from server.web.site import Site

# Modules of server.web with a `blueprint(hub, site)`. A path is looked for in each in turn, so the
# slowest to import come last.
MODULES = ("records", "house_rules", "library", "practice", "library_files", "sheets")


@dataclass(frozen=True)
class Answer:
    status: int
    text: str
    media_type: str | None = None
    """Of anything but JSON, whose text is then in Base64."""


class Routes:
    def __init__(
        self, hub: Hub, site: Site, cipher: Cipher, balance: Callable[[], Blueprint]
    ) -> None:
        self._hub = hub
        self._site = site
        self._apps = [self._app_of(api.blueprint(hub, site, cipher))]
        self._apps[0].register_blueprint(damage.blueprint(hub))
        self._apps[0].after_request(self._referee_opened_war)
        self._unbuilt = [*(self._builder(name) for name in MODULES), balance]

    def fetch(self, method: str, path: str, headers: dict[str, str], body: bytes) -> Answer:
        route, _, query = path.partition("?")
        environ: dict[str, Any] = {
            **{f"HTTP_{name.upper().replace('-', '_')}": text for name, text in headers.items()},
            "REQUEST_METHOD": method,
            "PATH_INFO": unquote(route, "latin-1"),
            "QUERY_STRING": query,
            "CONTENT_LENGTH": str(len(body)),
            "SERVER_NAME": "tablet",
            "SERVER_PORT": "80",
            "wsgi.url_scheme": "http",
            "wsgi.input": BytesIO(body),
        }
        knowing = (app for app in self._all_apps() if app.url_map.bind_to_environ(environ).test())
        app = next(knowing, self._apps[0])
        with app.request_context(environ):
            response = app.full_dispatch_request()
        if response.is_json:
            return Answer(response.status_code, response.get_data(as_text=True))
        content = b64encode(response.get_data()).decode()
        return Answer(response.status_code, content, response.content_type)

    def _all_apps(self) -> Iterator[Flask]:
        """Flask takes no new route once it has served a request, so each module has an app."""
        yield from self._apps
        while self._unbuilt:
            self._apps.append(self._app_of(self._unbuilt[0]()))
            del self._unbuilt[0]
            yield self._apps[-1]

    def _builder(self, name: str) -> Callable[[], Blueprint]:
        return lambda: import_module(f"server.web.{name}").blueprint(self._hub, self._site)

    def _app_of(self, blueprint: Blueprint) -> Flask:
        app = Flask(__name__, static_folder=None)
        guards.install(app, self._site)
        app.register_blueprint(blueprint)
        return app

    def _referee_opened_war(self, response: Response) -> Response:
        """S13: a file may end by naming another referee, but it was opened to be played here."""
        if request.path == "/api/wars/restore" and (war := response.get_json().get("war")):
            assert self._hub.referee
            handover.take(self._hub, war, self._hub.referee)
        return response
