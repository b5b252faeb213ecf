"""Legends, and the other doubts about where a sheet's map ends."""

import json
from itertools import product, zip_longest

import pytest
from click.testing import CliRunner

from server.cli import main
from server.map_files.reading import Doubt
from tests.map_files.samples import CLEAN, ROWS, cells, examine, joined, read, refusal, workbook

PAIRS = [["H", "house"], ["~", "water"], ["T", "copse"]]
LEGENDS = {
    "pairs": PAIRS,
    "names first": [pair[::-1] for pair in PAIRS],
    "with dashes": [[letter, "-", name] for letter, name in PAIRS],
    "in one cell": [[f"{letter} = {name}"] for letter, name in PAIRS],
    "taller than the map": [["Legend"], *PAIRS, ["S", "a deep bog"], ["*", "point"]],
    "names under a heading": [["Легенда"], ["дом"], ["вода"]],
}


def beside(left, right, gap=1):
    width, more = max(map(len, left)), max(map(len, right))
    rows = zip_longest(left, right, fillvalue=[])
    return [(a + [""] * 99)[: width + gap] + (b + [""] * 99)[:more] for a, b in rows]


@pytest.mark.parametrize("legend", LEGENDS.values(), ids=LEGENDS)
def test_a_legend_is_not_terrain_wherever_it_is(legend):
    for spelling, empty, gap in product(["letters", "ru"], [False, True], [1, 2]):
        rows = [row[:5] for row in cells(spelling, empty_plain=empty)]
        below = [*rows, *[[""] * 6] * gap, *legend]
        for sheet in (beside(rows, legend, gap), beside(legend, rows, gap), below):
            assert read(joined(sheet, ";"))[0] == tuple(row[:5] for row in ROWS), sheet
    assert read(workbook(beside(cells(), legend))) == CLEAN


def test_the_space_before_a_legend_is_plain_as_far_as_the_opposite_edge_is():
    assert read(",T,,,H,house\n,~,,,~,water\n")[0] == (".T.", ".~.")


def test_a_legend_may_stand_beside_a_title_and_coordinates():
    rows = [["Map of the fords"], [], ["", *"abcdef"]]
    rows += [[str(number), *row] for number, row in enumerate(cells(), start=1)]
    found = examine(joined(beside(rows, [[], [], *PAIRS])))
    assert (found.map.rows, found.doubts) == (ROWS, [Doubt("legend", "b4:g7", "i3:j5")])


def test_a_column_of_names_is_a_legend_only_if_the_map_would_not_have_it():
    names = [["house"], ["water"], ["copse"]]
    assert read(joined(beside(cells(), names))) == CLEAN
    sheet = joined(beside(cells("en", empty_plain=True), names))
    assert examine(sheet).doubts == [Doubt("like_legend", "a1:h4", "h1:h3")]
    assert examine(sheet, range_="F4:A1").map.rows == ROWS


@pytest.mark.parametrize(
    "sheet", ["H,,~,~\n,,T,T\n", "house,,water\n,,water\n,,water\n", "house,,sand\n,,water\n"]
)
def test_terrain_beyond_an_empty_column_stays(sheet):
    found = examine(sheet)
    assert (len(found.map.rows[0]), found.doubts) == (sheet.split()[0].count(",") + 1, [])


@pytest.mark.parametrize(
    ("sheet", "is_doubtful"),
    [
        ("My map,,\n,,\n,H,\n", True),
        ("My map\n\n,,\n,H,\n,,\n", False),
        ("H,~,\n~,H,\n", True),
        ("H,~\n,\n", True),
        (",a,b\n1,H,\n2,,\n", False),
        ("My map,\n,\n.,H\n.,.\n", False),
        ("My map,,\n,,\n1,~,H\n2,,\n", False),
    ],
)
def test_only_a_gap_or_a_margin_that_could_be_plain_is_doubted(sheet, is_doubtful):
    assert bool(examine(sheet).doubts) == is_doubtful


def test_the_command_warns_of_a_guess_and_takes_a_range():
    def run(*flags):
        return CliRunner().invoke(main, ["map", "-", *flags], "My map,,\n,,\n,H,\n")

    assert "read from a3:c3" in run().stderr
    done = run("--range", "a2:c3")
    assert (json.loads(done.stdout)["map"], done.stderr) == (["...", ".H."], "")
    assert "two corners" in run("--range", "a2").stderr
    assert "at most 64" in run("--range", "a1:a65").stderr


def test_a_word_that_is_like_no_terrain_gets_no_suggestion():
    assert refusal("H,@\n")[1]["is_close"] is False
    assert CliRunner().invoke(main, ["map", "-"], "H,@\n").stderr.endswith("is not a terrain\n")
