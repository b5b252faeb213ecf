"""How phones reach this server."""

import hashlib
import textwrap
from dataclasses import dataclass


@dataclass
class Site:
    address: str
    """Such as `http://192.168.43.1:8000`. The master may choose another while it serves."""
    is_public_url: bool = False
    """The master named the address, which may be a reverse proxy's."""
    speaks_tls: bool = False
    authority: bytes | None = None
    """The local authority's certificate, as DER."""
    is_chosen: bool = False
    """The master chose the address among the laptop's, so join codes must carry no other."""

    @property
    def trust_url(self) -> str | None:
        """Plain HTTP on the same port, since a phone opens it before it trusts the server."""
        return f"{self.address.replace('https:', 'http:')}/trust" if self.authority else None

    @property
    def fingerprint(self) -> str:
        return " ".join(textwrap.wrap(hashlib.sha256(self.authority or b"").hexdigest().upper(), 4))
