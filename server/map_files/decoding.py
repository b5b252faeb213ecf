"""Tells a text file's encoding from its bytes."""

import codecs
import re

from server.map_files import words
from server.sync.messages import RefusedError

# UTF-32's mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# In UTF-16, every second byte of Latin and Cyrillic text is one of these.
_HIGH_BYTES = (0, 1, 4)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_SAMPLE_BYTES = 64 * 1024


def decode(content: bytes) -> str:
    # Old Windows programs end a file with Ctrl+Z.
    text = _decode(content).rstrip("\x1a\0").lstrip("\ufeff")
    if _CONTROL.search(text):
        raise RefusedError("map_unreadable")
    return text


def _decode(content: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return content.decode(encoding, "replace")
    for encoding, high in (("utf-16-le", content[1::2]), ("utf-16-be", content[::2])):
        if 2 * sum(map(high.count, _HIGH_BYTES)) > len(high):
            return content.decode(encoding, "replace")
    try:
        return content.decode()
    except UnicodeDecodeError:
        sample = content[:_SAMPLE_BYTES]
        page = max(("cp1251", "cp1250"), key=lambda page: _sense(sample.decode(page, "replace")))
        return content.removeprefix(codecs.BOM_UTF8).decode(page, "replace")


def _sense(text: str) -> int:
    """Russian read as Czech is all accents, and Czech read as Russian mixes two alphabets."""
    sense = 0
    for word in set(re.findall(r"[A-Za-z\x80-\uffff]+", text)):
        if words.square(word) or all(map(words.square, word)):
            sense += 10
        elif re.search("[A-Za-z]", word):
            sense -= bool(re.search("[\u0400-\u04ff]", word))
    return sense
