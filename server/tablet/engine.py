"""What `macromap serve` is to a laptop: the routes, the sockets, the clocks and the computer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus

from flask import Blueprint

from server import shapes
from server.computer import think
from server.practice.opponent import Opponent
from server.sync import credentials
from server.sync.courier import Cipher
from server.sync.credentials import Credential
from server.sync.hub import Hub
from server.sync.journal import Page
from server.sync.messages import Outgoing, RefusedError
from server.sync.session import Session
from server.tablet.memory import MemoryStorage
from server.tablet.routes import Answer, Routes
from server.wars import SYSTEMS
from server.web.site import Site

# A tab that is killed does not close its sockets. A live one pings every few seconds.
IDLE_MS = 45_000


@dataclass(frozen=True)
class Sent:
    socket: str
    text: str | None = None
    """None closes the socket."""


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
        self._site = site
        self._routes = Routes(self._hub, site, cipher, self._balance_routes)
        self._step_trial: Callable[[], None] = lambda: None

    def load(self, war: str, pages: list[Page]) -> Answer | None:
        """Puts a stored copy in place of what is known of that war. Its devices greet again.

        Returns a refusal if the copy is damaged, and then serves none of the war's games.
        """
        with self._hub.turn():
            self._hub.discard(war)
            try:
                self.storage.load(war, pages)
            except RefusedError as error:
                return Answer(HTTPStatus.INSUFFICIENT_STORAGE, shapes.to_json(error.refused))
        return None

    def fetch(self, method: str, path: str, headers: dict[str, str], body: bytes) -> Answer:
        return self._routes.fetch(method, path, headers, body)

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
        if not self._opponent.play():
            self._step_trial()

    def take_sent(self) -> list[Sent]:
        sent, self._sent = self._sent, []
        return sent

    def _balance_routes(self) -> Blueprint:
        from server.balance.trial import Trial
        from server.tablet.balance import SteppedRun
        from server.web import balance

        def begin(trial: Trial) -> SteppedRun:
            run = SteppedRun(trial)
            self._step_trial = run.step
            return run

        return balance.blueprint(self._hub, self._site, begin)

    def _send(self, socket: str, message: Outgoing) -> None:
        self._sent.append(Sent(socket, shapes.to_json(message)))
