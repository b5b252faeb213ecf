"""A war's journal: everything that is known of it, as a chain of pages.

These shapes are a stored format: add to them, never change them.
"""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from server import shapes
from server.rules.face import SPECTATOR, is_lent
from server.rules.limits import Id


@dataclass(frozen=True)
class Mark:
    """A place in a chain: how long it is, and a hash of all that it holds."""

    position: int = 0
    hash: str = ""


@dataclass(frozen=True)
class Receipt:
    """The answer to one command. With no `code` it was accepted."""

    id: str
    code: str | None = None
    params: Mapping[str, object] = field(default_factory=dict)
    unfounded: bool = False
    """It built on a refused command, so whatever builds on it is unfounded too."""


@dataclass(frozen=True)
class WarFounded:
    war: Id
    name: str
    codes: Mapping[str, str]
    """The join code of each seat, and of the spectators."""
    type: Literal["war_founded"] = "war_founded"


@dataclass(frozen=True)
class GameOpened:
    game: Id
    system: str
    seed: str
    opening: object
    """The game's first event."""
    type: Literal["game_opened"] = "game_opened"


@dataclass(frozen=True)
class DeviceJoined:
    device: Id
    role: str
    token_hash: str
    key: str
    type: Literal["device_joined"] = "device_joined"

    @property
    def replaces_phone(self) -> bool:
        return self.role != SPECTATOR and not is_lent(self.device)


@dataclass(frozen=True)
class CodeRenewed:
    """The seat's old code stops working, and its phone is replaced."""

    role: str
    code: str
    type: Literal["code_renewed"] = "code_renewed"


@dataclass(frozen=True)
class Signature:
    """A second master's, on what he ruled (S19)."""

    name: str
    events: int
    """How many of the transaction's first events are his. The game made the rest by itself."""


@dataclass(frozen=True)
class Played:
    """One transaction of a game: a batch of commands, or a deadline."""

    game: Id
    events: tuple[object, ...]
    marks: Mapping[str, Mark]
    """The new end of the stream of each role whose view changed."""
    role: str | None = None
    receipts: tuple[Receipt, ...] = ()
    type: Literal["played"] = "played"
    signature: Signature | None = None


@dataclass(frozen=True)
class Restored:
    """The pages before this one came from a copy."""

    added: int = 0
    """How many of them the server had lacked."""
    type: Literal["restored"] = "restored"


@dataclass(frozen=True)
class RefereeChanged:
    """From here on, only this referee writes (S13)."""

    device: Id | None = None
    """A master's device. None is the server."""
    overrules: bool = False
    """The master took the war from a device that had not handed it back."""
    type: Literal["referee_changed"] = "referee_changed"


Record = WarFounded | GameOpened | DeviceJoined | CodeRenewed | Played | Restored | RefereeChanged


@dataclass(frozen=True)
class Entry:
    at_ms: int
    record: Record


@dataclass(frozen=True)
class Page:
    """An entry as it is stored and copied. The hash is of the text, so the text never changes."""

    position: int
    hash: str
    text: str

    @property
    def mark(self) -> Mark:
        return Mark(self.position, self.hash)

    def read(self) -> Entry:
        entry: Entry = shapes.from_json(Entry, self.text)
        return entry


def page_after(end: Mark, text: str) -> Page:
    return Page(end.position + 1, hashlib.sha256((end.hash + text).encode()).hexdigest(), text)


def first_damaged(pages: Iterable[Page]) -> int | None:
    """The position at which a whole journal's chain breaks, if it does."""
    end = Mark()
    for page in pages:
        if page != page_after(end, page.text):
            return end.position + 1
        end = page.mark
    return None
