"""What the statements on the bare driver share."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import ClauseElement
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

from server.sync.storage import DatabaseDamagedError, StorageError

_PRIMARY_CODE = 0xFF


def sql(statement: ClauseElement) -> str:
    return str(statement.compile(dialect=sqlite.dialect(paramstyle="named")))


@contextmanager
def storage_errors() -> Iterator[None]:
    """Tells a damaged file from a full or failing disk, since the way out differs."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        code = getattr(cause, "sqlite_errorcode", 0) & _PRIMARY_CODE
        is_damage = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        raise (DatabaseDamagedError if is_damage else StorageError)(cause) from None
    except UnicodeDecodeError:
        # The driver could not read SQLite's own complaint, which quotes the damaged name.
        raise DatabaseDamagedError("malformed database schema") from None


def require_integrity(driver: sqlite3.Connection) -> None:
    """Reads the whole file. Raises `DatabaseDamagedError`."""
    with storage_errors():
        [(verdict,)] = driver.execute("PRAGMA integrity_check(1)")
    if verdict != "ok":
        raise DatabaseDamagedError(verdict.splitlines()[-1])
