"""A finished game as one JSON file, with its seed and no credentials. A stored format."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, make_dataclass
from functools import cache
from types import GenericAlias

from server import json_files, shapes
from server.errors import CommandError, printable
from server.rules.dice import SeededDice
from server.sync import war_file
from server.systems import DESCRIPTIONS

VERSION = 1
FORMATS = {one.record.name: one.record for one in DESCRIPTIONS.values() if one.record}
_SYSTEMS = {one.record.name: one.system for one in DESCRIPTIONS.values() if one.record}


@dataclass(frozen=True)
class Record:
    format: str
    version: int
    hash: str
    seed: str
    events: tuple[object, ...]

    def __post_init__(self) -> None:
        if not self.events or not isinstance(self.events[0], FORMATS[self.format].opening):
            raise ValueError(f"events: Must begin with the {_SYSTEMS[self.format].name}'s opening")


def make(dice: SeededDice, events: Sequence[object]) -> Record:
    """In the format of the system whose opening the events begin with."""
    [format_] = (one for one in FORMATS.values() if isinstance(events[0], one.opening))
    return Record(format_.name, VERSION, dice.hash, dice.seed, tuple(format_.published(events)))


def read(content: bytes) -> Record:
    """Raises `CommandError` with the cause."""
    try:
        fields = json_files.fields_of(_parse(content), FORMATS, VERSION)
    except json_files.ForeignError:
        first, *others = (system.name for system in _SYSTEMS.values())
        nor = "".join(f", nor a {other}'s" for other in others)
        raise CommandError(f"not a {first}'s record{nor}") from None
    except json_files.NewerError as error:
        raise CommandError(str(error)) from None
    try:
        record: Record = shapes.load(_shape(fields["format"]), fields)
    except shapes.ShapeError as error:
        raise CommandError(f"damaged, or from a newer Macromap: {printable(str(error))}") from None
    if record.version != VERSION:
        raise CommandError(f"damaged: there is no format {record.version}")
    return record


@cache
def _shape(format_: str) -> type:
    """A `Record` whose events are those of the format's system."""
    events = GenericAlias(tuple, (_SYSTEMS[format_].events, ...))
    return make_dataclass("Record", [("events", events)], bases=(Record,), frozen=True)


def _names_a_format(text: str) -> bool:
    return any(name in text for name in FORMATS)


def _parse(content: bytes) -> object:
    """Unlike `json_files.parse`, it recognises an empty download and a war's file."""
    try:
        text = json_files.decode(content)
    except UnicodeDecodeError:
        text = content.decode(errors="replace")
        if _names_a_format(text):
            raise CommandError("cut off, or not saved as Unicode. Download it again") from None
    if f'"{war_file.FORMAT}"' in text.partition("\n")[0][:50]:
        raise CommandError("a whole war, not a battle's record. `macromap import` reads it")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if not _names_a_format(text) and text.strip():
            return None
        where = f"line {error.lineno}, column {error.colno}"
        raise CommandError(f"cut off or damaged at {where}. Download it again") from None
    except (ValueError, RecursionError):
        return None
