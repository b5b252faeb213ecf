"""Where the worker comes in. This is the only module that imports Pyodide's own."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import to_js

from server.tablet.bridge import Bridge
from server.web.site import Site


class _PagesCipher:
    """The one that phones seal their parcels with, in JavaScript."""

    def __init__(self, cipher: Callable[..., Any]) -> None:
        self._cipher = cipher

    def encrypt(self, key: bytes, nonce: bytes, plain: bytes, associated: bytes) -> bytes:
        sealed = self._cipher("encrypt", *map(to_js, (key, nonce, plain, associated)))
        return bytes(sealed.to_bytes())

    def decrypt(self, key: bytes, nonce: bytes, sealed: bytes, associated: bytes) -> bytes | None:
        plain = self._cipher("decrypt", *map(to_js, (key, nonce, sealed, associated)))
        return None if plain is None else bytes(plain.to_bytes())


def connect(cipher: Callable[..., Any], address: str) -> Callable[[str, Any], str]:
    bridge = Bridge(_PagesCipher(cipher), Site(address))
    return lambda call, body: bridge(call, b"" if body is None else body.to_bytes())
