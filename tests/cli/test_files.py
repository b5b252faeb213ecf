"""The war file, and `macromap export` and `macromap import`."""

import errno
import json
import re
from contextlib import closing
from unittest.mock import Mock

import pytest

from server import folder
from server.sync import handover, queued, set_aside, war_file
from server.sync.journal import Mark, page_after
from server.sync.messages import RefusedError
from tests.cli.rig import macromap
from tests.sync.rig import WAR, World, orders
from tests.sync.two_referees import as_other_rules_had_it


def chain(*texts):
    pages = []
    for text in texts:
        pages.append(page_after(pages[-1].mark if pages else Mark(), text))
    return pages


def refusal_of(content):
    with pytest.raises(RefusedError) as caught:
        war_file.read(content)
    return caught.value.refused


def without_line(content, index):
    lines = content.splitlines(keepends=True)
    return b"".join(lines[:index] + lines[index + 1 :])


# Short enough to damage at every byte, with all that could be taken for the end of a line.
PAGES = chain('{"name":"Брод\u2028\\"}"}', '{"a":{"b":"c"}}', '{"d":"}"}')
SMALL = war_file.write(PAGES)


@pytest.fixture
def data(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data"


@pytest.fixture
def world(data):
    with closing(World(data / folder.DATABASE)) as world:
        yield world


@pytest.fixture
def file(tmp_path):
    return tmp_path / "war.jsonl"


def test_a_war_goes_to_a_spare_server_and_comes_back_paused(world, data, file, tmp_path):
    _, red, _ = world.start_battle()
    red.do(orders(defend="I1", done=True))
    assert macromap("export", file, "--data", data).exit_code == 0
    assert file.stat().st_mode & 0o777 == 0o600
    assert "Took in" in macromap("import", file, "--data", tmp_path / "spare").stdout
    assert "already has all" in macromap("import", file, "--data", tmp_path / "spare").stdout

    with closing(World(tmp_path / "spare" / folder.DATABASE)) as spare:
        assert spare.storage.wars() == world.storage.wars()
        assert spare.pages()[: len(world.pages())] == world.pages()
        red.world = spare
        red.connect()
        assert (red.turn, red.view["clock"]["state"]) == (2, "paused")


def test_a_war_that_went_on_differently_needs_replace(world, data, file):
    master, red, _ = world.start_battle()
    common = world.pages()
    red.do(orders(done=True))
    macromap("export", file, "--data", data)
    world.storage.rewrite(WAR, common)
    world.restart()
    master.copy = None
    master.connect(master.write({"type": "resume"}))
    rival = world.pages()
    told = macromap("import", file, "--data", data).stderr
    assert re.search(r"The file .*turns closed: 1.*The server .*rulings: 1.*add --replace", told)
    assert world.pages() == rival
    assert macromap("import", file, "--data", data, "--replace").exit_code == 0
    assert world.pages()[len(common)] == war_file.read(file.read_bytes())[-1]
    [kept] = set_aside.kept(world.storage, world.storage.wars())
    assert war_file.read(set_aside.file(world.storage, kept.id)) == rival


def test_import_tells_of_a_difference_and_of_a_war_that_is_away(world, file, tmp_path):
    master, *_ = world.start_battle()
    for _ in range(2):
        master.do({"type": "close"})
    handover.take(world.hub, WAR, master.credential["device"])
    file.write_bytes(war_file.write(as_other_rules_had_it(world.pages())))
    _, difference, away = macromap("import", file, "--data", tmp_path / "spare").stdout.splitlines()
    assert re.fullmatch(r"It stands, though it differs: .* result is .* give null\.", difference)
    assert away.startswith("A tablet referees this war.")


def with_queue(world, master, *commands, game=None, war=WAR):
    """The file that a tablet saves with these rulings, and a new code for blue, still to send."""
    rulings = [{"game": game or master.game, "envelope": master.write(one)} for one in commands]
    replaces = [world.storage.war(war).codes["blue-1"]]
    renewal = {"war": war, "role": "blue-1", "code": "123456789", "replaces": replaces}
    queue = {"device": master.credential["device"], "rulings": rulings, "codes": [renewal]}
    heading, _, pages = war_file.write(world.pages()).partition(b"\n")
    heading = json.loads(heading) | {"version": 2, "queued": queue}
    return json.dumps(heading).encode() + b"\n" + pages, [one["envelope"] for one in rulings]


def test_s6_import_runs_the_tablets_queue_once_and_names_what_was_refused(world, file, tmp_path):
    master, _, _ = world.start_battle()
    amend = {"type": "amend", "piece": "I1", "at": master.view["pieces"]["I1"]["at"], "men": 7}
    content, outbox = with_queue(world, master, amend, {"type": "fly"})
    file.write_bytes(content)
    first, again = (macromap("import", file, "--data", tmp_path / "spare") for _ in range(2))
    assert "2 ran now, 0 had run before, 1 refused" in first.stdout
    assert "0 ran now, 2 had run before, 1 refused" in again.stdout
    assert 'Refused (bad_command): {"type":"fly"}' in first.stdout

    with closing(World(tmp_path / "spare" / folder.DATABASE)) as spare:
        assert spare.storage.war(WAR).codes["blue-1"] == "123456789"
        tablet = spare.join("master")
        tablet.connect()
        assert tablet.view["pieces"]["I1"]["men"] == 7
        pages = spare.pages()
        tablet.send(*outbox)
        assert spare.pages() == pages


def test_a_files_queue_cannot_touch_another_war(world):
    master, _, _ = world.start_battle()
    other = world.found("war-2")
    content, _ = with_queue(world, master, {"type": "pause"}, game=other.games[0], war=other.id)
    before = world.storage.pages(other.id)
    outcome = queued.run(world.hub, WAR, war_file.contents(content).queue)
    assert [one.receipt.code for one in outcome.refused] == ["no_such_game"]
    assert outcome.refused_codes == [queued.RefusedCode("blue-1", "no_such_seat")]
    assert world.storage.pages(other.id) == before


def test_a_damaged_queue_is_refused_with_the_file(world):
    content, _ = with_queue(world, world.start_battle()[0], {"type": "pause"})
    for part, spoilt in [(b'"seq"', b'"sq"'), (b'"version": 2', b'"version": 1')]:
        assert refusal_of(content.replace(part, spoilt, 1)).code == "file_altered"


def test_export_takes_the_newest_war_unless_one_is_named(world, data, file):
    for id_, name in [("1", "Twins"), ("2", "Twins"), ("3", "Older"), ("4", "Newest")]:
        world.run(1)
        world.found(id_, name)
    for options, id_ in [((), "4"), (("--war", "Older"), "3"), (("--war", "1"), "1")]:
        macromap("export", file, "--data", data, *options)
        assert war_file.read(file.read_bytes()) == world.storage.pages(id_)
    for wanted in ("Twins", "Nobody"):
        assert (
            "exactly one of: 4" in macromap("export", file, "--data", data, "--war", wanted).stderr
        )


def test_export_says_what_it_lacks(world, data, file, tmp_path):
    assert "no Macromap database" in macromap("export", file, "--data", tmp_path / "typo").stderr
    assert "no war to export" in macromap("export", file, "--data", data).stderr
    world.found()
    assert "Cannot write" in macromap("export", tmp_path / "typo" / "war", "--data", data).stderr
    assert list(tmp_path.iterdir()) == [data]


def test_export_does_not_write_over_the_database(world, data):
    world.found()
    result = macromap("export", data / ".." / "data" / folder.DATABASE, "--data", data)
    assert (result.exit_code, "the server's own" in result.stderr) == (2, True)
    assert (data / folder.DATABASE).read_bytes().startswith(b"SQLite")


def test_an_export_to_a_full_disk_keeps_the_file_that_was_there(world, data, file, monkeypatch):
    world.found()
    file.write_text("yesterday's")
    monkeypatch.setattr(folder.os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space")))
    assert "No space" in macromap("export", file, "--data", data).stderr
    assert (file.read_text(), set(file.parent.iterdir())) == ("yesterday's", {data, file})


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: b"", "cut off in its first line"),
        (lambda content: content[:-50], r"cut off: it has 9 of its 10 pages"),
        (lambda content: content.replace(b"infantry", b"archers", 1), "altered .* at line 3"),
        (lambda content: without_line(content, 4), "altered .* at line 5"),
        (lambda content: content + b"The end.\n", "altered .* at line 12"),
        (lambda content: content.replace(b'"version":1', b'"version":4'), "newer .* format 4"),
        (lambda content: content.replace(b'"version":1', b'"version":3'), "altered .* at line 1"),
        (lambda content: content.replace(b'"version":1', b'"version":2'), "altered .* at line 1"),
        (lambda _: b'{\n  "format": "macromap-battle",\n  "version": 1\n}', "the record of a"),
        (lambda _: b'{"format": "macromap-realm-record", "ver', "the record of a"),
        (lambda _: b'{\n  "name": "Anything"\n}', "not a Macromap war file"),
        (lambda _: b'{"format":"another"}', "not a Macromap war file"),
        (lambda _: b"\x89PNG\r\n\x1a\n\0\0", "not a Macromap war file"),
        (lambda _: SMALL, "cannot play"),
        (lambda _: b" " * (war_file.MAX_BYTES + 1), "larger than"),
    ],
)
def test_a_bad_file_is_refused_in_one_line_and_changes_nothing(world, data, file, spoil, cause):
    world.start_battle()
    file.write_bytes(spoil(war_file.write(world.pages())))
    world.storage.rewrite(WAR, world.pages()[:3])
    before = list(world.sqlite.iterdump())
    result = macromap("import", file, "--data", data, "--replace")
    assert result.exit_code == 2
    assert re.fullmatch(rf"Error: .*{cause}.* Nothing was changed\.\n", result.stderr)
    assert list(world.sqlite.iterdump()) == before


def test_a_missing_file_makes_no_data_folder(file, tmp_path):
    assert "No such file" in macromap("import", file, "--data", tmp_path / "spare").stderr
    assert list(tmp_path.iterdir()) == []


def test_a_file_cut_off_at_any_length_is_called_so():
    heading = SMALL.index(b"\n")
    for length in range(len(SMALL.rstrip())):
        expected = "file_no_heading" if length < heading else "file_cut_off"
        assert refusal_of(SMALL[:length]).code == expected, SMALL[:length]


def test_a_page_altered_at_any_byte_is_refused_with_its_line():
    for at in range(SMALL.index(b"\n") + 1, len(SMALL.rstrip())):
        refused = refusal_of(SMALL[:at] + b"#" + SMALL[at + 1 :])
        line = SMALL.count(b"\n", 0, at) + 1
        assert (refused.code, refused.params) == ("file_altered", {"line": line}), SMALL[:at]


def test_pages_rewritten_with_fresh_hashes_do_not_match_the_heading():
    forged = war_file.write(chain(*(page.text.replace("c", "e") for page in PAGES)))
    content = SMALL.splitlines(keepends=True)[0] + without_line(forged, 0)
    assert refusal_of(content).code == "file_altered"


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", " \n\n").encode(),
        lambda text: text.rstrip().encode(),
        lambda text: "\n".join(
            json.dumps(json.loads(one)) for one in text.split("\n")[:-1]
        ).encode(),
    ],
)
def test_a_file_that_an_editor_saved_again_is_the_same_war(resave):
    assert war_file.read(resave(SMALL.decode())) == PAGES
