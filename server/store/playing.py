"""The write that every order waits for, on the bare driver.

The ORM takes longer over these three statements than the disk does over the commit, so they are
compiled from the models once.
"""

import sqlite3

from sqlalchemy import bindparam, literal_column
from sqlmodel import col, insert, select, update

from server import shapes
from server.store.driver import sql, storage_errors
from server.store.tables import GameRow, PageRow
from server.sync import journal
from server.sync.journal import Entry, Mark, Page

_END = sql(
    select(PageRow.position, PageRow.hash)
    .where(col(PageRow.war) == bindparam("war"))
    .order_by(col(PageRow.position).desc())
    .limit(literal_column("1"))
    .offset(literal_column("0"))
)
_ADD_PAGE = sql(insert(PageRow))
_KEEP_ALIVE = sql(
    update(GameRow).where(col(GameRow.id) == bindparam("game")).values(alive_ms=bindparam("at_ms"))
)


def append(driver: sqlite3.Connection, war: str, game: str, entry: Entry) -> Page:
    """One `Played` entry, in a transaction of its own."""
    text = shapes.to_json(entry)
    with storage_errors(), driver:
        driver.execute("BEGIN")
        end = driver.execute(_END, {"war": war}).fetchone()
        page = journal.page_after(Mark(*end or ()), text)
        row = {"position": page.position, "hash": page.hash, "text": page.text}
        driver.execute(_ADD_PAGE, {"war": war, "game": game, **row})
        driver.execute(_KEEP_ALIVE, {"game": game, "at_ms": entry.at_ms})
    return page
