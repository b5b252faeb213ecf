"""Derives from the dataclasses what the browser and the protocol's reference must know of them."""

from collections.abc import Iterator
from pathlib import Path

from scripts.generate import reference, typedefs, values
from scripts.generate.wire import Wire
from server.wars import SYSTEMS

ROOT = Path(__file__).resolve().parents[2]
NOTICE = "Generated from the Python by `python -m scripts.generate`. Do not edit."


def files() -> Iterator[tuple[Path, str]]:
    """Each generated file, and what it should hold."""
    wire = Wire(SYSTEMS)
    for folder in wire.folders:
        modules = [("types.js", typedefs.module(wire, folder)), *values.modules(wire, folder)]
        for name, text in modules:
            yield ROOT / "static" / folder / name, f"// {NOTICE}\n\n{text}"
        page = reference.page(wire, folder)
        yield ROOT / "docs/protocol/reference" / f"{folder}.md", f"<!-- {NOTICE} -->\n\n{page}\n"
