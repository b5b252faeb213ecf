"""What follows from a war's pages: its codes, games and devices. Every store looks these up."""

from collections.abc import Sequence
from typing import Protocol

from server.rules.face import is_lent
from server.sync import journal
from server.sync.journal import Entry, Page
from server.sync.storage import Device, Game


class Index(Protocol):
    """One war's part of a store, inside a transaction."""

    def add_page(self, page: Page, game: str | None) -> None: ...

    def add_war(self, name: str, founded_ms: int) -> None: ...

    def set_code(self, role: str, code: str) -> None: ...

    def add_game(self, game: Game, position: int) -> None: ...

    def keep_alive(self, games: Sequence[str], now_ms: int) -> None: ...

    def add_device(self, device: Device, token_hash: str) -> None: ...

    def devices_of(self, role: str) -> Sequence[str]:
        """Those that are not yet replaced."""

    def mark_replaced(self, devices: Sequence[str]) -> None: ...


def enter(index: Index, war: str, page: Page, entry: Entry) -> None:
    """Adds a page, and all that follows from it."""
    match record := entry.record:
        case journal.WarFounded():
            index.add_war(record.name, entry.at_ms)
            for role, code in record.codes.items():
                index.set_code(role, code)
        case journal.GameOpened():
            index.add_game(Game(record.game, war, entry.at_ms), page.position)
        case journal.DeviceJoined():
            if record.replaces_phone:
                _replace_phones(index, record.role)
            index.add_device(Device(record.device, war, record.role, record.key), record.token_hash)
        case journal.CodeRenewed():
            index.set_code(record.role, record.code)
            _replace_phones(index, record.role)
        case journal.Played():
            index.keep_alive([record.game], entry.at_ms)
    index.add_page(page, game_of(entry))


def game_of(entry: Entry) -> str | None:
    record = entry.record
    return record.game if isinstance(record, journal.GameOpened | journal.Played) else None


def outline(page: Page) -> Entry:
    """All that an index needs of a page. A long war's whole entries would fill the memory."""
    entry = page.read()
    if isinstance(entry.record, journal.Played):
        return Entry(entry.at_ms, journal.Played(entry.record.game, (), {}))
    return entry


def _replace_phones(index: Index, seat: str) -> None:
    index.mark_replaced([device for device in index.devices_of(seat) if not is_lent(device)])
