"""Greetings and answers that travel on someone else's phone, sealed with the device's own key.

A parcel is unpadded base64url of: a version byte, the device's id (8 bytes), a nonce (12 bytes),
and ChaCha20-Poly1305 of raw-deflated JSON. The first nine bytes and the direction are
authenticated too, so a reply cannot be handed in as a greeting.
"""

import base64
import secrets
import zlib
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

from server import shapes
from server.sync import credentials
from server.sync.greeting import answer_carried
from server.sync.hub import Hub
from server.sync.journal import Mark
from server.sync.limits import MAX_MESSAGE_BYTES
from server.sync.messages import Greeting, RefusedError, Welcome, read
from server.sync.preparing import prepare
from server.sync.storage import Device

_VERSION = b"\x01"
_HEAD = 9
_NONCE = 12
_RAW_DEFLATE = -15


class Cipher(Protocol):
    """ChaCha20-Poly1305, with the tag at the end of what is sealed."""

    def encrypt(self, key: bytes, nonce: bytes, plain: bytes, associated: bytes) -> bytes: ...

    def decrypt(self, key: bytes, nonce: bytes, sealed: bytes, associated: bytes) -> bytes | None:
        """None if it is not as it was sealed. May raise `ValueError` if it is too short."""


@dataclass(frozen=True)
class Reply:
    game: str
    seen: Mark
    """The view that the welcome's update is for."""
    welcome: Welcome


def deliver(hub: Hub, parcel: str, cipher: Cipher) -> str:
    """Returns the sealed reply. Raises `RefusedError`, which the carrier may read."""
    try:
        sealed = base64.urlsafe_b64decode(parcel + "==")
    except ValueError:
        raise RefusedError("bad_parcel") from None
    head = sealed[:_HEAD]
    with hub.turn():
        device = _sender(hub, head)
        greeting = read(Greeting, _open(cipher, device, head, sealed[_HEAD:]))
    prepare(hub, device, greeting.game, greeting.outbox)
    with hub.turn():
        # It may have been replaced meanwhile.
        welcome = answer_carried(hub, credentials.acting(_sender(hub, head)), greeting)
        reply = Reply(greeting.game, greeting.seen, welcome)
    return base64.urlsafe_b64encode(_seal(cipher, device, head, reply)).decode().rstrip("=")


def _sender(hub: Hub, head: bytes) -> Device:
    device = hub.storage.device(head[1:].hex()) if head.startswith(_VERSION) else None
    if device is None:
        raise RefusedError("bad_parcel")
    return device


def _open(cipher: Cipher, device: Device, head: bytes, sealed: bytes) -> bytes:
    key = bytes.fromhex(device.key)
    with suppress(ValueError, zlib.error):
        if packed := cipher.decrypt(key, sealed[:_NONCE], sealed[_NONCE:], head + b"orders"):
            # One byte over the limit is enough for `read` to refuse it.
            return zlib.decompressobj(_RAW_DEFLATE).decompress(packed, MAX_MESSAGE_BYTES + 1)
    raise RefusedError("bad_parcel")


def _seal(cipher: Cipher, device: Device, head: bytes, reply: Reply) -> bytes:
    packed = zlib.compress(shapes.to_json(reply).encode(), 9, _RAW_DEFLATE)
    nonce = secrets.token_bytes(_NONCE)
    return head + nonce + cipher.encrypt(bytes.fromhex(device.key), nonce, packed, head + b"reply")
