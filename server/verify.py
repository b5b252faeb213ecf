"""`macromap verify`: checks a game's record, and says in words what held and what did not."""

from collections.abc import Iterator
from typing import Any

from server.record_file import FORMATS, Record
from server.rules.audit import FaultError, Trusted
from server.rules.dice import SeededDice
from server.systems import DESCRIPTIONS
from server.systems.auditing import contrast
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
    [system] = (one.system for one in DESCRIPTIONS.values() if one.record is format_)
    try:
        found = format_.audit(record.events, dice, system.begin)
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
    path, recorded, expected = contrast(fault)
    return f"{path} is {recorded}, but the rules and the seed give {expected}"
