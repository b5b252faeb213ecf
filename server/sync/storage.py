"""What sync asks of a store."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from server.rules.face import MASTER
from server.sync.journal import Entry, Page
from server.sync.messages import RefusedError

# How the id of a practice battle's game begins.
PRACTICE = "practice-"
# How a second master's role begins in a war's codes and journal. His name follows (S19).
SECOND_MASTER = "master/"


class StorageError(Exception):
    """The store could not write, and has changed nothing."""

    def refusal(self) -> RefusedError:
        return RefusedError("storage_failed")


class DatabaseDamagedError(StorageError):
    """The file itself is unsound, so freeing space will not help."""

    def refusal(self) -> RefusedError:
        return RefusedError("storage_damaged")


class WarDamagedError(StorageError):
    """A war's chain breaks at this position. Other wars go on."""

    def __init__(self, war: str, position: int) -> None:
        super().__init__(f"page {position} of a war is damaged")
        self.war = war
        self.position = position

    def refusal(self) -> RefusedError:
        return RefusedError("war_damaged", war=self.war, page=self.position)


@dataclass(frozen=True)
class Device:
    id: str
    war: str | None
    """None for the head master's device, which belongs to the server."""
    role: str
    key: str
    replaced: bool = False

    @property
    def seat(self) -> str:
        """The role whose code it joined by."""
        return self.role

    @property
    def is_head_master(self) -> bool:
        return self.seat == MASTER


@dataclass(frozen=True)
class SecondMaster(Device):
    """A device that rules in one war, under a name (S19). To the rules its role is `MASTER`."""

    name: str = ""

    @property
    def seat(self) -> str:
        return SECOND_MASTER + self.name


@dataclass(frozen=True)
class Game:
    id: str
    war: str
    alive_ms: int
    """When a server last recorded that this game's clock was running."""


@dataclass(frozen=True)
class War:
    id: str
    name: str
    founded_ms: int
    codes: Mapping[str, str]
    games: Sequence[str]


class Storage(Protocol):
    """Each write is one transaction, or raises `StorageError`.

    A server's is on the disk before it returns. A tablet's is before anyone hears of it (S15).
    A war in which damage was found raises `WarDamagedError` until it is rewritten.
    """

    def append(self, war: str, entries: Sequence[Entry]) -> list[Page]: ...

    def rewrite(
        self, war: str, pages: Sequence[Page], outline: Sequence[Entry] = (), stored: int = 0
    ) -> None:
        """Puts these pages in place of all that is known of a war.

        An `outline` of them spares reading them, and the first `stored` are there already.
        """

    def stage(self, war: str, pages: Sequence[Page], outline: Sequence[Entry]) -> None:
        """Stores the next pages of a war that it does not have. None is read until `rewrite`."""

    def pages(self, war: str, first: int = 1, most: int | None = None) -> list[Page]: ...

    def last_page(self, war: str) -> Page | None: ...

    def pages_of_game(self, game: str, after: int = 0) -> list[Page]: ...

    def ends(self, war: str) -> Mapping[str, int]:
        """The position of each game's last page."""

    def remains(self, war: str) -> list[Page] | None:
        """What is left of a damaged war's pages, unchecked. None if no damage was found in it."""

    def wars(self) -> list[War]:
        """The newest first, and no practice battle."""

    def practices(self) -> Mapping[str, int]:
        """The wars that are practice battles, with when each last moved. The latest first."""

    def war(self, id_: str) -> War | None: ...

    def game(self, id_: str) -> Game | None: ...

    def keep_alive(self, games: Sequence[str], now_ms: int) -> None: ...

    def find_code(self, code: str) -> tuple[str, str] | None:
        """The war and the role that a join code stands for."""

    def find_device(self, token_hash: str) -> Device | None: ...

    def device(self, id_: str) -> Device | None: ...

    def add_master_device(self, device: Device, token_hash: str) -> None: ...

    def fact(self, name: str) -> str | None:
        """A fact about this server, such as the master's code."""

    def set_fact(self, name: str, value: str) -> None: ...
