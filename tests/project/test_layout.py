"""A test lies where its source does, and shares code only through a rig."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
TESTS = ROOT / "tests"
OF_THE_WHOLE = {"project", "simulation"}
IMPORTS_A_TEST = re.compile(r"^ *(?:from|import) (?:tests|e2e|\.).*\btest_", re.MULTILINE)


def mirrors_source(folder):
    if not folder.parts:
        return False
    source = ROOT / folder if folder.parts[0] in {"scripts", "static"} else ROOT / "server" / folder
    return source.is_dir() or source.with_suffix(".py").is_file()


def test_every_test_is_in_a_folder_named_after_its_source():
    tests = [path.relative_to(TESTS) for path in TESTS.rglob("test_*.py")]
    of_a_part = [path for path in tests if path.parts[0] not in OF_THE_WHOLE]
    assert of_a_part
    assert [path for path in of_a_part if not mirrors_source(path.parent)] == []


def test_nothing_imports_a_test_module():
    modules = [*TESTS.rglob("*.py"), *ROOT.glob("e2e/**/*.py")]
    assert [path for path in modules if IMPORTS_A_TEST.search(path.read_text("utf-8"))] == []
