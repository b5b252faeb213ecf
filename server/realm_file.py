"""The file in which a realm is kept and shared. A stored format."""

from dataclasses import dataclass

from server import json_files, shapes
from server.rules.faults import FaultError, wrong_version
from server.rules.realm.charter import Charter
from server.sync.messages import RefusedError
from server.systems.realm import WholeRealm

FORMAT = "macromap-realm"
VERSION = 1
MAX_BYTES = 2 * 1024 * 1024


@dataclass(frozen=True)
class _File:
    format: str
    version: int
    charter: Charter


def read(content: bytes) -> Charter:
    """A charter that can be founded as it is. Raises `RefusedError`."""
    fields = _fields(content)
    try:
        file: _File = shapes.load(_File, fields)
    except shapes.ShapeError as error:
        raise _wrong(error.fault) from None
    if file.version != VERSION:
        raise _wrong(wrong_version(VERSION))
    try:
        return WholeRealm("unfounded", file.charter).charter
    except ValueError as error:
        # Founding asks one thing more of a charter: that a faction's id can name a seat.
        place, _, problem = str(error).partition(": ")
        raise _wrong(FaultError(place, problem, "faction_id")) from None


def _wrong(fault: FaultError) -> RefusedError:
    return RefusedError("realm_wrong", **fault.params)


def _fields(content: bytes) -> object:
    if len(content) > MAX_BYTES:
        raise RefusedError("too_large", bytes=MAX_BYTES)
    try:
        return json_files.fields_of(json_files.parse(content, FORMAT), [FORMAT], VERSION)
    except json_files.ForeignError:
        raise RefusedError("not_realm") from None
    except json_files.EncodingError:
        raise RefusedError("realm_encoding") from None
    except json_files.DamagedError as error:
        raise RefusedError("realm_damaged", line=error.line, column=error.column) from None
    except json_files.NewerError:
        raise RefusedError("realm_newer") from None
