"""A device's side of the courier, written from docs/protocol.md and not from the server's code."""

import base64
import json
import secrets
import zlib

from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305


def to_text(sealed):
    return base64.urlsafe_b64encode(sealed).decode().rstrip("=")


def to_bytes(parcel):
    return base64.urlsafe_b64decode(parcel + "==")


def seal(credential, greeting):
    head, nonce = b"\x01" + bytes.fromhex(credential["device"]), secrets.token_bytes(12)
    packed = zlib.compress(json.dumps(greeting).encode(), wbits=-15)
    cipher = ChaCha20Poly1305(bytes.fromhex(credential["key"]))
    return to_text(head + nonce + cipher.encrypt(nonce, packed, head + b"orders"))


def unseal(credential, parcel):
    sealed = to_bytes(parcel)
    cipher = ChaCha20Poly1305(bytes.fromhex(credential["key"]))
    packed = cipher.decrypt(sealed[9:21], sealed[21:], sealed[:9] + b"reply")
    return json.loads(zlib.decompress(packed, wbits=-15))
