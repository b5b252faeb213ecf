"""The limits on sockets that are too slow to reach as they stand. The app runs in a thread."""

from contextlib import closing
from threading import Thread

import pytest
from werkzeug.serving import make_server

from server.sync.session import Session
from server.web import sockets
from tests.sync.rig import refusal
from tests.web.rig import Remote, wait_until

PING = {"type": "ping"}


@pytest.fixture
def remote(app):
    server = make_server("127.0.0.1", 0, app, threaded=True)
    # So that closing it waits for every conversation to end.
    server.daemon_threads = False
    thread = Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01})
    thread.start()
    with closing(Remote(server.port)) as remote:
        yield remote
    server.shutdown()
    thread.join()


@pytest.mark.parametrize("limit", ["MAX_SOCKETS", "MAX_SOCKETS_AN_ADDRESS"])
def test_the_server_has_a_limit_on_sockets(remote, monkeypatch, limit):
    monkeypatch.setattr(sockets, limit, 1)
    first = remote.wire()
    assert first.ask(PING) == refusal("hello_first")
    second = remote.wire()
    assert (second.drain(), second.close_code) == ([refusal("too_many_sockets")], 1013)
    first.say_goodbye()
    wait_until(lambda: remote.wire().ask(PING) == refusal("hello_first"))


def test_a_socket_that_does_not_greet_is_closed(remote, monkeypatch):
    monkeypatch.setattr(sockets, "GREETING_SECONDS", 0)
    wire = remote.wire()
    assert (wire.drain(), wire.close_code) == ([], 1000)


def test_a_socket_that_goes_quiet_is_closed(remote, world, monkeypatch):
    monkeypatch.setattr(sockets, "GREETING_SECONDS", 3600)
    monkeypatch.setattr(sockets, "IDLE_SECONDS", 0)
    world.found()
    wire = remote.greet(world.join("red-1"))
    assert (wire.drain(), wire.close_code) == ([], 1000)


def test_a_fault_in_the_server_closes_the_socket_and_logs_no_message(remote, monkeypatch, caplog):
    monkeypatch.setattr(Session, "receive", lambda *_: 1 / 0)
    wire = remote.wire()
    assert (wire.ask({"token": "secret"}), wire.close_code) == (None, 1011)
    assert "ZeroDivisionError" in caplog.text
    assert "secret" not in caplog.text
