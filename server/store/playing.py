"""The write that every order waits for, on the bare driver.

The ORM takes longer over these three statements than the disk does over the commit.
"""

import sqlite3

from server import shapes
from server.sync import journal
from server.sync.journal import Entry, Mark, Page
from server.sync.storage import StorageError

_END = "SELECT position, hash FROM pages WHERE war = ? ORDER BY position DESC LIMIT 1"
_ADD_PAGE = "INSERT INTO pages (war, game, position, hash, text) VALUES (?, ?, ?, ?, ?)"
_KEEP_ALIVE = "UPDATE games SET alive_ms = ? WHERE id = ?"


def append(driver: sqlite3.Connection, war: str, game: str, entry: Entry) -> Page:
    """One `Played` entry, in a transaction of its own."""
    text = shapes.to_json(entry)
    try:
        with driver:
            driver.execute("BEGIN")
            page = journal.page_after(Mark(*driver.execute(_END, (war,)).fetchone() or ()), text)
            driver.execute(_ADD_PAGE, (war, game, page.position, page.hash, page.text))
            driver.execute(_KEEP_ALIVE, (entry.at_ms, game))
    except sqlite3.Error as error:
        raise StorageError(error) from None
    return page
