"""Plays scenario files through the rules of a live game, for `macromap resolve`.

A system has scenarios if it has a module of its name here, with their `SHAPE` and `play`.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from server import json_files, shapes
from server.scenarios.common import ScenarioError, differences

__all__ = ["Resolved", "ScenarioError", "resolve"]

# Well short of the depth at which quoting an `expect` would overflow the stack.
_DEEPEST = 200

_SYSTEMS = {
    module.name: import_module(f"{__name__}.{module.name}")
    for module in iter_modules(__path__)
    if module.name != "common"
}


@dataclass(frozen=True)
class Resolved:
    outcome: Any
    """One outcome or a list of them, as the file had one scenario or a list."""
    differences: list[str]
    """A line for each thing that is not as its scenario expects."""


def resolve(content: bytes) -> Resolved:
    """Raises `ScenarioError`, naming the place and the cause, for a file it cannot play."""
    document = _parse(content)
    if json_files.is_deeper(document, _DEEPEST):
        raise ScenarioError("the JSON is nested too deeply")
    if not isinstance(document, list):
        return _resolve_one(document, "")
    each = [_resolve_one(one, f"scenario {n}: ") for n, one in enumerate(document, start=1)]
    lines = [line for one in each for line in one.differences]
    return Resolved([one.outcome for one in each], lines)


def _resolve_one(data: object, where: str) -> Resolved:
    try:
        if not isinstance(data, dict):
            raise ScenarioError("a scenario must be an object")
        system = data.get("system")
        if not isinstance(system, str) or system not in _SYSTEMS:
            raise ScenarioError(f"system: Must be one of: {', '.join(_SYSTEMS)}")
        scenario = shapes.load(_SYSTEMS[system].SHAPE, data)
        outcome = _SYSTEMS[system].play(scenario)
    except (ScenarioError, shapes.ShapeError) as error:
        raise ScenarioError(f"{where}{error}") from None
    title = f"{scenario.title}: " if scenario.title else ""
    found = [] if scenario.expect is None else differences(scenario.expect, outcome)
    return Resolved(outcome, [f"{where}{title}{line}" for line in found])


def _parse(content: bytes) -> object:
    try:
        return json.loads(_decode(content), object_pairs_hook=lambda pairs: dict(_once(pairs)))
    except json.JSONDecodeError as error:
        raise ScenarioError(f"line {error.lineno}, column {error.colno}: {error.msg}") from None
    except RecursionError:
        raise ScenarioError("the JSON is nested too deeply") from None
    except ValueError as error:
        raise ScenarioError(str(error)) from None


def _decode(content: bytes) -> str:
    try:
        return json_files.decode(content)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise ScenarioError(f"line {line}: not UTF-8 text; save the file as UTF-8") from None


def _once(pairs: list[tuple[str, object]]) -> Iterator[tuple[str, object]]:
    """JSON would keep the last of two equal keys in silence, and lose a side's orders."""
    seen = set()
    for key, value in pairs:
        if key in seen:
            raise ScenarioError(f"the key {key!r} appears twice in one object")
        seen.add(key)
        yield key, value
