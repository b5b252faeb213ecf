"""The laptop or the tablet: it runs the real hub, as `server.web` would, and crashes and sleeps."""

import json

from server import shapes, wars
from server.sync import courier, greeting, restoring, war_file
from server.sync.hub import TICK_MS, Hub
from server.sync.messages import Hello, RefusedError, read
from server.sync.session import Session
from server.systems.auditing import audit
from server.web.cipher import NativeCipher
from tests.simulation.clock import SECOND, Timer
from tests.simulation.disk import Crash

BUILD = "simulated"
_RESTART_MS = 2 * SECOND
_AGAIN_MS = 2 * SECOND


def sync(hub, body):
    return greeting.exchange(hub, read(Hello, body))


def restore(hub, body, answer):
    return restoring.restore(hub, war_file.read(body), answer=answer, audit=audit)


def carry(hub, parcel):
    return {"parcel": courier.deliver(hub, parcel, NativeCipher())}


def renew(hub, renewal):
    with hub.turn():
        hub.renew_code(renewal)
        return hub.storage.war(renewal.war)


def insist(clock, post, then, refusals=()):
    """Posts again and again, until an answer comes that is a success or one of these refusals."""
    again = Timer(clock)

    def attempt():
        again.set(_AGAIN_MS, attempt)
        post(hear)

    def hear(text):
        answer = json.loads(text)
        assert answer.get("code") in (None, "storage_failed", *refusals), f"Refused: {answer}"
        if again.pending and answer.get("code") != "storage_failed":
            again.clear()
            if then:
                then(answer)

    attempt()


class Host:
    def __init__(self, clock, disk, met, referee=None):
        self.disk = disk
        self.referee = referee
        self._clock = clock
        self._met = met
        self._sessions = {}
        self._restart = Timer(clock)
        self._backlog = None
        """While it sleeps: the work that has arrived."""
        self._start()
        self._tick()

    def accept(self, socket):
        def accept():
            self._sessions[socket] = Session(self.hub, lambda out: socket.down(shapes.to_json(out)))

        if self.hub is None:
            socket.down(None)
        self._work(accept)

    def receive(self, socket, text):
        """None is the end of the stream."""

        def receive():
            if socket in self._sessions and text is None:
                self._sessions.pop(socket).close()
            elif socket in self._sessions:
                self._sessions[socket].receive(text)

        self._work(receive)

    def request(self, route, body, reply):
        def serve():
            try:
                answer = route(self.hub, body)
            except RefusedError as error:
                answer = error.refused
            reply(shapes.to_json(answer))

        self._work(serve)

    def insist(self, route, body, then=None):
        """From someone who stands beside it."""
        insist(self._clock, lambda hear: self.request(route, body, hear), then)

    def crash(self, down_ms=_RESTART_MS):
        """All but the disk is lost. Frames that have left are still on their way."""
        for socket in self._sessions:
            socket.down(None)
        self.hub, self._sessions, self._backlog = None, {}, None
        self._restart.clear()
        if down_ms:
            self._restart.set(down_ms, self._start)

    def sleep(self, duration_ms):
        if self.hub and self._backlog is None:
            self._met["sleep"] += 1
            self._backlog = []
            self._clock.after(duration_ms, self._wake)

    def _start(self):
        self.hub = Hub(self.disk, wars.SYSTEMS, lambda: self._clock.now_ms, BUILD, self.referee)

    def _wake(self):
        backlog, self._backlog = self._backlog or [], None
        for work in backlog:
            self._work(work)

    def _tick(self):
        self._clock.after(TICK_MS, self._tick)
        if self._backlog is None:
            self._work(lambda: self.hub.tick())

    def _work(self, work):
        if self._backlog is not None:
            self._backlog.append(work)
        elif self.hub:
            try:
                work()
            except Crash:
                self.crash()
