"""xlsx files."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl.styles import Font

from server.map_files.workbook import MAX_UNPACKED_BYTES
from tests.map_files.samples import CLEAN, ROWS, cells, read, refusal, workbook

SHEET = "xl/worksheets/sheet1.xml"
SPARSE = cells("ru", empty_plain=True)


def zipped(members):
    stream = io.BytesIO()
    with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return stream.getvalue()


def edited(content, old, new):
    """For what openpyxl will not write."""
    with ZipFile(io.BytesIO(content)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    assert old in members[SHEET]
    return zipped(members | {SHEET: members[SHEET].replace(old, new)})


def test_a_merged_title_and_numbered_coordinates_are_not_the_map():
    rows = [[number, *row] for number, row in enumerate(SPARSE, start=1)]
    content = workbook(
        [["Брод"], [], ["", *"ABCDEF"], *rows], lambda sheet: sheet.merge_cells("A1:G1")
    )
    assert read(content) == CLEAN


def test_empty_edges_within_the_range_in_use_are_plain():
    assert read(workbook([["", "", ""], ["", "H", ""], ["", "", ""]]))[0] == ("...", ".H.", "...")


def test_a_merged_cell_is_its_terrain_all_over():
    content = workbook([["H"], ["", "вода*"]], lambda sheet: sheet.merge_cells("B2:C3"))
    assert read(content) == (("H..", ".~~", ".~~"), ("b2",))


def test_a_formula_counts_by_its_result_and_a_ford_is_no_formula():
    content = workbook([["=", "=*", "=Z9", "=Z8", "H"]])
    assert refusal(content)[1]["word"] == "=Z9"
    content = edited(content, b'"C1"><f>Z9</f><v />', b'"C1" t="str"><f>Z9</f><v>sand</v>')
    content = edited(content, b'"D1"><f>Z8</f><v />', b'"D1" t="str"><f>Z8</f><v></v>')
    assert read(content) == (("==:.H",), ("b1",))


def test_the_map_is_found_among_notes_a_legend_and_an_empty_sheet():
    def surround(sheet):
        sheet.parent.create_sheet("Empty", 0)
        sheet.parent.create_sheet("Notes", 0).append(["Bring rope"])
        legend = sheet.parent.create_sheet("Legend", 0)
        for row in (["H", "дом"], ["S", "болото"], ["T", "лес"]):
            legend.append(row)

    assert read(workbook(SPARSE, surround)) == CLEAN


def test_of_two_maps_the_one_left_open_is_read():
    def add_another(sheet):
        sheet.parent.create_sheet("Other").append(["H", "S"])
        sheet.parent.active = 1

    assert read(workbook(SPARSE, add_another))[0] == ("HS",)


def test_a_text_grid_may_be_pasted_into_a_column():
    assert read(workbook([[row] for row in ROWS])) == (ROWS, ())


def test_a_wrongly_stated_range_loses_nothing():
    assert read(edited(workbook(cells()), b'ref="A1:F4"', b'ref="A1"')) == CLEAN


def test_formatting_far_away_is_ignored_and_a_word_there_is_refused():
    def embolden(sheet):
        sheet["XFD99999"].font = Font(bold=True)

    assert read(workbook(cells(), embolden)) == CLEAN
    assert refusal(workbook(cells(), lambda sheet: sheet.cell(99999, 9, "H")))[0] == "map_too_big"


def test_a_vast_merged_cell_is_refused():
    content = workbook([["H"]], lambda sheet: sheet.merge_cells("A1:B2"))
    vast = edited(content, b'mergeCell ref="A1:B2"', b'mergeCell ref="A1:XFD1048576"')
    assert refusal(vast)[0] == "map_too_big"


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (zipped({SHEET: b" " * (MAX_UNPACKED_BYTES + 1)}), "map_file_too_large"),
        (zipped({"mimetype": "", "content.xml": ""}), "map_other_format"),
        (zipped({"word/document.xml": ""}), "map_unreadable"),
        (workbook(SPARSE)[:-100], "map_unreadable"),
        (
            edited(workbook(SPARSE), b"<worksheet", b'<!DOCTYPE w [<!ENTITY e "e">]><worksheet'),
            "map_unreadable",
        ),
        (workbook([]), "map_empty"),
    ],
    ids=["bomb", "ods", "docx", "cut off", "entities", "empty"],
)
def test_what_is_not_a_small_workbook_is_refused(content, code):
    assert refusal(content)[0] == code
