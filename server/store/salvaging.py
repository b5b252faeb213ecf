"""Finds damage in the database's file, and copies what can still be read into a new one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from operator import methodcaller
from pathlib import Path

from server.store.database import open_database
from server.store.driver import require_integrity, storage_errors
from server.store.tables import METADATA
from server.sync.storage import DatabaseDamagedError

# SQLite does not look inside a text, and no chain covers these.
_GARBLED = {
    "library": "NOT json_valid(text)",
    "facts": "name LIKE 'set_aside/%' AND NOT json_valid(value)",
}
_TIDYING = (
    # A war needs its row to be read at all. The rest of the row is derived at the next start.
    "INSERT OR IGNORE INTO wars (id, name, founded_ms)"
    " SELECT war, war, 0 FROM pages WHERE position <= 2 GROUP BY war HAVING count(*) = 2",
    # A row whose war's id is garbled would stand in the way of the right one.
    "DELETE FROM wars WHERE id NOT IN (SELECT war FROM pages UNION SELECT war FROM games)",
    *(
        f"DELETE FROM {table} WHERE war IS NOT NULL AND war NOT IN (SELECT id FROM wars)"
        for table in ("codes", "games", "devices")
    ),
)
# Far more rows than lie under one block. After so many, the table's root must be gone.
_MOST_MISSES = 100_000


def require_intact(driver: sqlite3.Connection) -> None:
    """Reads the whole file. Raises `DatabaseDamagedError`."""
    require_integrity(driver)
    with storage_errors():
        for name, model in METADATA.tables.items():
            columns = driver.execute("SELECT name FROM pragma_table_info(?)", (name,))
            if {column for (column,) in columns} != set(model.columns.keys()):
                raise DatabaseDamagedError(f"the table {name} has the wrong columns")
        for table, condition in _GARBLED.items():
            if driver.execute(f"SELECT 1 FROM {table} WHERE {condition}").fetchall():
                raise DatabaseDamagedError(f"an entry in the table {table} is garbled")


def salvage(damaged: Path, new: Path) -> None:
    """Raises `StorageError` if `new` cannot be written."""
    open_database(new).dispose()
    with (
        storage_errors(),
        closing(sqlite3.connect(damaged)) as source,
        closing(sqlite3.connect(new)) as target,
        target,
    ):
        source.text_factory = methodcaller("decode", errors="replace")
        # Otherwise one malformed entry in the schema would hide every table.
        source.execute("PRAGMA writable_schema = ON")
        for name, table in METADATA.tables.items():
            columns = ", ".join(f"[{column.name}]" for column in table.columns)
            blanks = ", ".join("?" for _ in table.columns)
            insert = f"INSERT OR IGNORE INTO {name} ({columns}) VALUES ({blanks})"
            target.executemany(insert, _rows(source, name, columns))
        for statement in _TIDYING:
            target.execute(statement)
        for name, condition in _GARBLED.items():
            target.execute(f"DELETE FROM {name} WHERE {condition}")


def _rows(source: sqlite3.Connection, table: str, columns: str) -> Iterator[list[object]]:
    """One query for each, since a scan would end at the first bad block."""
    query = f"SELECT rowid, {columns} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    first, misses = 1, 0
    while misses < _MOST_MISSES:
        misses += 1
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
            found = source.execute(query, (first,)).fetchone()
            if found is None:
                return
            rowid, *values = found
            first, misses = max(first, rowid), 0
            yield values
        first += 1
