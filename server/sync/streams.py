"""A viewer's stream: the changes to its own view, and nothing else (S11)."""

import hashlib
import hmac
from collections.abc import Mapping
from typing import Any

from server import shapes
from server.sync.journal import Mark

_HALF = 10
# A viewer who is further behind than this gets the whole view.
REMEMBERED_MARKS = 16

_Made = dict[tuple[int, int], object]
"""Patches, by the identities of the two values."""


class Trail:
    """The marks that one viewer was given, and the state behind each of the latest."""

    def __init__(self) -> None:
        # Every hash is kept, so they share one buffer to save memory.
        self._hashes = bytearray()
        self._states: dict[Mark, object] = {}

    def __contains__(self, mark: Mark) -> bool:
        return mark.hash.encode() in self._hashes

    def add(self, mark: Mark, state: object) -> None:
        self._hashes += mark.hash.encode()
        self._states[mark] = state
        if len(self._states) > REMEMBERED_MARKS:
            del self._states[next(iter(self._states))]

    def state_at(self, mark: Mark) -> object | None:
        return self._states.get(mark)


def patch(old: object, new: object, made: _Made | None = None) -> object:
    """The JSON merge patch (RFC 7386) that turns one view into another."""
    if type(new) is type(old) and hasattr(new, "__dataclass_fields__"):
        made, pair = {} if made is None else made, (id(old), id(new))
        if pair not in made:
            made[pair] = _patch_fields(old, new, made)
        return made[pair]
    if (before := _members(old)) is None or (after := _members(new)) is None:
        return shapes.dump(new)
    change = shapes.Dumped({str(key): None for key in before if key not in after})
    for key, value in after.items():
        was = before.get(key)
        if value is not was and value != was:
            change[str(key)] = patch(was, value, made)
    return change


def patches(old: Mapping[str, object], new: Mapping[str, object]) -> dict[str, object]:
    """For each role whose view changed. Views that share a part share the work."""
    made: _Made = {}
    changes = {
        role: patch(old[role], new[role], made) for role in new if new[role] is not old[role]
    }
    return {role: change for role, change in changes.items() if change}


def texts(changes: Mapping[str, object]) -> dict[str, str]:
    """Each role's patch as JSON. One that roles share is encoded once, and learns its length."""
    shared = {id(change): change for change in changes.values()}
    made = {key: shapes.to_json(change) for key, change in shared.items()}
    for key, change in shared.items():
        if isinstance(change, shapes.Dumped):
            change.characters = len(made[key])
    return {role: made[id(change)] for role, change in changes.items()}


def _patch_fields(old: object, new: object, made: _Made) -> object:
    shape: type = type(new)
    change = shapes.Dumped()
    for name in shapes.names(shape):
        was, value = getattr(old, name), getattr(new, name)
        if value is not was and value != was:
            change[name] = patch(was, value, made)
    return change


def _members(value: object) -> Mapping[Any, object] | None:
    if hasattr(value, "__dataclass_fields__"):
        return shapes.members(value)
    return value if isinstance(value, Mapping) else None


def mark_after(end: Mark, change: str, role: str, seed: str) -> Mark:
    """Half of the hash chains the changes' JSON. The other signs it, so it cannot be forged."""
    chained = hashlib.sha256((end.hash + change).encode()).hexdigest()[:_HALF]
    return _sealed(end.position + 1, chained, role, seed)


def is_genuine(mark: Mark, role: str, seed: str) -> bool:
    """Whether some server of this game gave the mark to this role."""
    expected = _sealed(mark.position, mark.hash[:_HALF], role, seed)
    return hmac.compare_digest(expected.hash.encode(), mark.hash.encode())


def _sealed(position: int, chained: str, role: str, seed: str) -> Mark:
    seal = hmac.digest(seed.encode(), f"mark/{role}/{position}/{chained}".encode(), "sha256")
    return Mark(position, chained + seal.hex()[:_HALF])
