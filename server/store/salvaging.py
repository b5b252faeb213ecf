"""Finds damage in the database's file, and copies what can still be read into a new one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from operator import methodcaller
from pathlib import Path

from server.store.database import open_database
from server.store.driver import storage_errors
from server.store.tables import METADATA
from server.sync.storage import DatabaseDamagedError

# SQLite does not look inside a text, and no chain covers these.
_GARBLED = {
    "library": "NOT json_valid(text)",
    "facts": "name LIKE 'set_aside/%' AND NOT json_valid(value)",
}
# Far more rows than lie under one block. After so many, the table's root must be gone.
_MOST_MISSES = 100_000


def require_intact(driver: sqlite3.Connection) -> None:
    """Reads the whole file. Raises `DatabaseDamagedError`."""
    with storage_errors():
        [(verdict,)] = driver.execute("PRAGMA integrity_check(1)")
        if verdict != "ok":
            raise DatabaseDamagedError(verdict.splitlines()[-1])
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
        for name, table in METADATA.tables.items():
            columns = ", ".join(f'"{column.name}"' for column in table.columns)
            blanks = ", ".join("?" for _ in table.columns)
            insert = f"INSERT OR IGNORE INTO {name} ({columns}) VALUES ({blanks})"
            target.executemany(insert, _rows(source, name, columns))
        # A war needs its row to be read at all. The rest of the row is derived at the next start.
        target.execute(
            "INSERT OR IGNORE INTO wars (id, name, founded_ms) SELECT war, war, 0 FROM pages"
        )
        for name, condition in _GARBLED.items():
            target.execute(f"DELETE FROM {name} WHERE {condition}")


def _rows(source: sqlite3.Connection, table: str, columns: str) -> Iterator[list[object]]:
    """One query for each, since a scan would end at the first bad block."""
    query = f"SELECT rowid, {columns} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    first, misses = 1, 0
    while misses < _MOST_MISSES:
        misses += 1
        with suppress(sqlite3.DatabaseError):
            found = source.execute(query, (first,)).fetchone()
            if found is None:
                return
            rowid, *values = found
            first, misses = max(first, rowid), 0
            yield values
        first += 1
