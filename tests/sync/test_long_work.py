"""Long work is done between the hub's turns, and nothing that happens meanwhile is lost."""

from contextlib import closing

import pytest

from server import records, shapes, wars
from server.rules.dragon import phase
from server.sync import greeting, reading, restoring
from server.sync.hub import UNLOAD_AFTER_MS
from server.sync.journal import Page
from server.sync.messages import Hello, RefusedError
from server.sync.referee import Referee
from server.sync.storage import StorageError
from server.systems.auditing import audit
from server.systems.dragon import DragonTable
from tests.rules.war.rig import Campaign, end
from tests.sync.rig import WAR, Phone, World, codes, orders

PART = 8


@pytest.fixture(autouse=True)
def _small_parts(monkeypatch):
    for module in (reading, restoring):
        monkeypatch.setattr(module, "PAGES_A_TURN", PART)


@pytest.fixture(scope="module")
def pages():
    """Of a war with two finished battles, and a third in play."""
    with closing(Campaign()) as war:
        end(war.open_battle("red"))
        end(war.open_battle("blue"))
        war.open_battle("red")
        return war.pages()


@pytest.fixture
def spy(world, monkeypatch):
    """Notes each call of a function: its first argument, and whether other games had to wait."""

    def watch(owner, name):
        calls, real = [], getattr(owner, name)

        def noted(*args, **kwargs):
            calls.append((args[0], world.hub._lock._is_owned()))
            return real(*args, **kwargs)

        monkeypatch.setattr(owner, name, noted)
        return calls

    return watch


def in_turns(calls):
    return [first for first, is_in_turn in calls if is_in_turn]


def meanwhile(world, happening):
    """Lets something happen during each piece of work that is done aside."""

    def aside(work):
        assert not world.hub._lock._is_owned()
        world.hub.aside = lambda work: work()
        result = work()
        happening()
        world.hub.aside = aside
        return result

    world.hub.aside = aside


def test_a_war_is_taken_in_between_another_games_orders(world, pages, spy):
    world.found("other")
    phone = world.join("red-1", "other")
    phone.connect()
    seen = []

    def order():
        world.hub.tick()
        assert phone.do({"type": "muster", "army": ["infantry"] * 5}) is None
        seen.append(len(world.pages()))

    meanwhile(world, order)
    replays, reads = spy(Referee, "__init__"), spy(Page, "read")
    assert restoring.restore(world.hub, pages, audit=audit).added == len(pages)
    assert in_turns(replays) == []
    assert len(in_turns(reads)) < PART
    assert seen.count(0) > len(pages) // PART
    assert all(count == 0 or count > len(pages) for count in seen)
    assert world.pages()[: len(pages)] == pages


class Crash(BaseException):
    pass


@pytest.mark.parametrize("again", ["restored", "founded"])
def test_a_war_that_was_half_taken_in_is_not_there(world, pages, monkeypatch, again):
    def crash(*_):
        raise Crash

    with monkeypatch.context() as patched, pytest.raises(Crash):  # noqa: PT012
        patched.setattr(world.storage, "rewrite", crash)
        restoring.restore(world.hub, pages)
    world.restart()
    assert (world.storage.wars(), world.pages(), world.storage.last_page(WAR)) == ([], [], None)
    if again == "founded":
        world.found()
        assert [page.position for page in world.pages()] == [1, 2]
    else:
        restoring.restore(world.hub, pages)
        assert world.pages()[: len(pages)] == pages


def test_a_war_that_fills_the_disk_gives_the_room_back(pages, monkeypatch):
    with closing(World()) as world:
        stage = world.storage.stage

        def stage_once(war, part, outline):
            if part[0].position > 1:
                raise StorageError("database or disk is full")
            stage(war, part, outline)

        monkeypatch.setattr(world.storage, "stage", stage_once)
        with pytest.raises(RefusedError, match="storage_failed"):
            restoring.restore(world.hub, pages)
        assert world.sqlite.execute("SELECT count(*) FROM pages").fetchone() == (0,)


def test_a_first_greeting_replays_aside_and_reads_no_finished_battle(world, pages, spy):
    restoring.restore(world.hub, pages)
    red = world.join("red-1")
    world.restart()
    meanwhile(world, world.hub.tick)
    replays, reads = spy(Referee, "__init__"), spy(world.storage, "pages_of_game")
    assert red.connect()["type"] == "welcome"
    assert (len(replays), in_turns(replays)) == (2, [])
    assert {game for game, _ in reads} == {red.game, f"{red.game}.3"}


def test_a_war_stays_in_memory_with_its_battle(world, pages):
    restoring.restore(world.hub, pages)
    red = world.join("red-1")
    Phone(world, red.credential, f"{red.game}.3").connect()
    world.run(UNLOAD_AFTER_MS + 1000)
    assert {table.game for table in world.hub.tables()} == {red.game, f"{red.game}.3"}


def test_a_replay_is_dropped_if_the_journal_was_rewritten_meanwhile(world, red):
    before = world.pages()
    red.do(orders(done=True))
    world.restart()
    meanwhile(world, lambda: world.storage.rewrite(WAR, before))
    assert red.connect()["rewound"]
    assert red.turn == 1


def test_a_masters_copy_is_read_in_parts_and_lacks_nothing(world, master, red, monkeypatch):
    for _ in range(2 * PART):
        red.do(orders())
    sizes, real = [], world.storage.pages

    def counted(*args):
        sizes.append(len(found := real(*args)))
        return found

    monkeypatch.setattr(world.storage, "pages", counted)
    meanwhile(world, lambda: red.do(orders()))
    master.copy = []
    welcome = greeting.exchange(world.hub, shapes.load(Hello, master.hello()))
    assert max(sizes) == PART
    assert welcome.copy.pages == real(WAR)


def test_a_reading_starts_again_if_the_journal_was_rewritten(world, red):
    before = world.pages()
    red.do(orders(defend="I1"))
    begun = reading.Reading(world.hub, WAR)
    begun.read_ahead()
    world.storage.rewrite(WAR, before)
    assert begun.finish() == before


def test_a_replay_and_a_record_are_made_aside(world, red, spy):
    red.do({"type": "surrender"})
    world.restart()
    reads = spy(Page, "read")
    assert records.replay_for(world.hub, red.credential["token"], red.game, "all").patches
    assert records.record_for(world.hub, red.credential["token"], red.game).events
    assert reads
    assert in_turns(reads) == []


@pytest.mark.parametrize("by", ["batch", "greeting"])
@pytest.mark.parametrize("is_moved", [False, True])
def test_a_roar_is_worked_out_aside_unless_the_table_changes(world, spy, by, is_moved):
    wish = {"id": WAR, "name": "Lair", "size": [20, 20], "names": {"red": "R", "blue": "B"}}
    wars.found(world.hub, shapes.load(DragonTable, wish))
    master, helper = world.join("master"), world.join("master")
    dragon = {"type": "dragon", "id": "wyrm", "side": "red", "at": [5, 5]}
    warrior = {"type": "warrior", "id": "ann", "side": "blue", "at": [6, 5]}
    master.connect()
    master.do({"type": "put", "figures": [dragon, warrior]})
    master.do({"type": "open_turn", "turn": 1})
    helper.connect()
    if is_moved:
        meanwhile(world, lambda: helper.do({"type": "put", "figures": [warrior | {"at": [5, 6]}]}))
    resolved = spy(phase, "resolve")
    roar = {"type": "unleash", "dragon": "wyrm", "facing": 0, "flight": "ground", "ability": "roar"}
    send = master.send if by == "batch" else master.connect
    answer = send(master.write(roar | {"dice": [6]}))
    assert [is_in_turn for _, is_in_turn in resolved] == [False]
    assert codes(answer) == ["table_changed" if is_moved else None]
    assert master.view["layout"]["figures"]["ann"]["at"] == ([5, 6] if is_moved else [12, 5])
