"""A whole war as one file: a line of JSON for the heading, then one for each page.

This is a stored format. The tablet writes the same file, in static/master/copies.js.
"""

import json
import re
from collections.abc import Sequence

from server import shapes
from server.sync import journal
from server.sync.journal import Mark, Page
from server.sync.messages import RefusedError

FORMAT = "macromap-war"
VERSION = 1
MAX_BYTES = 32 * 1024 * 1024

_FIRST_WORDS = f'{{"format":"{FORMAT}"'
_LINE_END = re.compile(r"\r\n?|\n")


def write(pages: Sequence[Page]) -> bytes:
    lines = [{"format": FORMAT, "version": VERSION, "end": pages[-1].mark}, *pages]
    return "".join(f"{shapes.to_json(line)}\n" for line in lines).encode()


def read(content: bytes) -> list[Page]:
    """Raises `RefusedError` with the cause, unless the file is whole and as it was written."""
    if len(content) > MAX_BYTES:
        raise RefusedError("too_large", bytes=MAX_BYTES)
    # An editor or a messenger may change the encoding and the line ends, which harms nothing.
    text = content.decode(json.detect_encoding(content), errors="replace")
    pieces = _LINE_END.split(text)
    lines = [(number, line) for number, line in enumerate(pieces, start=1) if line.strip()]
    promised = _promised_end(lines[0][1].strip() if lines else "", is_all=len(lines) <= 1)
    pages: list[Page] = []
    end = Mark()
    for number, line in lines[1:]:
        page = _page_after(end, line)
        has_no_line_end = number == len(pieces)
        if page is None and has_no_line_end and end != promised:
            break
        if page is None or page.position > promised.position:
            raise RefusedError("file_altered", line=number)
        pages.append(page)
        end = page.mark
    if end.position < promised.position:
        raise RefusedError("file_cut_off", found=end.position, expected=promised.position)
    if not pages or end != promised:
        raise RefusedError("file_altered", line=lines[0][0])
    return pages


def _promised_end(line: str, *, is_all: bool) -> Mark:
    try:
        fields = shapes.from_json(object, line)
    except shapes.ShapeError:
        if not _FIRST_WORDS.startswith(line[: len(_FIRST_WORDS)]):
            raise RefusedError("file_unknown") from None
        if is_all:
            raise RefusedError("file_no_heading") from None
        raise RefusedError("file_altered", line=1) from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise RefusedError("file_unknown")
    version = fields.get("version")
    if isinstance(version, int) and version > VERSION:
        raise RefusedError("file_newer", version=version, known=VERSION)
    try:
        end: Mark = shapes.load(Mark, fields.get("end"))
    except shapes.ShapeError:
        raise RefusedError("file_altered", line=1) from None
    if version != VERSION:
        raise RefusedError("file_altered", line=1)
    return end


def _page_after(end: Mark, line: str) -> Page | None:
    try:
        page: Page = shapes.from_json(Page, line)
    except shapes.ShapeError:
        return None
    return page if page == journal.page_after(end, page.text) else None
