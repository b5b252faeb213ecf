"""Exported sheets, the zones of an imported map, and the command."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from server import map_files
from server.cli import main
from server.map_files import words
from server.rules.battle.armies import lack_of_room
from server.rules.battle.fronts import FRONTS
from server.rules.battle.maps import LETTERS, Map
from server.rules.battle.rulebook import Rulebook
from server.rules.battle.terms import Side, Terrain
from server.rules.cells import Cell
from tests.map_files.samples import POINTS, ROWS, cells, joined

LOCALES = Path(__file__).parents[2] / "static/locales"
LANGUAGES = sorted(path.name for path in LOCALES.iterdir())


@st.composite
def maps(draw):
    width, height = draw(st.integers(1, 4)), draw(st.integers(1, 4))
    row = st.text(list(LETTERS), min_size=width, max_size=width)
    every = [Cell(row, col) for row in range(height) for col in range(width)]
    sides = {cell: draw(st.sampled_from([None, *Side])) for cell in every}
    zones = {side: tuple(cell for cell in every if sides[cell] is side) for side in Side}
    return Map(
        tuple(draw(row) for _ in range(height)),
        tuple(sorted(draw(st.sets(st.sampled_from(every))))),
        {side: zone for side, zone in zones.items() if zone},
    )


@settings(max_examples=30)
@given(maps(), st.sampled_from(LANGUAGES))
def test_a_sheet_imports_unchanged(map_, language):
    for write in (map_files.as_csv, map_files.as_xlsx):
        found = map_files.read(write(map_, language))
        assert found == replace(map_, zones=map_.zones or found.zones)


@pytest.mark.parametrize("write", [map_files.as_csv, map_files.as_xlsx])
def test_the_largest_map_imports_unchanged(write):
    zones = {Side.INITIATOR: (Cell(63, 62), Cell(63, 63)), Side.DEFENDER: (Cell(0, 0),)}
    largest = Map(("T" * 64,) * 63 + ("." * 64,), (Cell(63, 27),), zones)
    assert map_files.read(write(largest, "ru")) == largest


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_sheet_names_terrain_as_the_app_does(language):
    catalogue = json.loads((LOCALES / language / "battle.json").read_bytes())
    for terrain in Terrain:
        assert words.name_of(terrain, language) == catalogue[f"terrain.{terrain}"]


@pytest.mark.parametrize("front", FRONTS.values(), ids=FRONTS)
def test_the_usual_zones_are_those_of_the_ready_maps(front):
    assert map_files.read("\n".join(front.rows).encode()).zones == front.zones


@pytest.mark.parametrize(
    "rows",
    [
        "~~~~~~ ^^^^^^ ..H... ...... ..*.... ...... ...... ......",
        "............",
        "...*.. ..... ..... .....",
        "..... ..... Defender:_z9",
    ],
)
def test_the_usual_zones_hold_any_army_and_no_point(rows):
    found = map_files.read(rows.replace(" ", "\n").replace("_", " ").encode())
    assert lack_of_room(found, Rulebook()) is None
    assert not any(point in zone for point in found.points for zone in found.zones.values())


def test_the_command_prints_the_map_as_a_scenario_has_it():
    done = CliRunner().invoke(main, ["map", "-"], joined(cells("ru"), ";").encode("cp1251"))
    assert (done.exit_code, json.loads(done.output)) == (0, {"map": [*ROWS], "points": [*POINTS]})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("H,swmap", "cell b1 (line 1): 'swmap' is not a terrain; did you mean 'swamp'?"),
        ("..\n...", "line 2 has 3 squares, not 2"),
        ("a,b\n,,H", "line 2 has 'H' outside"),
        (",a,b\n1,H\n3,H", "line 3 should begin with the row's number, 2"),
        ("." * 65, "at most 64 rows"),
        ("." * 3_000_000, "over 2 MB"),
        ("", "no map"),
        ("%PDF", "not a text grid"),
        (None, "No such file"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_the_command_refuses_in_one_line(tmp_path, content, cause):
    file = tmp_path / "map.csv"
    if content is not None:
        file.write_text(content)
    done = CliRunner().invoke(main, ["map", str(file)])
    [line] = done.stderr.splitlines()
    assert (done.exit_code, done.stdout) == (2, "")
    assert cause in line
