"""The file in which a realm is kept and shared. A stored format."""

from dataclasses import dataclass

from server import json_files, shapes
from server.rules.realm.charter import Charter
from server.sync.messages import RefusedError
from server.wars import WholeRealm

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
        if file.version != VERSION:
            raise ValueError(f"version: Must be {VERSION}")
        return WholeRealm("unfounded", file.charter).charter
    except ValueError as error:
        # A charter names the place within itself, after the schema has named the charter.
        place, _, problem = str(error).replace("charter: ", "charter.", 1).partition(": ")
        if not problem:
            place, problem = "charter", place.removeprefix("charter.")
        raise RefusedError("realm_wrong", place=place, problem=problem) from None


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
