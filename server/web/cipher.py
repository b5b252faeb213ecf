"""The courier's cipher on a server. A tablet has no `cryptography`, and brings its own."""

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305


class NativeCipher:
    def encrypt(self, key: bytes, nonce: bytes, plain: bytes, associated: bytes) -> bytes:
        return ChaCha20Poly1305(key).encrypt(nonce, plain, associated)

    def decrypt(self, key: bytes, nonce: bytes, sealed: bytes, associated: bytes) -> bytes | None:
        try:
            return ChaCha20Poly1305(key).decrypt(nonce, sealed, associated)
        except InvalidTag:
            return None
