"""What `macromap serve` is to a laptop: the routes, the sockets, the clocks and the computer."""

from dataclasses import dataclass
from functools import partial
from io import BytesIO
from typing import Any
from urllib.parse import unquote

from flask import Flask
from werkzeug.wrappers import Response

from server import shapes
from server.computer import think
from server.practice.opponent import Opponent
from server.sync import credentials
from server.sync.courier import Cipher
from server.sync.credentials import Credential
from server.sync.hub import Hub
from server.sync.journal import Page
from server.sync.messages import Outgoing
from server.sync.session import Session
from server.tablet.memory import MemoryStorage
from server.wars import SYSTEMS
from server.web import api, guards, house_rules, records
from server.web.site import Site

# A tab that is killed does not close its sockets. A live one pings every few seconds.
IDLE_MS = 45_000


@dataclass(frozen=True)
class Sent:
    socket: str
    text: str | None = None
    """None closes the socket."""


@dataclass(frozen=True)
class Answer:
    status: int
    text: str


class Engine:
    """Its caller sets the clocks, and commits the storage's changes before passing any on."""

    def __init__(
        self, master: Credential, build: str, site: Site, cipher: Cipher, now_ms: int
    ) -> None:
        self.now_ms = now_ms
        self.storage = MemoryStorage()
        credentials.admit_master(self.storage, master)
        self._hub = Hub(self.storage, SYSTEMS, lambda: self.now_ms, build, referee=master.device)
        self.worked_ms = 0
        self._hub.clock.worked_ms = lambda: self.worked_ms
        self._opponent = Opponent(self._hub, think)
        self._sessions: dict[str, Session] = {}
        self._heard_ms: dict[str, int] = {}
        self._sent: list[Sent] = []
        self._app = Flask(__name__, static_folder=None)
        guards.install(self._app, site)
        self._app.register_blueprint(api.blueprint(self._hub, site, cipher))
        for routes in (house_rules, records):
            self._app.register_blueprint(routes.blueprint(self._hub, site))

    def load(self, war: str, pages: list[Page]) -> None:
        """Puts a stored copy in place of what is known of that war. Its devices greet again."""
        with self._hub.turn():
            self._hub.discard(war)
            self.storage.load(war, pages)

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
        with self._app.request_context(environ):
            response: Response = self._app.full_dispatch_request()
        return Answer(response.status_code, response.get_data(as_text=True))

    def say(self, socket: str, text: str) -> None:
        """A socket opens with its first message."""
        if socket not in self._sessions:
            self._sessions[socket] = Session(self._hub, partial(self._send, socket))
        self._heard_ms[socket] = self.now_ms
        self._sessions[socket].receive(text)

    def close(self, socket: str) -> None:
        if session := self._sessions.pop(socket, None):
            del self._heard_ms[socket]
            session.close()

    def tick(self) -> None:
        for socket, heard_ms in list(self._heard_ms.items()):
            if abs(self.now_ms - heard_ms) > IDLE_MS:
                self.close(socket)
                self._sent.append(Sent(socket))
        self._hub.tick()
        self._opponent.play()

    def take_sent(self) -> list[Sent]:
        sent, self._sent = self._sent, []
        return sent

    def _send(self, socket: str, message: Outgoing) -> None:
        self._sent.append(Sent(socket, shapes.to_json(message)))
