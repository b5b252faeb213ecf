"""The first steps of reading a JSON file that users keep, which names its format and version."""

import json
from collections.abc import Container
from dataclasses import dataclass
from typing import Any


class ForeignError(Exception):
    """It is some other file."""


class EncodingError(Exception):
    """It names the format, but is not Unicode."""


@dataclass
class DamagedError(Exception):
    """It names the format, but stops being JSON here."""

    line: int
    column: int


class NewerError(Exception):
    """The message is a sentence for the command line."""


def decode(content: bytes) -> str:
    """An editor or a messenger may change the encoding, which harms nothing."""
    return content.decode(json.detect_encoding(content))


def parse(content: bytes, format_: str) -> object:
    """Raises `EncodingError` or `DamagedError`, but only of a file that names the format."""
    try:
        return json.loads(decode(content))
    except (ValueError, RecursionError) as error:
        if format_.encode() in content.replace(b"\0", b""):
            if isinstance(error, UnicodeDecodeError):
                raise EncodingError from None
            if isinstance(error, json.JSONDecodeError):
                raise DamagedError(error.lineno, error.colno) from None
        raise ForeignError from None


def is_deeper(value: object, depth: int) -> bool:
    """Whether it has arrays or objects nested more than `depth` deep."""
    if not isinstance(value, list | dict):
        return False
    items = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(is_deeper(item, depth - 1) for item in items)


def fields_of(document: object, formats: Container[str], version: int) -> dict[str, Any]:
    """Raises `ForeignError` or `NewerError`, before a shape can find fault with what is new."""
    if not isinstance(document, dict):
        raise ForeignError
    if not isinstance(format_ := document.get("format"), str) or format_ not in formats:
        raise ForeignError
    found = document.get("version")
    if isinstance(found, int) and found > version:
        raise NewerError(
            f"from a newer Macromap (format {found}; this one reads {version}). Update Macromap"
        )
    return document
