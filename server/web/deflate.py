"""Compression for sockets, at some 30 KB each in place of zlib's usual 300.

Neither library has a public way to set this, so pyproject.toml gives both an upper bound.
"""

import zlib

import simple_websocket.ws
from wsproto.extensions import PerMessageDeflate

# 2 KB holds the last message or two, and the next is much like them.
_WINDOW_BITS = 11
_MEMORY_LEVEL = 3


class _LeanDeflate(PerMessageDeflate):
    def __init__(self) -> None:
        super().__init__(client_max_window_bits=_WINDOW_BITS, server_max_window_bits=_WINDOW_BITS)

    def accept(self, offer: str) -> bool | str | None:
        answer = super().accept(offer)
        # A client that cannot be told to use a small window will use the largest.
        if "client_max_window_bits" not in offer:
            self.client_max_window_bits = zlib.MAX_WBITS
        bits = min(_WINDOW_BITS, self.server_max_window_bits)
        self._compressor = zlib.compressobj(wbits=-bits, memLevel=_MEMORY_LEVEL)
        return answer


def install() -> None:
    """simple-websocket has no setting for this."""
    simple_websocket.ws.PerMessageDeflate = _LeanDeflate
