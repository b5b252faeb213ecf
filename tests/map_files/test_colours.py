"""Workbooks drawn in cell colours."""

import json

import pytest
from click.testing import CliRunner
from openpyxl.styles import Color, PatternFill

from server.cli import main
from server.map_files.colours import Colour
from tests.map_files.samples import BLUE, GREEN, YELLOW, examine, painted, refusal

MEANINGS = (f"{BLUE}=water", f"#{GREEN.upper()}=лес")


def asked(content):
    code, params = refusal(content)
    assert code == "map_in_colours"
    return params["colours"]


def test_a_sheet_of_colours_alone_is_not_read_as_plain():
    sheet = painted(["g.w", "bbb"], b2="*")
    assert asked(sheet) == [Colour(GREEN, 1, "a1", None), Colour(BLUE, 3, "a2", None)]
    found = examine(sheet, *MEANINGS)
    assert (found.map.rows, list(map(str, found.map.points))) == (("T..", "~~~"), ["b2"])
    assert not found.colours


def test_a_word_outranks_its_colour_and_suggests_its_meaning():
    sheet = painted(["bb", "gy"], a1="ford", a2="house")
    found = examine(sheet)
    assert found.map.rows == ("=.", "H.")
    assert found.colours == [Colour(BLUE, 1, "b1", "ford"), Colour(YELLOW, 1, "b2", None)]
    assert examine(sheet, *MEANINGS, f"{YELLOW}=none").map.rows == ("=~", "H.")


def test_a_title_band_is_no_terrain_and_a_legend_suggests_meanings():
    sheet = painted(
        ["yyyyyyy", "", "gbg..b", "bbg..g"], a1="Заречье", g3="вода", g4="лес", f2="Легенда"
    )
    assert asked(sheet) == [Colour(GREEN, 3, "a3", "copse"), Colour(BLUE, 3, "b3", "water")]
    assert examine(sheet, *MEANINGS).map.rows == ("T~T", "~~T")


def test_painted_plain_sets_the_edges_of_the_map():
    sheet = painted(["", ".gg", ".gb"])
    assert examine(sheet, f"{GREEN}=plain", f"{BLUE}=~").map.rows == ("..", ".~")


def test_a_merged_cell_is_its_colour_all_over_and_notes_are_passed_by():
    def change(sheet):
        sheet.merge_cells("A1:B2")
        sheet.parent.create_sheet("Notes", 0).append(["Bring rope"])

    assert examine(painted(["b.g", "..g"], change), *MEANINGS).map.rows == ("~~T", "~~T")


@pytest.mark.parametrize(
    ("colour", "seen"),
    [
        (Color(theme=4), "4f81bd"),
        (Color(theme=0, tint=-0.5), "808080"),
        (Color(indexed=2), "ff0000"),
    ],
)
def test_a_colour_may_come_from_the_theme_or_the_old_palette(colour, seen):
    def fill(sheet):
        sheet["A1"].fill = PatternFill("solid", colour)

    assert [one.colour for one in asked(painted([], fill))] == [seen]


def test_the_command_lists_the_colours_and_takes_their_meanings():
    def run(*flags):
        return CliRunner().invoke(main, ["map", "-", *flags], painted(["bg"]))

    assert run().exit_code == 2
    assert f"--colour {BLUE}=TERRAIN --colour {GREEN}=TERRAIN" in run().stderr
    assert f"--colour {GREEN}=TERRAIN" in run("--colour", MEANINGS[0]).stderr
    assert "not 'blue=water'" in run("--colour", "blue=water").stderr
    done = run("--colour", MEANINGS[0], "--colour", MEANINGS[1])
    assert (json.loads(done.stdout)["map"], done.stderr) == (["~T"], "")
