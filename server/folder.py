"""The data folder."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from server import checkup
from server.errors import CommandError
from server.store import SqliteStorage, open_database
from server.sync.hub import Hub
from server.sync.storage import DatabaseDamagedError, StorageError
from server.wars import SYSTEMS

DATABASE = "macromap.sqlite3"


class DamagedError(CommandError):
    """The database needs `macromap repair`."""


@contextmanager
def open_hub(folder: Path, build: str = "") -> Iterator[Hub]:
    """The folder's only writer."""
    with locked(folder), open_storage(folder) as storage:
        checkup.check(storage)
        yield Hub(storage, SYSTEMS, lambda: time.time_ns() // 1_000_000, build)


def storage_of(hub: Hub) -> SqliteStorage:
    assert isinstance(hub.storage, SqliteStorage)
    return hub.storage


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system frees the lock even if the process is killed."""
    lock = FileLock(folder / "macromap.lock", blocking=False)
    try:
        # Private, since it holds the master's code and every side's secrets.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        require_writable(folder)
        lock.acquire()
    except Timeout:
        raise CommandError(
            f"A Macromap server is already using the data folder {folder}. Stop it first, or choose"
            " another with --data."
        ) from None
    except OSError as error:
        cause = "it is a file" if folder.is_file() else error.strerror
        raise CommandError(
            f"Cannot write to the data folder {folder}: {cause}. Choose another with --data."
        ) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def open_storage(folder: Path) -> Iterator[SqliteStorage]:
    """On its own, this is for reading beside a running server."""
    try:
        engine = open_database(folder / DATABASE)
        try:
            yield SqliteStorage(engine)
        finally:
            engine.dispose()
    except DatabaseDamagedError as error:
        raise DamagedError(
            f"Cannot use {folder / DATABASE}, which is damaged: {error}. Run `macromap repair` with"
            " the same --data. It saves all that can be read, and the backups and the tablet"
            " supply the rest."
        ) from None
    except StorageError as error:
        raise CommandError(f"Cannot use {folder / DATABASE}: {error}.") from None


def damage_of(storage: SqliteStorage, war_id: str) -> str:
    """Names a damaged war, with the way out."""
    war = storage.war(war_id)
    return (
        f"The war {war.name if war else war_id!r} is damaged at page {storage.damaged[war_id]}."
        " Open it on the master's tablet, whose copy mends it, or import a war file."
    )


def require_writable(folder: Path) -> None:
    """Raises `OSError`."""
    tempfile.TemporaryFile(dir=folder).close()


def write_privately(file: Path, content: bytes) -> None:
    """Whole or not at all, so that a full disk does not cost the file that was there."""
    draft = file.parent / f".{file.name}.part"
    try:
        draft.touch(mode=0o600)
        with draft.open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
