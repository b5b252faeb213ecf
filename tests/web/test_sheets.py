"""Maps read from sheets and written as sheets, over HTTP."""

import pytest

ZONES = {"initiator": ["a3", "b3", "c3", "d3", "e3"], "defender": ["a1", "b1", "c1", "d1", "e1"]}
MEADOW = {"rows": [".....", ".T.~.", "....."], "points": ["c2"], "zones": ZONES}


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_exported_sheet_is_read_back(master, kind):
    sheet = master.post(f"/api/library/maps/sheet/{kind}", json={"map": MEADOW, "language": "cs"})
    assert master.post("/api/library/maps/read", data=sheet.data).json == MEADOW


def test_a_file_that_is_not_a_map_is_refused_with_a_code(master):
    refused = master.post("/api/library/maps/read", data="дом\tвада".encode())
    assert (refused.status_code, refused.json["code"]) == (400, "map_unknown_word")
    assert refused.json["params"] == {"cell": "b1", "line": 1, "word": "вада", "nearest": "вода"}
