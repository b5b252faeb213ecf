"""Opens the database, and brings its tables up to date."""

import sqlite3
from operator import methodcaller
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    Column,
    Connection,
    Engine,
    MetaData,
    String,
    Table,
    create_engine,
    event,
    inspect,
)
from sqlalchemy.pool import StaticPool

from server.store.driver import require_integrity, storage_errors
from server.store.tables import METADATA
from server.sync.storage import StorageError

VERSION = "0001"
"""The last migration's revision."""

# As Alembic makes it.
_VERSIONS = Table(
    "alembic_version", MetaData(), Column("version_num", String(32), primary_key=True)
)
_MIGRATIONS = Path(__file__).parent / "migrations"
# A receipt promises that the command survives a flat battery. On macOS only `fullfsync` makes the
# drive empty its own cache; elsewhere it does nothing.
PRAGMAS = ("PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL", "PRAGMA fullfsync = ON")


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
        with storage_errors(), engine.begin() as connection:
            _bring_up_to_date(connection)
    except StorageError:
        engine.dispose()
        raise
    return engine


def migrate(connection: Connection) -> None:
    # Alembic takes 14 MB and slows the start, so only a database of another version loads it.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError:
        raise StorageError("it was written by a newer Macromap") from None


def _bring_up_to_date(connection: Connection) -> None:
    tables = inspect(connection).get_table_names()
    if not tables:
        METADATA.create_all(connection)
        _VERSIONS.create(connection)
        connection.execute(_VERSIONS.insert().values(version_num=VERSION))
    elif _VERSIONS.name not in tables or connection.scalar(_VERSIONS.select()) != VERSION:
        # Damage can pass for another version.
        driver: Any = connection.connection.driver_connection
        require_integrity(driver)
        migrate(connection)


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    # Damaged text must still be read, so that it can be named and mended.
    connection.text_factory = methodcaller("decode", errors="replace")
    for pragma in PRAGMAS:
        connection.execute(pragma)


def _begin(connection: Connection) -> None:
    # The driver begins no transaction for DDL or reads, so a migration could be left half done.
    connection.exec_driver_sql("BEGIN")
