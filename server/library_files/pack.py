"""A practice pack: maps and house rules that a master gives his generals. A stored format.

The app writes it, as a file or a link, in static/lobby/sharing.js.
"""

import re
import zlib
from base64 import urlsafe_b64decode
from dataclasses import dataclass, field, replace
from typing import Annotated

from server.house_rules import HouseRules
from server.library_files import reading
from server.rules.battle.maps import Map
from server.rules.battle.rulebook import Rulebook, Settings, TroopChanges
from server.rules.limits import Length, Name
from server.sync.messages import RefusedError
from server.systems.maps import require_playable

FORMAT = "macromap-practice"
VERSION = 1
MAX_BYTES = 512 * 1024
MOST_MAPS = 20

_LINK = re.compile(rb"#/practice/([\w-]*)")


@dataclass(frozen=True)
class NamedMap:
    name: Name
    map: Map


@dataclass(frozen=True)
class _Rules:
    name: Name
    settings: Settings = field(default_factory=Settings)
    troops: TroopChanges = field(default_factory=dict)

    def __post_init__(self) -> None:
        # Raises if the settings and the troop table do not fit together.
        self.rulebook()

    def rulebook(self) -> Rulebook:
        return Rulebook.of(self.settings, self.troops)


@dataclass(frozen=True)
class _File:
    format: str
    version: int
    rules: _Rules
    maps: Annotated[tuple[NamedMap, ...], Length(1, MOST_MAPS)]


@dataclass(frozen=True)
class Pack:
    rules: HouseRules
    maps: tuple[NamedMap, ...]


def read(content: bytes) -> Pack:
    """A file, or a text with a link in it. Every map can be played on. Raises `RefusedError`."""
    if FORMAT.encode() not in content and (link := _LINK.search(content)):
        content = _unpacked(link[1])
    if len(content) > MAX_BYTES:
        raise RefusedError("too_large", bytes=MAX_BYTES)
    file: _File = reading.load(_File, content, FORMAT, VERSION, RefusedError("not_pack"))
    rules = HouseRules(file.rules.name, file.rules.rulebook())
    for one in file.maps:
        require_playable(one.map, rules.rulebook, one.name)
    # A pack holds no picture, so a map must name none.
    maps = (NamedMap(one.name, replace(one.map, picture=None)) for one in file.maps)
    return Pack(rules, tuple(maps))


def _unpacked(text: bytes) -> bytes:
    stream = zlib.decompressobj()
    try:
        content = stream.decompress(urlsafe_b64decode(text + b"=="), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise RefusedError("link_damaged") from None
    if not stream.eof and len(content) <= MAX_BYTES:
        raise RefusedError("link_damaged")
    return content
