"""Greetings and answers that travel on someone else's phone, sealed with the device's own key.

A parcel is unpadded base64url of: a version byte, the device's id (8 bytes), a nonce (12 bytes),
and ChaCha20-Poly1305 of raw-deflated JSON. The first nine bytes and the direction are
authenticated too, so a reply cannot be handed in as a greeting.
"""

import base64
import secrets
import zlib
from dataclasses import dataclass

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

from server import shapes
from server.sync.greeting import answer_carried
from server.sync.hub import Hub
from server.sync.journal import Mark
from server.sync.limits import MAX_MESSAGE_BYTES
from server.sync.messages import Greeting, RefusedError, Welcome, read
from server.sync.storage import Device

_VERSION = b"\x01"
_HEAD = 9
_NONCE = 12
_RAW_DEFLATE = -15


@dataclass(frozen=True)
class Reply:
    game: str
    seen: Mark
    """The view that the welcome's update is for."""
    welcome: Welcome


def deliver(hub: Hub, parcel: str) -> str:
    """Returns the sealed reply. Raises `RefusedError`, which the carrier may read."""
    try:
        sealed = base64.urlsafe_b64decode(parcel + "==")
    except ValueError:
        raise RefusedError("bad_parcel") from None
    head = sealed[:_HEAD]
    with hub.turn():
        device = hub.storage.device(head[1:].hex()) if head.startswith(_VERSION) else None
        if device is None:
            raise RefusedError("bad_parcel")
        greeting = read(Greeting, _open(device, head, sealed[_HEAD:]))
        reply = Reply(greeting.game, greeting.seen, answer_carried(hub, device, greeting))
    return base64.urlsafe_b64encode(_seal(device, head, reply)).decode().rstrip("=")


def _open(device: Device, head: bytes, sealed: bytes) -> bytes:
    cipher = ChaCha20Poly1305(bytes.fromhex(device.key))
    try:
        packed = cipher.decrypt(sealed[:_NONCE], sealed[_NONCE:], head + b"orders")
        # One byte over the limit is enough for `read` to refuse it.
        return zlib.decompressobj(_RAW_DEFLATE).decompress(packed, MAX_MESSAGE_BYTES + 1)
    except (InvalidTag, ValueError, zlib.error):
        raise RefusedError("bad_parcel") from None


def _seal(device: Device, head: bytes, reply: Reply) -> bytes:
    packed = zlib.compress(shapes.to_json(reply).encode(), 9, _RAW_DEFLATE)
    nonce = secrets.token_bytes(_NONCE)
    cipher = ChaCha20Poly1305(bytes.fromhex(device.key))
    return head + nonce + cipher.encrypt(nonce, packed, head + b"reply")
