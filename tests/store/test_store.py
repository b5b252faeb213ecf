"""The database: its tables, its promises, and what it refuses to open."""

import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import SQLModel, create_engine

from server.store import open_database
from server.store.database import VERSION, migrate
from server.sync.journal import DeviceJoined, Entry, Mark, page_after
from server.sync.storage import StorageError
from tests.sync.rig import WAR, World


@pytest.fixture
def path(tmp_path):
    return tmp_path / "100% war?.sqlite3"


@pytest.fixture
def world(path):
    with closing(World(path)) as world:
        yield world


def joined(device):
    return Entry(0, DeviceJoined(device, "red-1", f"hash of {device}", "key"))


def test_the_migrations_make_the_tables_that_the_models_describe():
    engine = create_engine("sqlite://")
    with engine.begin() as connection:
        migrate(connection)
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, SQLModel.metadata) == []
        assert context.get_current_revision() == VERSION
        for table in SQLModel.metadata.tables.values():
            # Alembic does not compare primary keys.
            keys = "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk"
            found = connection.exec_driver_sql(keys, (table.name,)).all()
            assert found == [(column.name,) for column in table.primary_key]
    engine.dispose()


def test_a_new_database_is_one_that_later_migrations_can_start_from(world):
    with world.engine.begin() as connection:
        assert MigrationContext.configure(connection).get_current_revision() == VERSION
        migrate(connection)


def test_s8_a_commit_is_on_the_disk(world):
    full = 2
    assert world.sqlite.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert world.sqlite.execute("PRAGMA synchronous").fetchone() == (full,)
    assert world.sqlite.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_s8_an_append_is_whole_or_nothing(world):
    world.found()
    pages = world.pages()
    with pytest.raises(StorageError):
        world.storage.append(WAR, [joined("twin"), joined("twin")])
    assert (world.pages(), world.storage.device("twin")) == (pages, None)


def test_a_rewrite_that_fails_leaves_the_war_as_it_was(world):
    war = world.found()
    pages = world.pages()
    world.fill_disk()
    with pytest.raises(StorageError, match="full"):
        world.storage.rewrite(WAR, pages)
    assert (world.pages(), world.storage.war(WAR)) == (pages, war)


def test_pages_form_a_chain_that_is_there_after_reopening(world, path):
    world.start_battle()
    pages = world.pages()
    ends = [Mark(), *(page.mark for page in pages)]
    assert pages == [page_after(end, page.text) for end, page in zip(ends, pages, strict=False)]
    world.close()
    with closing(World(path)) as reopened:
        assert reopened.pages() == pages


def test_no_token_is_stored(world):
    tokens = [phone.credential["token"] for phone in world.start_battle()]
    stored = "\n".join(world.sqlite.iterdump())
    assert [token for token in tokens if token in stored] == []


def test_a_database_from_a_newer_version_is_refused_untouched(path):
    open_database(path).dispose()
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="written by a newer Macromap"):
        open_database(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_refused_untouched(path):
    path.write_text("The master's notes. " * 100)
    with pytest.raises(StorageError, match="not a database"):
        open_database(path)
    assert path.read_text() == "The master's notes. " * 100
