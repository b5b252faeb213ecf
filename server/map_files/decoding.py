"""Turns a text file's bytes into text."""

import re

from server.sync.messages import RefusedError

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "cp1250", "cp1251"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decode(content: bytes) -> str:
    # Few servers ever read a text sheet, and it takes megabytes of memory.
    import chardet

    # Old programs end a file with Ctrl+Z or pad it with NULs, which chardet takes for binary data.
    # Fewer than four NULs may belong to the last character.
    sample = content.rstrip(b"\x1a\0" if content.endswith(bytes(4)) else b"\x1a")
    # A grid of single Cyrillic letters reads as no language at all.
    found = chardet.detect(sample, include_encodings=_ENCODINGS, no_match_encoding="cp1251")
    if found["encoding"] is None:
        raise RefusedError("map_unreadable")
    text = content.decode(found["encoding"], "replace").rstrip("\x1a\0").lstrip("\ufeff")
    if _CONTROL.search(text):
        raise RefusedError("map_unreadable")
    return text
