"""The master's own maps, house rules and pictures.

The server keeps them, as a tablet's storage is lost when the hotspot's address changes.
"""

import hashlib
import re
from dataclasses import dataclass
from typing import TypeVar

from server import shapes
from server.rules.battle.maps import Map
from server.rules.battle.rulebook import Rulebook
from server.rules.limits import Id, Name
from server.sync.hub import Hub
from server.sync.messages import RefusedError

MAX_ON_A_SHELF = 100
MAX_PICTURE_BYTES = 2 * 1024 * 1024
# A picture is sent before the map that names it is saved, so the latest unused ones stay.
SPARE_PICTURES = 10

_SIGNATURES = {
    "image/jpeg": rb"\xff\xd8\xff",
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/webp": rb"RIFF....WEBP",
}


@dataclass(frozen=True)
class SavedMap:
    id: Id
    """Chosen by the device, so that saving twice keeps one."""
    name: Name
    map: Map


@dataclass(frozen=True)
class SavedRules:
    id: Id
    name: Name
    rulebook: Rulebook


Entry = TypeVar("Entry", SavedMap, SavedRules)
_SHELVES = {SavedMap: "maps", SavedRules: "rules"}


@dataclass(frozen=True)
class Library:
    maps: tuple[SavedMap, ...]
    rules: tuple[SavedRules, ...]


def contents(hub: Hub) -> Library:
    return Library(_shelf(hub, SavedMap), _shelf(hub, SavedRules))


def _shelf(hub: Hub, shape: type[Entry]) -> tuple[Entry, ...]:
    with hub.turn():
        texts = hub.storage.library(_SHELVES[shape]).values()
    entries: list[Entry] = [shapes.from_json(shape, text) for text in texts]
    return tuple(sorted(entries, key=lambda entry: (entry.name.casefold(), entry.id)))


def saved_map(hub: Hub, id_: str) -> SavedMap:
    with hub.turn():
        text = hub.storage.library(_SHELVES[SavedMap]).get(id_)
    if text is None:
        raise RefusedError("no_such_map")
    saved: SavedMap = shapes.from_json(SavedMap, text)
    return saved


def save(hub: Hub, entry: SavedMap | SavedRules) -> None:
    shelf = _SHELVES[type(entry)]
    with hub.turn():
        if len(hub.storage.library(shelf).keys() | {entry.id}) > MAX_ON_A_SHELF:
            raise RefusedError("library_full", most=MAX_ON_A_SHELF)
        hub.storage.save(shelf, entry.id, shapes.to_json(entry))


def discard(hub: Hub, id_: str) -> None:
    with hub.turn():
        hub.storage.discard(id_)


def add_picture(hub: Hub, content: bytes) -> str:
    """Returns the hash that names it."""
    if len(content) > MAX_PICTURE_BYTES:
        raise RefusedError("too_large", bytes=MAX_PICTURE_BYTES)
    if media_type(content) is None:
        raise RefusedError("not_a_picture")
    hash_ = hashlib.sha256(content).hexdigest()
    with hub.turn():
        hub.storage.add_picture(hash_, content, hub.now_ms, SPARE_PICTURES)
    return hash_


def media_type(picture: bytes) -> str | None:
    types = (name for name, start in _SIGNATURES.items() if re.match(start, picture, re.DOTALL))
    return next(types, None)
