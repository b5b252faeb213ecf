"""What every request must pass, and how it is refused."""

import gzip
import ipaddress
from collections.abc import Callable, Iterable
from functools import partial
from urllib.parse import urlsplit

from flask import Flask, Response, request
from werkzeug.exceptions import RequestEntityTooLarge

from server import shapes
from server.rules.face import MASTER
from server.sync import credentials
from server.sync.hub import Hub
from server.sync.limits import MAX_MESSAGE_BYTES, Allowance, Rate
from server.sync.messages import Refused, RefusedError
from server.sync.storage import Device
from server.web.site import Site

# A smaller body fits in one packet without compression.
_WORTH_PACKING_BYTES = 1000

_STATUS = {
    "unknown_device": 401,
    "battle_sealed": 403,
    "head_master_only": 403,
    "master_locked_out": 403,
    "master_only": 403,
    "not_your_eyes": 403,
    "replaced": 403,
    "wrong_code": 403,
    "wrong_origin": 403,
    "no_such_game": 404,
    "no_such_map": 404,
    "battle_not_over": 409,
    "histories_differ": 409,
    "library_changed": 409,
    "library_full": 409,
    "library_name_taken": 409,
    "referee_changed": 409,
    "server_behind": 409,
    "war_away": 409,
    "map_file_too_large": 413,
    "too_large": 413,
    "too_fast": 429,
    "too_many_tries": 429,
    "too_many_sockets": 503,
    "storage_damaged": 507,
    "storage_failed": 507,
    "war_damaged": 507,
}


def install(app: Flask, site: Site) -> None:
    app.before_request(partial(_check_origin, site))
    app.after_request(partial(_add_policy, site))
    app.register_error_handler(RefusedError, lambda error: _refuse(error.refused))


def bearer_token() -> str:
    """Empty if there is none, which no device has."""
    return (request.authorization and request.authorization.token) or ""


def require_any_master(hub: Hub) -> Device:
    with hub.turn():
        device = credentials.identify(hub.storage, bearer_token())
    if device.role != MASTER:
        raise RefusedError("master_only")
    return device


def require_master(hub: Hub) -> None:
    """The head master, whose server this is."""
    if not require_any_master(hub).is_head_master:
        raise RefusedError("head_master_only")


def guard_changes(hub: Hub) -> None:
    """Any master may read, and only the head master change."""
    if request.method == "GET":
        require_any_master(hub)
    else:
        require_master(hub)


def caller(site: Site) -> str:
    """Anyone can write X-Forwarded-For, so it counts only from a proxy on this machine."""
    # A socket that listens on `::` writes an IPv4 address with this prefix.
    peer = (request.remote_addr or "127.0.0.1").removeprefix("::ffff:")
    if site.is_public_url and ipaddress.ip_address(peer).is_loopback:
        return request.access_route[-1] if request.access_route else peer
    return peer


def calling_device(site: Site) -> str:
    """Tells apart the phones behind one router. No token is longer than this."""
    return f"{caller(site)} {bearer_token()[:64]}"


def body(most_bytes: int = MAX_MESSAGE_BYTES) -> bytes:
    # Flask cuts a body of unstated length off in silence. One byte over lets its reader refuse it.
    request.max_content_length = most_bytes + 1
    try:
        return request.get_data()
    except RequestEntityTooLarge:
        raise RefusedError("too_large", bytes=most_bytes) from None


def answer(value: object, status: int = 200) -> Response:
    return _respond([shapes.to_json(value)], bool(request.accept_encodings["gzip"]), status)


def long_answer(hub: Hub, value: object) -> Response:
    """Encoded and compressed aside, so that no game waits for it."""
    may_pack = bool(request.accept_encodings["gzip"])
    return hub.aside(lambda: _respond(shapes.to_long_json(value), may_pack))


def _respond(parts: Iterable[str], may_pack: bool, status: int = 200) -> Response:
    headers = {"Cache-Control": "no-store"}
    content = b"".join(part.encode() for part in parts)
    if len(content) > _WORTH_PACKING_BYTES and may_pack:
        content = gzip.compress(content, compresslevel=6)
        headers["Content-Encoding"] = "gzip"
    return Response(content, status, headers, mimetype="application/json")


def _refuse(refused: Refused) -> Response:
    return answer(refused, _STATUS.get(refused.code, 400))


def _check_origin(site: Site) -> None:
    """Only browsers send `Origin`. Other clients pass, and still need a token."""
    origin = request.origin
    if origin not in (None, site.address, f"http://{request.host}", f"https://{request.host}"):
        raise RefusedError("wrong_origin")


def _add_policy(site: Site, response: Response) -> Response:
    # Older Safari does not count a socket to the same host as 'self'.
    hosts = dict.fromkeys([request.host, urlsplit(site.address).netloc])
    sockets = " ".join(f"ws://{host} wss://{host}" for host in hosts if "[" not in host)
    response.headers.setdefault(
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
        f"connect-src 'self' {sockets}; manifest-src 'self'; worker-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    return response


class Throttle:
    """An allowance for each address that has used some of it lately, or for each `who`."""

    _MOST_ADDRESSES = 10_000

    def __init__(
        self, site: Site, rate: Rate, code: str, who: Callable[[Site], str] = caller
    ) -> None:
        self._who = partial(who, site)
        self._rate = rate
        self._code = code
        self._allowances: dict[str, Allowance] = {}

    def admit(self, now_ms: int) -> None:
        """For an allowance that every request spends, whatever its answer."""
        self.require(now_ms)
        self.spend(now_ms)

    def require(self, now_ms: int) -> None:
        allowance = self._allowances.get(self._who())
        if allowance and (seconds := allowance.seconds_to_wait(now_ms)):
            raise RefusedError(self._code, seconds=seconds)

    def spend(self, now_ms: int) -> None:
        address = self._who()
        # Reinserted, so that the dictionary's first key is the least recently used.
        allowance = self._allowances.pop(address, None) or Allowance(self._rate)
        allowance.spend(now_ms)
        self._allowances[address] = allowance
        if len(self._allowances) > self._MOST_ADDRESSES:
            del self._allowances[next(iter(self._allowances))]
