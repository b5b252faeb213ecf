"""A finished game as one JSON file, with its seed and no credentials. A stored format."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace

from server import json_files, shapes
from server.errors import CommandError, printable
from server.rules.battle.events import Event, Offered, OfferJudged, Opened, Planned
from server.rules.dice import SeededDice
from server.rules.realm import events as realm_events
from server.rules.war import realm
from server.sync import war_file

FORMAT = "macromap-battle"
REALM_FORMAT = "macromap-realm-record"
VERSION = 1


@dataclass(frozen=True)
class Record:
    format: str
    version: int
    hash: str
    seed: str
    events: tuple[Event, ...]

    def __post_init__(self) -> None:
        if not self.events or not isinstance(self.events[0], Opened):
            raise ValueError("events: Must begin with the battle's opening")


@dataclass(frozen=True)
class RealmRecord:
    format: str
    version: int
    hash: str
    seed: str
    events: tuple[realm.Opened | realm_events.Later, ...]

    def __post_init__(self) -> None:
        if not self.events or not isinstance(self.events[0], realm.Opened):
            raise ValueError("events: Must begin with the realm's opening")


_SHAPES = {FORMAT: Record, REALM_FORMAT: RealmRecord}


def make(dice: SeededDice, events: Iterable[Event]) -> Record:
    """Offers are left out: one that was admitted is a plan, and the rest changed nothing."""
    kept = (
        replace(event, device="") if isinstance(event, Planned) else event
        for event in events
        if not isinstance(event, Offered | OfferJudged)
    )
    return Record(FORMAT, VERSION, dice.hash, dice.seed, tuple(kept))


def make_for_realm(
    dice: SeededDice, events: Iterable[realm.Opened | realm_events.Later]
) -> RealmRecord:
    return RealmRecord(REALM_FORMAT, VERSION, dice.hash, dice.seed, tuple(events))


def read(content: bytes) -> Record | RealmRecord:
    """Raises `CommandError` with the cause."""
    try:
        fields = json_files.fields_of(_parse(content), _SHAPES, VERSION)
    except json_files.ForeignError:
        raise CommandError("not a battle's record, nor a realm's") from None
    except json_files.NewerError as error:
        raise CommandError(str(error)) from None
    try:
        record: Record | RealmRecord = shapes.load(_SHAPES[fields["format"]], fields)
    except shapes.ShapeError as error:
        raise CommandError(f"damaged, or from a newer Macromap: {printable(str(error))}") from None
    if record.version != VERSION:
        raise CommandError(f"damaged: there is no format {record.version}")
    return record


def _names_a_format(text: str) -> bool:
    return any(name in text for name in _SHAPES)


def _parse(content: bytes) -> object:
    """Unlike `json_files.parse`, it knows an empty download, and a war's file."""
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
