"""A real store, on a disk that fails when it is told to."""

from contextlib import contextmanager

from server.sync.storage import StorageError

FAULTS = ("crash before commit", "crash after commit", "disk full")


class Crash(BaseException):
    """The process dies. It is no `Exception`, so that no handler in the server outlives it."""


class Disk:
    def __init__(self, storage, met):
        self.storage = storage
        self.next_fault = None
        """One of `FAULTS`, for the next write."""
        self.committed = []
        """Every page ever appended, with its entry, even if the store has since lost it."""
        self.destroyed = set()
        """The pages that went with a broken laptop."""
        self.on_commit = lambda record: None
        self._met = met

    def __getattr__(self, name):
        return getattr(self.storage, name)

    def append(self, war, entries):
        with self._risk():
            pages = self.storage.append(war, entries)
            self.committed += zip(pages, entries, strict=True)
        self.on_commit(entries[-1].record)
        return pages

    def rewrite(self, *args):
        with self._risk():
            self.storage.rewrite(*args)

    def set_fact(self, name, value):
        with self._risk():
            self.storage.set_fact(name, value)

    def put_back(self, war, backup):
        self.destroyed |= set(self.pages(war)) - set(backup)
        self.storage.rewrite(war, backup)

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
