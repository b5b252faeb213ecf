"""Text grids, CSV and TSV, as people save them."""

import json
import unicodedata
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from server import map_files
from server.sync.messages import RefusedError
from tests.map_files.samples import CLEAN, SPELLINGS, cells, joined, read, refusal

TITLES = {
    "none": [],
    "phrase": [["Бой у брода"]],
    "comma": [["Map of the ford, north"], []],
    "two lines": [[], ["Summer game"], ["2031-06-01"], []],
}
HEADERS = {
    "none": (None, None),
    "both": ("abcdef", "1234"),
    "top": ("ABCDEF", None),
    "left": (None, "1234"),
    "cyrillic": ("АБВГДЕ", "1234"),
    "numbers on top": ("123456", "ABCD"),
    "from zero": ("012345", "0123"),
    "counting down": ("abcdef", "4321"),
}


def headed(rows, top, left):
    rows = [[label, *row] for label, row in zip(left, rows, strict=True)] if left else rows
    return [[""] * bool(left) + list(top), *rows] if top else rows


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("separator", [",", ";", "\t", " ; ", "|"])
def test_a_sheet_is_read_under_any_title_and_header(spelling, separator):
    for empty, title, header, padded in product(*[(False, True), TITLES, HEADERS, (False, True)]):
        rows = headed(cells(spelling, empty_plain=empty), *HEADERS[header])
        above = [(row + [""] * 9)[: len(rows[0])] if padded else row for row in TITLES[title]]
        text = joined(above + rows, separator)
        assert read(text) == CLEAN, text


@pytest.mark.parametrize("spelling", ["letters", "look-alikes"])
@pytest.mark.parametrize("space", ["", " ", "  ", "\N{NO-BREAK SPACE}"])
def test_a_text_grid_is_read_under_any_title_and_header(spelling, space):
    titles = [
        *TITLES.values(),
        *([[title]] for title in ("Fords", "Тропка", "== Map ==", "x y z war")),
    ]
    for title, (top, left) in product(titles, HEADERS.values()):
        rows = headed(cells(spelling), top, left and [f"{label} " for label in left])
        text = joined(title + rows, space)
        assert read(text) == CLEAN, text


@pytest.mark.parametrize(
    ("spelling", "encoding"),
    [
        *product(SPELLINGS, ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]),
        ("ru", "cp1251"),
        ("look-alikes", "cp1251"),
        ("cs", "cp1250"),
    ],
)
def test_the_encoding_line_ends_and_case_change_nothing(spelling, encoding):
    for end, case in product(["\r\n", "\r", "\r\r\n"], [str.upper, str.lower, str.title]):
        assert read(case(joined(cells(spelling), ";", end)).encode(encoding)) == CLEAN


CSV = joined(cells())
SPARSE = joined(cells("ru", empty_plain=True), ";")
GRID = joined(cells(), "")
SAME = {
    "sep line": "sep=;\r\n" + SPARSE,
    "quoted": joined([[f'"{cell}"' for cell in row] for row in cells()], ", "),
    "kept from being a formula": CSV.replace("=", "'=").replace("H", '="H"'),
    "trailing separators": CSV.replace("\n", ",,\n"),
    "margins": ",,,\n" + joined([["", *row] for row in cells()]) + ",,,\n\n",
    "ragged": SPARSE.replace(";;;;;", ";;;;").replace(";;\n", "\n"),
    "double-spaced": SPARSE.replace("\n", "\n\n"),
    "endless empty rows": SPARSE + ";;;;;\n" * 5000,
    "space before a star": SPARSE.replace("л*", "л *"),
    "unseen characters": SPARSE.replace("дом", "\u200bдом\xa0") + "\x1a",
    "an old end of file": CSV + "\x1a",
    "mixed alphabets": SPARSE.replace("вода", "вoдa").replace("горы", "гopы"),
    "yo": SPARSE.replace("перелесок", "перёлесок"),
    "synonyms": SPARSE.replace("перелесок", "лес").replace("горы", "mountains"),
    "no diacritics": joined(cells("cs")).translate(str.maketrans("ůží", "uzi")),
    "decomposed": unicodedata.normalize("NFD", joined(cells("cs"))),
    "one-word title": "Заречье;;;;;\n" + SPARSE,
    "one-word title over a gap and capitals": "Долина;;;;;\n;;;;;\n" + SPARSE.title(),
    "a landmark for a title, over a gap": "Замок;;;;;\n;;;;;\n" + SPARSE,
    "a landmark for a title, with no separators": "Замок\n" + SPARSE,
    "two words in the middle, over a gap": ";;Северный фронт;;;\n;;;;;\n" + SPARSE,
    "a terrain for a title": "Броды,,,,,\n" + CSV,
    "a terrain for a title, set apart": "Брод\n\n" + SPARSE,
    "a terrain for a title, with no separators": "Брод\n" + SPARSE,
    "a title that names a terrain": "Северный брод;;;;;\n" + SPARSE,
    "a title as long as a row": "Desert\n" + GRID,
    "a terrain above a header": "Брод;;\n" + "a;b;c;d;e;f\n" + SPARSE,
    "footnote": SPARSE + ";;;;;\nDrawn by the master;;;;;\n",
    "chessboard": joined([[str(4 - n), *row, str(4 - n)] for n, row in enumerate(cells())])
    + ",a,b,c,d,e,f,\n",
    "a corner that says something": "y/x" + joined(headed(cells(), "abcdef", "1234")),
    "indented grid": "".join(f"\t{line} \t\n" for line in GRID.split()),
    "grid with stray spaces": GRID.replace("P*", " P *").replace("H", " H"),
    "grid with a star for a square": joined(cells(), " ").replace(".*", "*"),
    "grid with autocorrected dots": GRID.replace("...", "…"),
    "grid with a footnote": GRID + "\nH is a house, and so on\n",
    "grid of names": "Mountain pass\n" + joined(cells("en"), " "),
    "grid from a chat": f"```\n{GRID}```",
    "grid numbered with tabs": "".join(f"{n}\t{row}\n" for n, row in enumerate(GRID.split())),
    "scenario": json.dumps({"system": "battle", "map": CLEAN[0], "points": CLEAN[1]}),
}


@pytest.mark.parametrize("name", SAME)
def test_it_is_the_same_map(name):
    assert read(SAME[name]) == CLEAN


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (",,\n,H,\n,,\n", ("...", ".H.", "...")),
        ("\t\t\n\tH\t\n\t\t", ("...", ".H.", "...")),
        ("My map\n,,\n,H,\n", ("...", ".H.")),
        ("My map,,\n,,\n,,\n,H,\n", ("...", ".H.")),
        ("My map,,\n,,\n,H,\n,,\n", ("...", ".H.", "...")),
        ("My map,,\n,,\n,,\n,H,\n,,\n", ("...", ".H.", "...")),
        ("My map,,\n,,\n,,\n,H,\n,,\n,,\n", ("...", ".H.", "...", "...")),
        (",a,b,c\n1,,,\n2,,H\n3\n", ("...", ".H.", "...")),
        ("H\n\n,,S\n", ("H..", "...", "..S")),
        ("дом;;\n;;вода\n", ("H..", "..~")),
        (",,\n,,\n", ("...", "...")),
        ("H,P,S,T\n,,,\n", ("HPST", "....")),
        ("====\n::::\nhhhh\n", ("====", "::::", "HHHH")),
        ("house,,\nplain,plain,sand\nplain,plain,plain\n", ("H..", "..:", "...")),
        ("plain,house,\n", (".H.",)),
        ("H\nS\n", ("H", "S")),
        (",".join("ABCDEFGHIJKLMNOPQRST") + "\nH\n", ("H" + "." * 19,)),
    ],
)
def test_no_edge_of_the_map_is_lost(text, rows):
    assert read(text) == (rows, ())


@pytest.mark.parametrize(
    ("content", "cell", "line", "word", "nearest"),
    [
        ("H,,\n,,swmap*\n", "c2", 2, "swmap", "swamp"),
        ("Карта\n;А;Б\n1;;\n2;болтоо;\n".encode("cp1251"), "a2", 4, "болтоо", "болото"),
        ("H;bažna\n".encode("cp1250"), "b1", 1, "bažna", "bažina"),
        ("Болтоо;;\n;дом;\n", "a1", 1, "Болтоо", "болото"),
        ("mountian,,\n,,\n,H,\n", "a1", 1, "mountian", "mountain"),
        ("H,Пазе\n", "b1", 1, "Пазе", "поле"),
        ("watr,watr\nH,H\n", "a1", 1, "watr", "water"),
        ("...\n.w.\n", "b2", 2, "w", "water"),
        (".ww.\n....\n", "b1", 1, "w", "water"),
        ("wwww\n....\n", "a1", 1, "w", "water"),
        ("Lava,,\n,house,\n", "a1", 1, "Lava", "lake"),
        ("voda,,\n,lava,\n", "b2", 2, "lava", "planina"),
        ("plain pas\nplain plain\n", "b1", 1, "pas", "pass"),
    ],
)
def test_an_unknown_word_is_refused_with_its_cell_and_the_nearest(
    content, cell, line, word, nearest
):
    params = {"cell": cell, "line": line, "word": word, "nearest": nearest}
    params["is_close"] = word not in ("w", "Пазе", "Lava", "lava")
    assert refusal(content) == ("map_unknown_word", params)


@pytest.mark.parametrize(
    "text",
    [
        "lava,,\n,H,\n",
        ",Lava,\n,H,\n",
        "Лава;;\n;Дом;\n",
        "Deep water,,\n,House,\n",
        "lava,,\n.,H,.\n.,.,.\n",
        ",Swmap,\n.,H,.\n.,.,.\n",
        "swmap\n,H,\n,,\n",
        "old tower,,\n,H,\n",
        "Замок;;\n;дом;\n",
        "Castle\n,H\n~,,T\n",
        ",Old tower,\n,house,\n",
        ",house,\n,,\n,Old tower,\n",
        "H,,\n,,a very dark wood\n",
        ",~~,\n,~~,\n",
        "0,0,1\n1,0,0\n",
        "H,,\na,b,c\n,S,\n",
        "H**,.\n",
        "....\nlava\n",
    ],
)
def test_a_doubtful_row_is_refused_rather_than_dropped(text):
    assert refusal(text)[0] == "map_unknown_word"


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("", "map_empty"),
        ("Only a long title\n\n", "map_empty"),
        ("..\n....\n....\n", "map_uneven"),
        ("..*.\n....\n", "map_uneven"),
        ("a,b\nH,,house\n", "map_outside_header"),
        (",a,b\n1,H,\n3,,S\n", "map_misnumbered"),
        ("." * 65, "map_too_big"),
        ("H,\n" * 65, "map_too_big"),
        (",\n" * 65, "map_too_big"),
        ("H\n" * 500_000, "map_too_big"),
        ("H," * 500_000, "map_too_big"),
        ("." * (map_files.MAX_FILE_BYTES + 1), "map_file_too_large"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "map_other_format"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "map_unreadable"),
        (b"%PDF-1.7", "map_unreadable"),
        ('{"map": 1}', "map_unreadable"),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_what_is_not_a_map_is_refused(content, code):
    assert refusal(content)[0] == code


@settings(max_examples=200)
@given(st.lists(st.sampled_from([*'.H~*,;\t\n\n" ab12=', "дом", "My map", "sep="])).map("".join))
def test_any_text_gives_a_map_or_a_refusal(text):
    try:
        assert read(text)[0]
    except RefusedError as error:
        assert error.refused.code.startswith("map_")  # noqa: PT017
