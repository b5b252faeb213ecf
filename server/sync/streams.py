"""A viewer's stream: the changes to its own view, and nothing else (S11)."""

import hashlib
import hmac
from collections.abc import Mapping
from dataclasses import is_dataclass

from server import shapes
from server.sync.journal import Mark

_HALF = 10


def patch(old: object, new: object) -> object:
    """The JSON merge patch (RFC 7386) that turns one view into another."""
    before, after = _members(old), _members(new)
    if before is None or after is None:
        return shapes.dump(new)
    removed = {str(key): None for key in before if key not in after}
    return removed | {
        str(key): patch(before.get(key), value)
        for key, value in after.items()
        if value is not before.get(key) and value != before.get(key)
    }


def _members(value: object) -> Mapping[object, object] | None:
    if is_dataclass(value):
        return {name: item for name, item in vars(value).items() if item is not None}
    return value if isinstance(value, Mapping) else None


def mark_after(end: Mark, change: object, role: str, seed: str) -> Mark:
    """Half of the hash chains the changes. The other half is a seal, so it cannot be made up."""
    chained = hashlib.sha256((end.hash + shapes.to_json(change)).encode()).hexdigest()[:_HALF]
    return _sealed(end.position + 1, chained, role, seed)


def is_genuine(mark: Mark, role: str, seed: str) -> bool:
    """Whether some server of this game gave the mark to this role."""
    expected = _sealed(mark.position, mark.hash[:_HALF], role, seed)
    return hmac.compare_digest(expected.hash.encode(), mark.hash.encode())


def _sealed(position: int, chained: str, role: str, seed: str) -> Mark:
    seal = hmac.digest(seed.encode(), f"mark/{role}/{position}/{chained}".encode(), "sha256")
    return Mark(position, chained + seal.hex()[:_HALF])
