"""The ready sets of house rules, and the file in which a set is shared. A stored format."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from server import json_files, shapes
from server.errors import CommandError, printable
from server.rules.battle.rulebook import Rulebook, Settings, TroopChange, TroopChanges
from server.rules.battle.terms import Kind
from server.rules.faults import FaultError, wrong_version
from server.rules.limits import Length
from server.sync.messages import Refused

FORMAT = "macromap-rules"
VERSION = 1
MAX_BYTES = 64 * 1024

# docs/house-rules.md gives the reason for each choice.
DEFAULT = Rulebook(Settings(corners="closed"))
ORIGINAL = Rulebook(
    Settings(
        guard="per_attack",
        defence="melee_always",
        spell_clock="by_round",
        silent_side="hold",
        corners="closed",
        hidden_orders="wait",
        coin="real",
    )
)
# Found by self-play. docs/computer.md has the figures, which any change here outdates.
EVEN = Rulebook.of(
    replace(DEFAULT.settings, rounds=15, hold_rounds=2),
    {
        Kind.LIGHT_CAVALRY: TroopChange(men=80),
        Kind.PIKEMEN: TroopChange(men=70),
        Kind.INFANTRY: TroopChange(men=100),
        Kind.MAGES: TroopChange(speed=3, spell_range=1),
        Kind.ARCHERS: TroopChange(shot_range=2),
    },
)
READY = {"default": DEFAULT, "original": ORIGINAL, "even": EVEN}


@dataclass(frozen=True)
class HouseRules:
    name: str
    rulebook: Rulebook


@dataclass(frozen=True)
class _File:
    format: str
    version: int
    name: Annotated[str, Length(0, 60)] = ""
    settings: Settings = field(default_factory=Settings)
    troops: TroopChanges = field(default_factory=dict)


class UnreadableError(CommandError):
    """A sentence for the command line, and a refusal for the page."""

    def __init__(self, message: str, refusal: Refused) -> None:
        super().__init__(printable(message))
        self.refusal = refusal


def read(content: bytes) -> HouseRules:
    """What the file does not list is as in `Rulebook()`. Raises `UnreadableError`."""
    fields = _fields(content)
    try:
        file: _File = shapes.load(_File, fields)
        if file.version != VERSION:
            raise wrong_version(VERSION)
        return HouseRules(_one_line(file.name), Rulebook.of(file.settings, file.troops))
    except shapes.ShapeError as error:
        raise _wrong(error.fault) from None
    except FaultError as fault:
        raise _wrong(fault) from None


def _one_line(name: str) -> str:
    """The zero-width joiner is not printable, but holds an emoji together."""
    kept = (char if char.isprintable() or char == "\N{ZERO WIDTH JOINER}" else " " for char in name)
    return " ".join("".join(kept).split())


def _wrong(fault: FaultError) -> UnreadableError:
    return UnreadableError(str(fault), Refused("rules_wrong", fault.params))


def _fields(content: bytes) -> object:
    if len(content) > MAX_BYTES:
        raise _foreign()
    try:
        return json_files.fields_of(json_files.parse(content, FORMAT), [FORMAT], VERSION)
    except json_files.ForeignError:
        raise _foreign() from None
    except json_files.EncodingError:
        message = "not saved as Unicode. Save it as UTF-8"
        raise UnreadableError(message, Refused("rules_encoding")) from None
    except json_files.DamagedError as error:
        message = f"cut off, or not valid JSON, at line {error.line}, column {error.column}"
        refusal = Refused("rules_damaged", {"line": error.line, "column": error.column})
        raise UnreadableError(message, refusal) from None
    except json_files.NewerError as error:
        raise UnreadableError(str(error), Refused("rules_newer")) from None


def _foreign() -> UnreadableError:
    message = f'not a file of house rules, which is JSON with "format": "{FORMAT}"'
    return UnreadableError(message, Refused("not_rules"))
