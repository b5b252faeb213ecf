"""Opens the database, and brings its tables up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import StaticPool

from server.sync.storage import StorageError

_MIGRATIONS = Path(__file__).parent / "migrations"
# A receipt promises that the command survives a flat battery.
PRAGMAS = ("PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL")


def open_database(path: Path | None) -> Engine:
    """With no path it lives in memory. Raises `StorageError` with the cause."""
    # One connection is enough: the hub lets one piece of work run at a time.
    engine = create_engine(
        URL.create("sqlite", database=str(path) if path else None),
        poolclass=StaticPool,
        connect_args={"check_same_thread": False, "isolation_level": None},
        hide_parameters=True,
    )
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    try:
        with engine.begin() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")
    except (CommandError, DBAPIError) as error:
        engine.dispose()
        newer = "it was written by a newer Macromap"
        raise StorageError(error.orig if isinstance(error, DBAPIError) else newer) from None
    return engine


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in PRAGMAS:
        connection.execute(pragma)


def _begin(connection: Connection) -> None:
    # The driver begins no transaction for DDL or reads, so a migration could be left half done.
    connection.exec_driver_sql("BEGIN")
