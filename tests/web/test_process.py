"""Sockets and connections, against a real server on gevent."""

import socket
import struct
import subprocess
from pathlib import Path
from random import Random

import pytest
from wsproto.extensions import PerMessageDeflate

from server.sync.limits import MAX_MESSAGE_BYTES
from server.web.sockets import OPTIONS
from tests.sync.rig import codes, orders, refusal
from tests.web.rig import wait_until

PING = {"type": "ping"}
MESSAGE_TOO_BIG = 1009
CUT = 1006


def batch(*outbox):
    return {"type": "batch", "outbox": outbox}


def descriptors(process):
    folder = Path(f"/proc/{process.pid}/fd")
    if folder.is_dir():
        return len(list(folder.iterdir()))
    return len(subprocess.check_output(["lsof", "-p", str(process.pid)]).splitlines())


def reset(sock):
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    sock.close()


def test_one_sockets_command_reaches_another(remote):
    red, master = remote.new_war("red-1", "master")
    wire, tablet = remote.greet(red), remote.greet(master)
    assert codes(wire.ask(batch(red.write(orders(defend="I1"))))) == [None]
    master.hear(tablet.receive())
    assert list(master.view["camps"]["initiator"]["plans"]["red-1"]) == ["1"]


@pytest.mark.parametrize(
    "offer",
    [True, "client_max_window_bits", "server_max_window_bits=9", "server_no_context_takeover"],
)
def test_compression_suits_whatever_a_client_offers(remote, monkeypatch, offer):
    (red,) = remote.new_war("red-1")
    deflate = PerMessageDeflate()
    monkeypatch.setattr(deflate, "offer", lambda: offer)
    wire = remote.wire(extensions=[deflate])
    red.hear(wire.ask(red.hello()))
    assert deflate.enabled()
    # Each repeat lies further back than the server's own window reaches.
    texts = [Random(seed).randbytes(250).hex() for seed in range(20)]
    requests = [{"do": "request", "piece": "I1", "text": text} for text in texts]
    for round_ in (1, 2):
        news = red.hear(wire.ask(batch(red.write(orders(round_) | {"orders": requests}))))
        assert codes(news) == [None]


def test_only_our_own_pages_may_open_a_socket(remote, server):
    assert remote.wire(origin=server.url).status == 101
    assert remote.wire(origin="http://elsewhere.test").status == 403


@pytest.mark.parametrize("headers", [{}, {"Connection": "Upgrade", "Upgrade": "websocket"}])
def test_half_a_handshake_is_a_bad_request(remote, headers):
    assert remote.ask("/socket", headers=headers).status == 400


def test_a_socket_outlives_a_bad_message_and_a_large_one(remote):
    wire = remote.greet(*remote.new_war("red-1"))
    assert wire.ask("{")["code"] == "bad_message"
    assert wire.ask(" " * (MAX_MESSAGE_BYTES + 1)) == refusal("too_large", bytes=MAX_MESSAGE_BYTES)
    assert wire.ask(PING)["type"] == "pong"


def test_a_far_too_large_message_closes_the_socket(remote):
    wire = remote.wire()
    assert wire.ask(" " * (OPTIONS["max_message_size"] + 1)) is None
    assert wire.close_code == MESSAGE_TOO_BIG


def test_a_large_body_of_unstated_length_is_refused_as_too_large(remote):
    answer = remote.ask("/api/sync", iter([b" " * MAX_MESSAGE_BYTES] * 2))
    assert (answer.status, answer.json) == (413, refusal("too_large", bytes=MAX_MESSAGE_BYTES))


def test_a_client_that_never_stops_sending_is_cut_off(remote):
    wire, other = map(remote.greet, remote.new_war("red-1", "spectator"))
    pings = wire.frame(PING) * 1_000_000
    with pytest.raises(ConnectionError):
        wire.sock.sendall(pings)
    assert other.ask(PING)["type"] == "pong"


def test_a_client_that_stops_reading_delays_nobody_and_is_cut_off(remote):
    master, red, blue = remote.new_war("master", "red-1", "blue-1")
    requests = [{"do": "request", "piece": "I1", "text": "x" * 500}] * 20
    plans = (red.write(orders() | {"orders": requests}) for _ in range(20))
    assert set(codes(remote.greet(red).ask(batch(*plans)))) == {None}
    wire = remote.greet(blue)

    master.copy = []
    stalled, hello = remote.wire(), master.hello()
    stalled.ask(hello)
    # Each welcome holds the whole war, so these are far more than the system's buffers take.
    for _ in range(90):
        stalled.send(hello)
    # Each command is two more messages for the master, so his queue overflows.
    for number in range(90):
        assert codes(wire.ask(batch(blue.write(orders(defend=f"D{number}"))))) == [None]
    assert len(stalled.drain()) < 90
    assert stalled.close_code == CUT


def test_no_descriptor_is_left_however_a_socket_ends(remote, server):
    (spectator,) = remote.new_war("spectator")
    before = descriptors(server.process)
    for _ in range(5):
        # These two stay open on our side, so the server must let go by itself.
        remote.greet(spectator).say_goodbye()
        remote.wire(origin="http://elsewhere.test")
        remote.greet(spectator).sock.close()
        reset(remote.greet(spectator).sock)
    wait_until(lambda: descriptors(server.process) <= before)
    assert remote.greet(spectator).ask(PING)["type"] == "pong"


def test_neither_credentials_nor_broken_requests_reach_the_log(remote, server):
    (red,) = remote.new_war("red-1")
    token = red.credential["token"]
    upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13"
    for request in (
        f"{token} {server.master_code}\r\n\r\n",
        f"GET /{token}?code={server.master_code} HTTP/1.1\r\nHost: x\r\n\r\n",
        f'POST /api/sync HTTP/1.1\r\nHost: x\r\nContent-Length: 999\r\n\r\n{{"token":"{token}"',
        f"POST /api/sync HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n{token}\r\n",
        f"GET /socket HTTP/1.1\r\nHost: x\r\n{upgrade}\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n",
    ):
        with remote.dial() as sock:
            sock.sendall(request.encode())
            reset(sock)
        with remote.dial() as sock:
            sock.sendall(request.encode())
            sock.shutdown(socket.SHUT_WR)
            while sock.recv(4096):
                pass
    assert remote.wire().ask(red.hello() | {token: token})["code"] == "bad_message"
    assert remote.ask("/api/wars", headers={"Authorization": f"Bearer {token}"}).status == 403
    assert server.log.read_text() == ""
