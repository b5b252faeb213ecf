"""Files far past a limit get one line, without being read into memory."""

import re
import tracemalloc
from unittest.mock import Mock

import pytest

from server import scenarios
from server.sync import war_file
from server.sync.journal import Mark
from server.sync.messages import RefusedError
from tests.cli.rig import macromap


@pytest.mark.parametrize("command", ["verify", "resolve", "map", "import"])
def test_a_file_of_three_gigabytes(tmp_path, command):
    with (tmp_path / "huge").open("wb") as sparse:
        sparse.truncate(3 * 2**30)
    where = ["--data", tmp_path / "data"] if command == "import" else []
    result = macromap(command, tmp_path / "huge", *where)
    assert result.exit_code == 2
    assert re.fullmatch(r"Error: .*huge: (too large|larger than).*\n", result.stderr)


def test_a_war_file_of_short_lines_takes_little_more_memory_than_its_size():
    content = war_file.heading(Mark(9, "hash")) + b"{}\n" * 1_000_000
    tracemalloc.start()
    try:
        with pytest.raises(RefusedError, match="file_altered"):
            war_file.read(content)
        assert tracemalloc.get_traced_memory()[1] < 2 * len(content)
    finally:
        tracemalloc.stop()


def test_a_scenario_that_is_nested_deeply_gets_one_line(tmp_path):
    (tmp_path / "deep").write_text('{"expect": ' + "[" * 500 + "]" * 500 + "}")
    assert macromap("resolve", tmp_path / "deep").stderr.endswith("nested too deeply\n")


def test_running_out_of_memory_gets_one_line(monkeypatch):
    monkeypatch.setattr(scenarios, "resolve", Mock(side_effect=MemoryError))
    result = macromap("resolve", __file__)
    assert (result.exit_code, result.stderr) == (2, "Error: There is not enough memory for this.\n")
