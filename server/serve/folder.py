"""The data folder."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from server.serve.errors import CannotServeError
from server.store import SqliteStorage, open_database
from server.sync.storage import StorageError

DATABASE = "macromap.sqlite3"


@contextmanager
def open_storage(folder: Path) -> Iterator[SqliteStorage]:
    try:
        # Private, since it holds the master's code and every side's secrets.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cause = "it is a file" if folder.is_file() else error.strerror
        raise CannotServeError(
            f"Cannot write to the data folder {folder}: {cause}. Choose another with --data."
        ) from None
    try:
        engine = open_database(folder / DATABASE)
        try:
            yield SqliteStorage(engine)
        finally:
            engine.dispose()
    except StorageError as error:
        raise CannotServeError(f"Cannot use {folder / DATABASE}: {error}.") from None
