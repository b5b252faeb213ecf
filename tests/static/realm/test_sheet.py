"""The realm's log as a sheet."""

import json
from pathlib import Path

from tests.node import ask_node

MODULE = (Path(__file__).parents[3] / "static/realm/master/sheet.js").as_uri()


def test_columns_are_parted_as_the_languages_spreadsheet_expects():
    sheets = ask_node(f"""
        import {{ sheetOf }} from {json.dumps(MODULE)};
        const rows = [[1, '=a; "b", c']];
        console.log(JSON.stringify(["en", "ru", "cs"].map((one) => sheetOf(rows, one))));
    """)
    assert sheets == [f'\ufeff"1"{mark}"\'=a; ""b"", c"\r\n' for mark in ",;;"]
