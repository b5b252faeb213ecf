"""The master's own maps, house rules, realms and pictures.

The server keeps them, as a tablet's storage is lost when the hotspot's address changes.
"""

import hashlib
import json
import re
from base64 import b64decode
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Protocol, runtime_checkable

from server import shapes
from server.rules.battle.maps import Map
from server.rules.battle.rulebook import Rulebook
from server.rules.limits import Id, Length, Name
from server.rules.realm.charter import Charter
from server.sync.hub import Hub
from server.sync.messages import RefusedError, read

MAX_ON_A_SHELF = 100
MAX_PICTURE_BYTES = 2 * 1024 * 1024
# A picture is sent before the map that names it is saved, so the latest unused ones stay.
SPARE_PICTURES = 10

_SIGNATURES = {
    "image/jpeg": rb"\xff\xd8\xff",
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/webp": rb"RIFF....WEBP",
}


@runtime_checkable
class Shelves(Protocol):
    """What the library asks of a store. Each write is one transaction, or raises `StorageError`."""

    def library(self, shelf: str) -> Mapping[str, str]:
        """The text of each thing that the master has saved on a shelf, by its id."""

    def save(self, shelf: str, id_: str, text: str) -> None: ...

    def discard(self, id_: str) -> None: ...

    def picture(self, hash_: str) -> bytes | None: ...

    def add_picture(self, hash_: str, content: bytes, now_ms: int, spare: int) -> None:
        """Of the other pictures that no game or saved thing names, the newest `spare` are kept."""


def shelves(hub: Hub) -> Shelves:
    """Sync asks for none of a store, but a new war may name a saved map."""
    if not isinstance(hub.storage, Shelves):
        raise RefusedError("no_such_map")
    return hub.storage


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


@dataclass(frozen=True)
class SavedRealm:
    id: Id
    charter: Charter
    fronts: Annotated[tuple[Id, ...], Length(0, MAX_ON_A_SHELF)] | None = None
    """R18: the maps of its field battles. `rules` names their house rules."""
    rules: Id | None = None

    @property
    def name(self) -> str:
        return self.charter.name


Saved = SavedMap | SavedRules | SavedRealm
Shelf = Literal["maps", "rules", "realms"]
_SHAPES: dict[Shelf, type[Saved]] = {"maps": SavedMap, "rules": SavedRules, "realms": SavedRealm}
_SHELVES = {shape: shelf for shelf, shape in _SHAPES.items()}


@dataclass(frozen=True)
class Library:
    maps: tuple[SavedMap, ...]
    rules: tuple[SavedRules, ...]
    realms: tuple[SavedRealm, ...] = ()
    versions: Mapping[str, str] = field(default_factory=dict)
    """Of every entry, by its id."""


@dataclass(frozen=True)
class Edit:
    shelf: Shelf
    id: Id
    patch: Mapping[str, object]
    """A JSON merge patch."""
    version: Id | None = None
    """The one that it was made on. None for a new entry."""


def contents(hub: Hub) -> Library:
    with hub.turn():
        texts = {shelf: shelves(hub).library(shelf) for shelf in _SHAPES}
    return Library(
        maps=_by_name(SavedMap, texts["maps"]),
        rules=_by_name(SavedRules, texts["rules"]),
        realms=_by_name(SavedRealm, texts["realms"]),
        versions={id_: _version(text) for one in texts.values() for id_, text in one.items()},
    )


def _by_name(shape: type[Saved], texts: Mapping[str, str]) -> tuple[Any, ...]:
    entries = [shapes.from_json(shape, text) for text in texts.values()]
    return tuple(sorted(entries, key=lambda entry: (entry.name.casefold(), entry.id)))


def _version(text: str) -> str:
    """Derived from the content, so that a save which names no version changes it too."""
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _stored_version(hub: Hub, id_: str) -> str | None:
    """The shelves share their ids."""
    texts = (shelves(hub).library(shelf).get(id_) for shelf in _SHAPES)
    return next(map(_version, filter(None, texts)), None)


def saved_map(hub: Hub, id_: str) -> SavedMap:
    with hub.turn():
        text = shelves(hub).library(_SHELVES[SavedMap]).get(id_)
    if text is None:
        raise RefusedError("no_such_map")
    saved: SavedMap = shapes.from_json(SavedMap, text)
    return saved


def save(hub: Hub, entry: Saved) -> None:
    """Replaces whatever has its id."""
    with hub.turn():
        _shelve(hub, entry)


def edit(hub: Hub, change: Edit) -> None:
    """Refused if the entry has changed since the version that the edit was made on."""
    shape = _SHAPES[change.shelf]
    with hub.turn():
        if _stored_version(hub, change.id) != change.version:
            raise RefusedError("library_changed")
        texts = shelves(hub).library(change.shelf)
        fields = _patched(json.loads(texts.get(change.id, "{}")), change.patch)
        entry: Saved = read(shape, json.dumps(fields | {"id": change.id}, ensure_ascii=False))
        _require_own_name(entry, texts)
        _shelve(hub, entry)


def _patched(old: Mapping[str, Any], patch: Mapping[str, Any]) -> dict[str, Any]:
    new = dict(old)
    for key, value in patch.items():
        if value is None:
            new.pop(key, None)
        elif isinstance(value, dict) and isinstance(old.get(key), dict):
            new[key] = _patched(old[key], value)
        else:
            new[key] = value
    return new


def _require_own_name(entry: Saved, texts: Mapping[str, str]) -> None:
    """Entries that already share a name may keep it."""
    shelved = _by_name(type(entry), texts)
    namesakes = {one.id for one in shelved if one.name.lower() == entry.name.lower()}
    if namesakes and entry.id not in namesakes:
        raise RefusedError("library_name_taken", name=entry.name)


def _shelve(hub: Hub, entry: Saved) -> None:
    shelf = _SHELVES[type(entry)]
    if len(shelves(hub).library(shelf).keys() | {entry.id}) > MAX_ON_A_SHELF:
        raise RefusedError("library_full", most=MAX_ON_A_SHELF)
    shelves(hub).save(shelf, entry.id, shapes.to_json(entry))


def discard(hub: Hub, id_: str, version: str | None = None) -> None:
    """With a version, refused if the entry has changed since."""
    with hub.turn():
        if version and _stored_version(hub, id_) not in (version, None):
            raise RefusedError("library_changed")
        shelves(hub).discard(id_)


def add_picture(hub: Hub, content: bytes) -> str:
    """Returns the hash that names it."""
    if len(content) > MAX_PICTURE_BYTES:
        raise RefusedError("too_large", bytes=MAX_PICTURE_BYTES)
    if media_type(content) is None:
        raise RefusedError("not_a_picture")
    hash_ = hashlib.sha256(content).hexdigest()
    with hub.turn():
        shelves(hub).add_picture(hash_, content, hub.now_ms, SPARE_PICTURES)
    return hash_


def pictures(hub: Hub, hashes: Iterable[str]) -> dict[str, bytes]:
    """Those of them that are stored."""
    found = {}
    for hash_ in hashes:
        with hub.turn():
            if content := shelves(hub).picture(hash_):
                found[hash_] = content
        hub.give_way()
    return found


def take_pictures(hub: Hub, encoded: Iterable[str], named: Collection[str]) -> list[str]:
    """Stores those of a file's pictures that its maps name. Returns the hashes still lacking."""
    stored = set(pictures(hub, named))
    for text in encoded if stored != set(named) else ():
        # One that is damaged is as good as absent.
        with suppress(ValueError):
            content = b64decode(text)
            hash_ = hashlib.sha256(content).hexdigest()
            is_sound = len(content) <= MAX_PICTURE_BYTES and media_type(content)
            if hash_ in named and hash_ not in stored and is_sound:
                with hub.turn():
                    # Their maps may not be saved yet.
                    spare = SPARE_PICTURES + len(named)
                    shelves(hub).add_picture(hash_, content, hub.now_ms, spare)
                stored.add(hash_)
        hub.give_way()
    return [hash_ for hash_ in named if hash_ not in stored]


def media_type(picture: bytes) -> str | None:
    types = (name for name, start in _SIGNATURES.items() if re.match(start, picture, re.DOTALL))
    return next(types, None)
