"""The `Storage` that sync asks for, and the library's `Shelves`, on SQLModel."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any

from sqlalchemy import Engine, exists, literal_column
from sqlmodel import Session, col, delete, select

from server import shapes
from server.store import playing, reading, rewriting, salvaging
from server.store.driver import storage_errors
from server.store.index import SqlIndex, keep_alive
from server.store.tables import (
    CodeRow,
    DeviceRow,
    FactRow,
    GameRow,
    LibraryRow,
    PageRow,
    PictureRow,
    WarRow,
)
from server.sync import index, journal
from server.sync.journal import Entry, Mark, Page
from server.sync.storage import PRACTICE, Device, Game, War, WarDamagedError


class SqliteStorage:
    def __init__(self, engine: Engine) -> None:
        self.damaged: dict[str, int] = {}
        """The wars in which damage was found, each with the position of the page."""
        self._engine = engine
        # The engine has one connection, and keeps it open.
        with closing(engine.raw_connection()) as connection:
            self._driver: Any = connection.driver_connection

    @contextmanager
    def _transaction(self) -> Iterator[Session]:
        with storage_errors(), Session(self._engine) as session, session.begin():
            yield session

    def require_intact(self) -> None:
        salvaging.require_intact(self._driver)

    def append(self, war: str, entries: Sequence[Entry]) -> list[Page]:
        self._require_sound(war)
        match entries:
            case [Entry(record=journal.Played(game=game)) as entry]:
                return [playing.append(self._driver, war, game, entry)]
        pages = []
        with self._transaction() as session:
            if session.get(WarRow, war) is None:
                # An interrupted restoring may have left staged pages under this id.
                rewriting.put_pages(session, war, 0, (), ())
            end = _end(session, war)
            for entry in entries:
                pages.append(journal.page_after(end, shapes.to_json(entry)))
                index.enter(SqlIndex(session, war), war, pages[-1], entry)
                end = pages[-1].mark
        return pages

    def rewrite(
        self, war: str, pages: Sequence[Page], outline: Sequence[Entry] = (), stored: int = 0
    ) -> None:
        entries = outline or [index.outline(page) for page in pages]
        with self._transaction() as session:
            rewriting.put_pages(session, war, stored, pages[stored:], entries[stored:])
            rewriting.derive_tables(session, war, pages, entries)
        self.damaged.pop(war, None)

    def stage(self, war: str, pages: Sequence[Page], outline: Sequence[Entry]) -> None:
        with self._transaction() as session:
            rewriting.put_pages(session, war, pages[0].position - 1, pages, outline)

    def pages(self, war: str, first: int = 1, most: int | None = None) -> list[Page]:
        self._require_sound(war)
        return self._checked(reading.FROM, war=war, first=first, most=most or reading.ALL)

    def last_page(self, war: str) -> Page | None:
        """None if it is damaged, so that one damaged war does not spoil a list of them all."""
        with suppress(WarDamagedError):
            return next(iter(self._checked(reading.LAST, war=war)), None)
        return None

    def pages_of_game(self, game: str, after: int = 0) -> list[Page]:
        return self._checked(reading.OF_GAME, game=game, after=after)

    def ends(self, war: str) -> dict[str, int]:
        # Pages are added in order, and the index on `game` finds the last row without a scan.
        last = select(PageRow.position).where(PageRow.game == GameRow.id)
        last = last.order_by(literal_column("pages.rowid").desc()).limit(1)
        query = select(GameRow.id, last.scalar_subquery()).where(GameRow.war == war)
        with self._transaction() as session:
            return dict(session.exec(query).all())

    def remains(self, war: str) -> list[Page] | None:
        if war not in self.damaged:
            return None
        found = reading.read(self._driver, reading.FROM, war=war, first=1, most=reading.ALL)
        return [one.page for one in found]

    def _checked(self, query: str, **values: object) -> list[Page]:
        found = reading.read(self._driver, query, **values)
        for war, page, is_sound in found:
            if not is_sound:
                self.damaged.setdefault(war, page.position)
            self._require_sound(war)
        return [one.page for one in found]

    def _require_sound(self, war: str) -> None:
        if war in self.damaged:
            raise WarDamagedError(war, self.damaged[war])

    def wars(self) -> list[War]:
        practices = select(GameRow.war).where(col(GameRow.id).startswith(PRACTICE))
        query = select(WarRow).where(col(WarRow.id).not_in(practices))
        with self._transaction() as session:
            rows = session.exec(query.order_by(col(WarRow.founded_ms).desc())).all()
            return [_war(session, row) for row in rows]

    def war_ids(self) -> set[str]:
        """Practice battles too."""
        with self._transaction() as session:
            return set(session.exec(select(WarRow.id)))

    def practices(self) -> dict[str, int]:
        query = select(GameRow.war, GameRow.alive_ms).where(col(GameRow.id).startswith(PRACTICE))
        with self._transaction() as session:
            return dict(session.exec(query.order_by(col(GameRow.alive_ms).desc())).all())

    def war(self, id_: str) -> War | None:
        with self._transaction() as session:
            row = session.get(WarRow, id_)
            return _war(session, row) if row else None

    def game(self, id_: str) -> Game | None:
        with self._transaction() as session:
            row = session.get(GameRow, id_)
            return Game(row.id, row.war, row.alive_ms) if row else None

    def keep_alive(self, games: Sequence[str], now_ms: int) -> None:
        with self._transaction() as session:
            keep_alive(session, games, now_ms)

    def find_code(self, code: str) -> tuple[str, str] | None:
        with self._transaction() as session:
            row = session.get(CodeRow, code)
            return (row.war, row.role) if row else None

    def find_device(self, token_hash: str) -> Device | None:
        return self._device(DeviceRow.token_hash == token_hash)

    def device(self, id_: str) -> Device | None:
        return self._device(DeviceRow.id == id_)

    def _device(self, condition: bool) -> Device | None:
        with self._transaction() as session:
            row = session.exec(select(DeviceRow).where(condition)).first()
            return _device(row) if row else None

    def devices(self, war: str) -> dict[str, Device]:
        """By the hash of the token."""
        with self._transaction() as session:
            rows = session.exec(select(DeviceRow).where(DeviceRow.war == war))
            return {row.token_hash: _device(row) for row in rows}

    def add_master_device(self, device: Device, token_hash: str) -> None:
        with self._transaction() as session:
            session.add(DeviceRow(**vars(device), token_hash=token_hash))

    def fact(self, name: str) -> str | None:
        with self._transaction() as session:
            row = session.get(FactRow, name)
            return row.value if row else None

    def set_fact(self, name: str, value: str) -> None:
        with self._transaction() as session:
            session.merge(FactRow(name=name, value=value))

    def library(self, shelf: str) -> dict[str, str]:
        query = select(LibraryRow.id, LibraryRow.text).where(LibraryRow.shelf == shelf)
        with self._transaction() as session:
            return dict(session.exec(query).all())

    def save(self, shelf: str, id_: str, text: str) -> None:
        with self._transaction() as session:
            session.merge(LibraryRow(id=id_, shelf=shelf, text=text))

    def discard(self, id_: str) -> None:
        with self._transaction() as session:
            session.exec(delete(LibraryRow).where(col(LibraryRow.id) == id_))

    def picture(self, hash_: str) -> bytes | None:
        with self._transaction() as session:
            return session.exec(select(PictureRow.content).where(PictureRow.hash == hash_)).first()

    def add_picture(self, hash_: str, content: bytes, now_ms: int, spare: int) -> None:
        with self._transaction() as session:
            stale = [unused for unused in _unused_pictures(session) if unused != hash_][spare:]
            session.exec(delete(PictureRow).where(col(PictureRow.hash).in_(stale)))
            session.merge(PictureRow(hash=hash_, added_ms=now_ms, content=content))


def _unused_pictures(session: Session) -> Sequence[str]:
    """The newest first. A game's maps are in the page that opens it, or in a war's change."""
    saved = exists().where(col(LibraryRow.text).contains(PictureRow.hash))
    played = exists().where(
        col(PageRow.war) == GameRow.war,
        col(PageRow.position) == GameRow.position,
        col(PageRow.text).contains(PictureRow.hash),
    )
    changed = exists().where(
        col(GameRow.id).startswith("war-"),
        ~col(GameRow.id).contains("."),
        col(PageRow.game) == GameRow.id,
        col(PageRow.text).contains(PictureRow.hash),
    )
    unused = select(PictureRow.hash).where(~saved, ~played, ~changed)
    return session.exec(unused.order_by(col(PictureRow.added_ms).desc())).all()


def _device(row: DeviceRow) -> Device:
    return Device(row.id, row.war, row.role, row.key, row.replaced)


def _end(session: Session, war: str) -> Mark:
    query = select(PageRow.position, PageRow.hash).where(PageRow.war == war)
    last = session.exec(query.order_by(col(PageRow.position).desc()).limit(1)).first()
    return Mark(*last) if last else Mark()


def _war(session: Session, row: WarRow) -> War:
    codes = session.exec(select(CodeRow.role, CodeRow.code).where(CodeRow.war == row.id))
    games = select(GameRow.id).where(GameRow.war == row.id).order_by(col(GameRow.position))
    return War(row.id, row.name, row.founded_ms, dict(codes.all()), session.exec(games).all())
