"""Maps read from sheets and written as sheets, over HTTP."""

import pytest

from tests.map_files.samples import BLUE, GREEN, painted

ZONES = {"initiator": ["a3", "b3", "c3", "d3", "e3"], "defender": ["a1", "b1", "c1", "d1", "e1"]}
MEADOW = {"rows": [".....", ".T.~.", "....."], "points": ["c2"], "zones": ZONES}


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_exported_sheet_is_read_back(master, kind):
    sheet = master.post(f"/api/library/maps/sheet/{kind}", json={"map": MEADOW, "language": "cs"})
    assert master.post("/api/library/maps/read", data=sheet.data).json == MEADOW


def test_a_file_that_is_not_a_map_is_refused_with_a_code(master):
    refused = master.post("/api/library/maps/read", data="дом\tвада".encode())
    assert (refused.status_code, refused.json["code"]) == (400, "map_unknown_word")
    place = {"cell": "b1", "line": 1}
    assert refused.json["params"] == place | {"word": "вада", "nearest": "вода", "is_close": True}


def test_colours_are_asked_about_and_then_read(master):
    sheet = painted(["bg", "gb"])
    refused = master.post("/api/library/maps/read", data=sheet).json
    assert refused["code"] == "map_in_colours"
    assert refused["params"]["colours"][0] == {"colour": BLUE, "cells": 2, "first": "a1"}
    query = f"colour={BLUE}=water&colour={GREEN}=copse"
    assert master.post(f"/api/library/maps/read?{query}", data=sheet).json["rows"] == ["~T", "T~"]


def test_a_doubt_is_told_and_a_range_settles_it(master):
    sheet = "My map,,\n,,\n,,\n,H,\n"
    guessed = master.post("/api/library/maps/read", data=sheet).json
    assert guessed["doubts"] == [{"cause": "title_gap", "range": "a3:c4"}]
    settled = master.post("/api/library/maps/read?range=A2:C4", data=sheet).json
    assert (settled["rows"], settled.get("doubts")) == (["...", "...", ".H."], None)
