"""Reads pages, each with whether it still follows from the page before it.

SQLite keeps no checksums, so it would serve a changed byte as readily as the right one.
"""

import sqlite3
from typing import Any, NamedTuple

from sqlalchemy import Integer, Text, bindparam, cast, exists, func, literal_column, select
from sqlalchemy.orm import aliased
from sqlmodel import col

from server.store.driver import sql, storage_errors
from server.store.tables import PageRow, WarRow
from server.sync import journal
from server.sync.journal import Mark, Page


class Found(NamedTuple):
    war: str
    page: Page
    is_sound: bool


def _text(column: Any) -> Any:
    """A changed byte can also change a value's type."""
    return func.coalesce(cast(column, Text), literal_column("''"))


_before = aliased(PageRow)
_war, _position, _one = col(PageRow.war), col(PageRow.position), literal_column("1", Integer)
_PAGES = (
    select(_war, _position, _text(PageRow.hash), _text(PageRow.text), _text(_before.hash))
    .outerjoin(_before, (_war == _before.war) & (_position - _one == _before.position))
    # Staged pages have no war yet.
    .where(exists().where(_war == WarRow.id))
)
_OF_WAR = _PAGES.where(_war == bindparam("war")).offset(literal_column("0"))

ALL = -1
"""As a limit, to SQLite."""
FROM = sql(
    _OF_WAR.where(_position >= bindparam("first")).order_by(_position).limit(bindparam("most"))
)
LAST = sql(_OF_WAR.order_by(_position.desc()).limit(_one))
OF_GAME = sql(
    _PAGES.where(col(PageRow.game) == bindparam("game"), _position > bindparam("after")).order_by(
        _position
    )
)


def read(driver: sqlite3.Connection, query: str, **values: object) -> list[Found]:
    with storage_errors():
        return [_found(*row) for row in driver.execute(query, values)]


def _found(war: str, position: int, hash_: str, text: str, hash_before: str) -> Found:
    is_sound = journal.page_after(Mark(hash=hash_before), text).hash == hash_
    return Found(war, Page(position, hash_, text), is_sound)
