"""What scenarios of every rule system share: dice, and the comparison with `expect`."""

import json
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from server.errors import CommandError
from server.rules.dice import Dice, SeededDice

_TOLERANCE = 0.01


class ScenarioError(CommandError):
    """A scenario that cannot be played. The message names the place and the cause."""


@dataclass(frozen=True, kw_only=True)
class Scenario:
    system: str
    title: str = ""
    rules: tuple[str, ...] = ()
    expect: object = None
    dice: tuple[int, ...] | None = None

    def new_dice(self) -> Dice:
        return SeededDice(secrets.token_hex()) if self.dice is None else _ListedDice(self.dice)


class _ListedDice:
    def __init__(self, rolls: Sequence[int]) -> None:
        self._rolls = rolls
        self._used = 0

    def roll(self, faces: int, *purpose: str | int) -> int:
        if self._used == len(self._rolls):
            raise ScenarioError(f"dice: ran out after {self._used}; another roll is needed")
        roll = self._rolls[self._used]
        if not 1 <= roll <= faces:
            raise ScenarioError(f"dice[{self._used}]: Must be from 1 to {faces}, not {roll}")
        self._used += 1
        return roll


def differences(expected: object, actual: object, place: str = "") -> Iterator[str]:
    """Objects may leave keys out, lists match item by item, and numbers match to 0.01."""
    where = place.lstrip(".") or "outcome"
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            if key in actual:
                yield from differences(value, actual[key], f"{place}.{key}")
            else:
                yield f"{where}: has no {key!r}"
    elif isinstance(expected, list) and isinstance(actual, list):
        if len(expected) != len(actual):
            yield f"{where}: expected {len(expected)} items, got {len(actual)}"
        for index, (one, other) in enumerate(zip(expected, actual, strict=False)):
            yield from differences(one, other, f"{place}[{index}]")
    elif not _same(expected, actual):
        yield f"{where}: expected {_show(expected)}, got {_show(actual)}"


def _same(expected: object, actual: object) -> bool:
    if isinstance(expected, bool) or isinstance(actual, bool):
        return expected is actual
    if isinstance(expected, int | float) and isinstance(actual, int | float):
        return actual - _TOLERANCE <= expected <= actual + _TOLERANCE
    return expected == actual


def _show(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
