"""The real store, on a disk that fails when it is told to."""

from contextlib import closing, contextmanager

from server.store import SqliteStorage
from server.sync.storage import StorageError

FAULTS = ("crash before commit", "crash after commit", "disk full")


class Crash(BaseException):
    """The process dies. It is no `Exception`, so that no handler in the server outlives it."""


def image_of(engine):
    with closing(engine.raw_connection()) as connection:
        return connection.driver_connection.serialize()


def put_back(engine, image):
    with closing(engine.raw_connection()) as connection:
        connection.driver_connection.deserialize(image)


class Disk(SqliteStorage):
    def __init__(self, engine, met):
        super().__init__(engine)
        self.next_fault = None
        """One of `FAULTS`, for the next write to a journal."""
        self.committed = []
        """Every page ever appended, with its entry, even if the database has since lost it."""
        self.on_commit = lambda record: None
        self._met = met

    def append(self, war, entries):
        with self._risk():
            pages = super().append(war, entries)
            self.committed += zip(pages, entries, strict=True)
        self.on_commit(entries[-1].record)
        return pages

    def rewrite(self, war, pages):
        with self._risk():
            super().rewrite(war, pages)

    @contextmanager
    def _risk(self):
        fault, self.next_fault = self.next_fault, None
        if fault:
            self._met[fault] += 1
        if fault == "disk full":
            raise StorageError(fault)
        if fault == "crash before commit":
            raise Crash
        yield
        if fault == "crash after commit":
            raise Crash
