"""What every request must pass, and how it is refused."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from flask import Flask, Response, request
from werkzeug.exceptions import RequestEntityTooLarge

from server import shapes
from server.sync.messages import Refused, RefusedError

MAX_MESSAGE_BYTES = 512 * 1024
WRONG_CODES_A_MINUTE = 10
_MINUTE_MS = 60_000

_STATUS = {
    "wrong_origin": 403,
    "wrong_code": 403,
    "master_only": 403,
    "unknown_device": 401,
    "too_large": 413,
    "too_many_tries": 429,
    "storage_failed": 507,
}


def install(app: Flask) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MAX_MESSAGE_BYTES
    app.before_request(_check_origin)
    app.after_request(_add_policy)
    app.register_error_handler(RefusedError, lambda error: refuse(error.refused))
    app.register_error_handler(RequestEntityTooLarge, _too_large)


def answer(value: object, status: int = 200) -> Response:
    headers = {"Cache-Control": "no-store"}
    return Response(shapes.to_json(value), status, headers, mimetype="application/json")


def refuse(refused: Refused) -> Response:
    return answer(refused, _STATUS.get(refused.code, 400))


def _too_large(_error: RequestEntityTooLarge) -> Response:
    return refuse(Refused("too_large", {"bytes": request.max_content_length}))


def _check_origin() -> None:
    """Browsers name the page that asks. Other clients name none, and need a token all the same."""
    if request.origin is not None and urlsplit(request.origin).netloc != request.host:
        raise RefusedError("wrong_origin")


def _add_policy(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        # Older Safari does not count a socket to the same host as 'self'.
        f"connect-src 'self' ws://{request.host} wss://{request.host}; "
        "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    return response


class WrongCodes:
    """Slows down guessing, address by address."""

    def __init__(self) -> None:
        self._tries: list[tuple[str, int]] = []

    @contextmanager
    def counted(self, address: str, now_ms: int) -> Iterator[None]:
        self._tries = [one for one in self._tries if 0 <= now_ms - one[1] < _MINUTE_MS]
        own = [at_ms for who, at_ms in self._tries if who == address]
        if len(own) >= WRONG_CODES_A_MINUTE:
            seconds = math.ceil((own[0] + _MINUTE_MS - now_ms) / 1000)
            raise RefusedError("too_many_tries", seconds=seconds)
        try:
            yield
        except RefusedError as error:
            if error.refused.code == "wrong_code":
                self._tries.append((address, now_ms))
            raise
