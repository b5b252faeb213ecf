"""The file that holds a whole library, and how it is added to another. A stored format.

The app writes it, in static/library/file.js, and so needs no server for that.
"""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated

from server import library
from server.library import MAX_ON_A_SHELF, Saved, SavedMap, SavedRealm, SavedRules
from server.library_files import reading
from server.rules.limits import Length
from server.sync.hub import Hub
from server.sync.messages import RefusedError

FORMAT = "macromap-library"
VERSION = 1
MAX_BYTES = 64 * 1024 * 1024

_A_SHELF = Length(0, MAX_ON_A_SHELF)
_LONGEST_NAME = 60


@dataclass(frozen=True)
class File:
    format: str
    version: int
    maps: Annotated[tuple[SavedMap, ...], _A_SHELF] = ()
    rules: Annotated[tuple[SavedRules, ...], _A_SHELF] = ()
    realms: Annotated[tuple[SavedRealm, ...], _A_SHELF] = ()
    pictures: Annotated[tuple[str, ...], _A_SHELF] = ()
    """In Base64. The maps name each by its hash."""


@dataclass(frozen=True)
class Renaming:
    wanted: str
    given: str


@dataclass(frozen=True)
class Outcome:
    added: Mapping[str, int]
    """By shelf."""
    known: int
    """Entries that the library had already."""
    renamed: Sequence[Renaming]
    lacking_pictures: Sequence[str]


def read(content: bytes) -> File:
    """Raises `RefusedError`."""
    if len(content) > MAX_BYTES:
        raise RefusedError("too_large", bytes=MAX_BYTES)
    file: File = reading.load(File, content, FORMAT, VERSION, RefusedError("not_library"))
    return file


def take_in(hub: Hub, file: File) -> Outcome:
    """Adds what the library lacks, and changes nothing that it has. It is safe to repeat."""
    with hub.alone("library"):
        own = library.contents(hub)
        merger = _Merger(set(own.versions))
        maps = merger.add(file.maps, own.maps)
        rules = merger.add(file.rules, own.rules)
        realms = merger.add([merger.relinked(realm) for realm in file.realms], own.realms)
        named = dict.fromkeys(one.map.picture for one in file.maps if one.map.picture)
        lacking = library.take_pictures(hub, file.pictures, named)
        for entry in (*maps, *rules, *realms):
            library.save(hub, entry)
            hub.give_way()
    added = {"maps": len(maps), "rules": len(rules), "realms": len(realms)}
    return Outcome(added, merger.known, merger.renamed, lacking)


class _Merger:
    """Gives a file's entries ids and names that are free."""

    def __init__(self, taken_ids: set[str]) -> None:
        self.known = 0
        self.renamed: list[Renaming] = []
        self._taken_ids = taken_ids
        self._ids: dict[str, str] = {}
        """The library's, by the file's."""

    def add(self, entries: Sequence[Saved], shelf: Sequence[Saved]) -> list[Saved]:
        """Returns those to be saved. Raises `library_full`."""
        new: list[Saved] = []
        for entry in entries:
            placed = self._place(entry, [*shelf, *new])
            self._ids[entry.id] = placed.id
            if placed.id in self._taken_ids:
                self.known += 1
                continue
            self._taken_ids.add(placed.id)
            new.append(placed)
            if placed.name != entry.name:
                self.renamed.append(Renaming(entry.name, placed.name))
        if len(shelf) + len(new) > MAX_ON_A_SHELF:
            raise RefusedError("library_full", most=MAX_ON_A_SHELF)
        return new

    def relinked(self, realm: SavedRealm) -> SavedRealm:
        """It must name the file's maps and rules, whatever ids they have got."""
        return replace(
            realm,
            fronts=realm.fronts and tuple(self._ids.get(id_, id_) for id_ in realm.fronts),
            rules=realm.rules and self._ids.get(realm.rules, realm.rules),
        )

    def _place(self, entry: Saved, shelf: Sequence[Saved]) -> Saved:
        """Its equal on the shelf, or else itself under the first free name."""
        names = _numbered(entry.name)
        while True:
            name = next(names)
            namesakes = [one for one in shelf if one.name.lower() == name.lower()]
            if not namesakes:
                is_taken = entry.id in self._taken_ids
                return _labelled(entry, secrets.token_hex(8) if is_taken else entry.id, name)
            for one in namesakes:
                if one == _labelled(entry, one.id, one.name):
                    return one


def _numbered(name: str) -> Iterator[str]:
    yield name
    for number in count(2):
        suffix = f" {number}"
        yield name[: _LONGEST_NAME - len(suffix)] + suffix


def _labelled(entry: Saved, id_: str, name: str) -> Saved:
    if isinstance(entry, SavedRealm):
        return replace(entry, id=id_, charter=replace(entry.charter, name=name))
    return replace(entry, id=id_, name=name)
