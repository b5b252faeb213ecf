"""Keeps journals in SQLite. This is the only package that speaks SQL."""

from server.store.database import open_database
from server.store.salvaging import salvage
from server.store.sqlite import SqliteStorage

__all__ = ["SqliteStorage", "open_database", "salvage"]
