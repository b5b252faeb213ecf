"""The file in which a realm is kept and shared. A stored format."""

import json
from dataclasses import dataclass

from server import shapes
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
    fields = _parse(content)
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise RefusedError("not_realm")
    version = fields.get("version")
    if isinstance(version, int) and version > VERSION:
        raise RefusedError("realm_newer")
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


def _parse(content: bytes) -> object:
    if len(content) > MAX_BYTES:
        raise RefusedError("too_large", bytes=MAX_BYTES)
    if FORMAT.encode() not in content.replace(b"\0", b""):
        raise RefusedError("not_realm")
    try:
        # An editor or a messenger may change the encoding and the layout, which harms nothing.
        return json.loads(content.decode(json.detect_encoding(content)))
    except UnicodeDecodeError:
        raise RefusedError("realm_encoding") from None
    except json.JSONDecodeError as error:
        raise RefusedError("realm_damaged", line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError):
        raise RefusedError("not_realm") from None
