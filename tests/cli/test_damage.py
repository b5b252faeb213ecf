"""What the commands make of a damaged database, and `macromap repair`."""

import re
import sqlite3
from contextlib import closing

import pytest

from server import backups, checkup, folder
from server.errors import CommandError
from server.store import salvaging
from server.sync import credentials, war_file
from server.sync.messages import RefusedError
from tests.cli.rig import macromap
from tests.sync.rig import WAR, World, orders

BLOCK = 4096


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    """A database's bytes, its war, that war's pages, and the master's code."""
    path = tmp_path_factory.mktemp("stored") / folder.DATABASE
    with closing(World(path)) as world:
        world.start_battle()[1].do(orders(defend="I1"))
        world.storage.save("maps", "mine", '{"name": "Mine"}')
        known = world.storage.war(WAR), world.pages(), credentials.master_code(world.storage)
    return path.read_bytes(), *known


@pytest.fixture
def data(tmp_path, stored):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / folder.DATABASE).write_bytes(stored[0])
    return tmp_path / "data"


def execute(data, statement):
    with closing(sqlite3.connect(data / folder.DATABASE)) as database, database:
        return database.execute(statement).fetchall()


def zero_block(data, number):
    with (data / folder.DATABASE).open("r+b") as file:
        file.seek((number - 1) * BLOCK)
        file.write(bytes(BLOCK))


def root_of(data, name):
    return execute(data, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")[0][0]


def test_export_keeps_the_last_good_file_and_import_mends_from_it(data, stored, tmp_path):
    file = tmp_path / "war.macromap"
    macromap("export", file, "--data", data)
    good = file.read_bytes()
    (data / folder.DATABASE).write_bytes(stored[0].replace(b'"piece":"I1"', b'"piece":"I2"'))

    result = macromap("export", file, "--data", data)
    assert (result.exit_code, file.read_bytes()) == (2, good)
    assert re.fullmatch(r"Error: The war 'Брод.*' is damaged at page \d+\..*\n", result.stderr)
    assert macromap("repair", "--data", data).exit_code == 1
    assert "Mended the damaged war" in macromap("import", file, "--data", data).stdout
    assert macromap("repair", "--data", data).stdout == "Nothing is damaged.\n"


@pytest.mark.parametrize(
    "name", [None, "pages", "sqlite_autoindex_pages_1", "wars", "devices", "the last block"]
)
def test_a_zeroed_block_is_named_at_the_start_and_repaired(data, stored, name, monkeypatch):
    content, war, pages, code = stored
    monkeypatch.setattr(salvaging, "_MOST_MISSES", 100)
    stick = data.with_name("stick")
    stick.mkdir()
    backups.add(stick, war, pages[-1].mark, war_file.write(pages), 0)
    blocks = {None: 1, "the last block": len(content) // BLOCK}
    zero_block(data, blocks.get(name) or root_of(data, name))
    with pytest.raises(CommandError, match=r"damaged: .*macromap repair"), folder.open_hub(data):
        pass

    result = macromap("repair", "--data", data, "--backups", stick)
    assert (result.exit_code, "master's code was lost" in result.stdout) == (0, name is None)
    assert len(list(data.glob(f"damaged-*/{folder.DATABASE}"))) == 1
    with folder.open_hub(data) as hub:
        assert (hub.storage.wars(), hub.storage.pages(WAR)[: len(pages)]) == ([war], pages)
        kept = credentials.master_code(hub.storage) == code, list(hub.storage.library("maps"))
        assert kept == ((True, ["mine"]) if name else (False, []))


@pytest.mark.parametrize(
    ("table", "old", "new"),
    [
        ("codes", WAR.encode(), b"war-9"),
        ("wars", WAR.encode(), b"war-9"),
        ("alembic_version", b"0001", b"0009"),
        (None, b"sqlite_autoindex", b"sqlite_\xe1utoindex"),
        (None, b"founded_ms", b"founded_mz"),
    ],
)
def test_a_changed_key_or_name_is_repaired(data, stored, table, old, new, monkeypatch):
    monkeypatch.setattr(salvaging, "_MOST_MISSES", 100)
    content, war, *_ = stored
    start = (root_of(data, table) - 1) * BLOCK if table else 0
    (data / folder.DATABASE).write_bytes(content[:start] + content[start:].replace(old, new, 1))
    assert "Rebuilt the database" in macromap("repair", "--data", data).stdout
    with folder.open_hub(data) as hub:
        assert hub.storage.wars() == [war]


def test_a_block_that_is_lost_while_serving_is_not_called_a_full_disk(data):
    zero_block(data, root_of(data, "codes"))
    with (
        closing(World(data / folder.DATABASE)) as world,
        pytest.raises(RefusedError, match="storage_damaged"),
        world.hub.turn(),
    ):
        world.storage.war(WAR)


def test_a_garbled_map_is_named_and_dropped(data):
    execute(data, "UPDATE library SET text = '{'")
    with pytest.raises(CommandError, match="library is garbled"), folder.open_hub(data):
        pass
    assert macromap("repair", "--data", data).exit_code == 0
    assert execute(data, "SELECT * FROM library") == []


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE devices SET role = 'red-1' WHERE role = 'blue-1'",
        "UPDATE codes SET role = 'red-3' WHERE role = 'red-1'",
        "DELETE FROM games",
    ],
)
def test_a_derived_table_is_put_right_at_the_start(data, stored, harm):
    seats = "SELECT id, role FROM devices ORDER BY id"
    before = execute(data, seats)
    execute(data, harm)
    with folder.open_hub(data) as hub:
        assert hub.storage.wars() == [stored[1]]
    assert execute(data, seats) == before


def test_a_sound_database_is_not_written_to_at_the_start(data):
    with closing(World(data / folder.DATABASE)) as world:
        world.join("red-1")
        world.join("spectator")
        before = world.sqlite.total_changes
        checkup.check(world.storage)
        assert world.sqlite.total_changes == before
