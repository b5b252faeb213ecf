"""Writes many of a war's pages at once, with no statement for each."""

from collections.abc import Sequence

from sqlmodel import Session, col, delete, insert

from server.store.index import SqlIndex
from server.store.tables import GameRow, PageRow
from server.sync import index
from server.sync.journal import Entry, Page, Played
from server.sync.storage import Game


def put_pages(
    session: Session, war: str, after: int, pages: Sequence[Page], entries: Sequence[Entry]
) -> None:
    """In place of all the war's pages after a position."""
    session.exec(delete(PageRow).where(col(PageRow.war) == war, col(PageRow.position) > after))
    rows = [
        {"war": war, "game": index.game_of(entry), **vars(page)}
        for page, entry in zip(pages, entries, strict=True)
    ]
    if rows:
        session.connection().execute(insert(PageRow), rows)


def derive_tables(
    session: Session, war: str, pages: Sequence[Page], entries: Sequence[Entry]
) -> None:
    tables = _WholeWarIndex(session, war)
    tables.clear()
    for page, entry in zip(pages, entries, strict=True):
        # Nearly all are played, and a long war has too many to enter one by one.
        if isinstance(entry.record, Played):
            tables.alive_ms[entry.record.game] = entry.at_ms
        else:
            index.enter(tables, war, page, entry)
    session.add_all(
        GameRow(id=game, war=war, position=position, alive_ms=tables.alive_ms[game])
        for game, position in tables.opened
    )


class _WholeWarIndex(SqlIndex):
    """Only notes the games, since nearly every page would update one."""

    def __init__(self, session: Session, war: str) -> None:
        super().__init__(session, war)
        self.opened: list[tuple[str, int]] = []
        self.alive_ms: dict[str, int] = {}

    def add_page(self, page: Page, game: str | None) -> None:
        """`put_pages` has."""

    def add_game(self, game: Game, position: int) -> None:
        self.opened.append((game.id, position))
        self.alive_ms[game.id] = game.alive_ms
