"""`macromap verify`: checks a game's record, and says in words what held and what did not."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from server import shapes
from server.errors import quoted
from server.record_file import FORMATS, Record
from server.rules.audit import FaultError, Trusted
from server.rules.dice import SeededDice
from server.systems.description import RecordFormat, UnsoundError

__all__ = ["UnsoundError", "verify"]


def verify(record: Record, published_hash: str | None) -> list[str]:
    """Returns what was checked, a line for each thing. Raises `UnsoundError`."""
    dice = SeededDice(record.seed)
    if dice.hash != record.hash:
        raise UnsoundError(f"the seed's hash is {dice.hash}, which is not the one in the file")
    if published_hash not in (None, dice.hash):
        raise UnsoundError(f"the seed's hash is {dice.hash}, not the published {published_hash}")
    format_ = FORMATS[record.format]
    try:
        found = format_.audit(record.events, dice)
    except FaultError as fault:
        raise UnsoundError(f"{_place(format_, fault)}: {_fault(fault)}") from None
    summary = format_.summary(found)
    return [
        summary.outcome,
        *_about_seed(dice, is_published=published_hash is not None),
        *summary.checked,
        f"Rolls that match the seed: {found.rolls}.",
        f"Real dice and the master's word, taken on trust: {len(found.trusted)}.",
        *(f"  {_place(format_, one)}: {format_.word_trusted(one)}" for one in found.trusted),
        "The record holds.",
    ]


def _about_seed(dice: SeededDice, *, is_published: bool) -> Iterator[str]:
    if is_published:
        yield f"The seed matches the published hash {dice.hash}."
    else:
        yield f"The seed matches the file's own hash {dice.hash}."
        yield "Compare that with the hash shown at the start, or give that one with --hash."


def _place(format_: RecordFormat[Any], one: FaultError | Trusted) -> str:
    return f"events[{one.index}], {format_.word_when(one.when)}"


def _fault(fault: FaultError) -> str:
    if fault.expected is None:
        return "this cannot happen at that point"
    path, recorded, expected = next(_differences(*shapes.dump([fault.recorded, fault.expected])))
    return (
        f"{path.lstrip('.')} is {quoted(recorded)}, "
        f"but the rules and the seed give {quoted(expected)}"
    )


def _differences(a: object, b: object, path: str = "") -> Iterator[tuple[str, object, object]]:
    if isinstance(a, dict) and isinstance(b, dict):
        for key in b | a:
            yield from _differences(a.get(key), b.get(key), f"{path}.{key}")
    elif isinstance(a, list) and isinstance(b, list):
        for index, (one, other) in enumerate(zip_longest(a, b)):
            yield from _differences(one, other, f"{path}[{index}]")
    elif a != b:
        yield path, a, b
