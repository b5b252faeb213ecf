"""The tables that are derived from a war's pages."""

from collections.abc import Sequence

from sqlmodel import Session, col, delete, select, update

from server.store.tables import CodeRow, DeviceRow, GameRow, PageRow, WarRow
from server.sync.journal import Page
from server.sync.storage import Device, Game


class SqlIndex:
    def __init__(self, session: Session, war: str) -> None:
        self._session = session
        self._war = war

    def clear(self) -> None:
        self._session.exec(delete(WarRow).where(col(WarRow.id) == self._war))
        for table in (CodeRow, GameRow, DeviceRow):
            self._session.exec(delete(table).where(col(table.war) == self._war))

    def add_page(self, page: Page, game: str | None) -> None:
        self._session.add(PageRow(war=self._war, game=game, **vars(page)))

    def add_war(self, name: str, founded_ms: int) -> None:
        self._session.add(WarRow(id=self._war, name=name, founded_ms=founded_ms))

    def set_code(self, role: str, code: str) -> None:
        # In place, since the order of the rows is the order of the seats.
        same_seat = (col(CodeRow.war) == self._war, col(CodeRow.role) == role)
        if not self._session.exec(update(CodeRow).where(*same_seat).values(code=code)).rowcount:
            self._session.add(CodeRow(code=code, war=self._war, role=role))

    def add_game(self, game: Game, position: int) -> None:
        self._session.add(GameRow(**vars(game), position=position))

    def keep_alive(self, games: Sequence[str], now_ms: int) -> None:
        keep_alive(self._session, games, now_ms)

    def add_device(self, device: Device, token_hash: str) -> None:
        self._session.add(DeviceRow(**vars(device), token_hash=token_hash))

    def devices_of(self, role: str) -> Sequence[str]:
        query = select(DeviceRow.id).where(DeviceRow.war == self._war, DeviceRow.role == role)
        return self._session.exec(query.where(~col(DeviceRow.replaced))).all()

    def mark_replaced(self, devices: Sequence[str]) -> None:
        named = col(DeviceRow.id).in_(devices)
        self._session.exec(update(DeviceRow).where(named).values(replaced=True))


def keep_alive(session: Session, games: Sequence[str], now_ms: int) -> None:
    session.exec(update(GameRow).where(col(GameRow.id).in_(games)).values(alive_ms=now_ms))
