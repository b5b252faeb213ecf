"""A whole war as one file: a line of JSON for the heading, then one for each page.

This is a stored format. The tablet writes the same file, in static/shared/master/copies.js.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from server import json_files, shapes
from server.sync import journal
from server.sync.journal import Mark, Page
from server.sync.messages import RefusedError
from server.sync.queued import Queue

FORMAT = "macromap-war"
# Only a file with a queue is of version 2, so that an older server refuses it and drops nothing.
PLAIN_VERSION = 1
VERSION = 2
MAX_BYTES = 32 * 1024 * 1024

_FIRST_WORDS = f'{{"format":"{FORMAT}"'
_LINE = re.compile(r"\S[^\r\n]*")
_DEEPEST_QUEUE = 64
_NAMED_FORMAT = re.compile(r'\s*\{\s*"format"\s*:\s*"(macromap-[a-z-]{1,20})"')


@dataclass(frozen=True)
class Contents:
    pages: list[Page]
    queue: Queue | None


def write(pages: Sequence[Page]) -> bytes:
    return heading(pages[-1].mark) + lines(pages)


def heading(end: Mark) -> bytes:
    return lines([{"format": FORMAT, "version": PLAIN_VERSION, "end": end}])


def lines(values: Sequence[object]) -> bytes:
    return "".join(f"{shapes.to_json(value)}\n" for value in values).encode()


def read(content: bytes) -> list[Page]:
    """The journal alone."""
    return contents(content).pages


def contents(content: bytes) -> Contents:
    """Raises `RefusedError` with the cause, unless the file is whole and as it was written."""
    if len(content) > MAX_BYTES:
        raise RefusedError("too_large", bytes=MAX_BYTES)
    # An editor or a messenger may change the encoding and the line ends, which harms nothing.
    text = content.decode(json.detect_encoding(content), errors="replace")
    if (named := _NAMED_FORMAT.match(text)) and named[1] != FORMAT:
        raise RefusedError("file_unknown", format=named[1])
    # One at a time: a list of millions of short lines would take a gigabyte.
    first = _LINE.search(text)
    start = first.end() if first else 0
    is_all = _LINE.search(text, start) is None
    promised, queue = _heading(first[0].strip() if first else "", is_all=is_all)
    pages: list[Page] = []
    end = Mark()
    for line in _LINE.finditer(text, start):
        page = _page_after(end, line[0])
        has_no_line_end = line.end() == len(text)
        if page is None and has_no_line_end and end != promised:
            break
        if page is None or page.position > promised.position:
            raise RefusedError("file_altered", line=_line_at(text, line.start()))
        pages.append(page)
        end = page.mark
    if end.position < promised.position:
        raise RefusedError("file_cut_off", found=end.position, expected=promised.position)
    if not pages or end != promised:
        raise RefusedError("file_altered", line=_line_at(text, start))
    return Contents(pages, queue)


def _line_at(text: str, index: int) -> int:
    ends = text.count("\n", 0, index) + text.count("\r", 0, index)
    return ends - text.count("\r\n", 0, index) + 1


def _heading(line: str, *, is_all: bool) -> tuple[Mark, Queue | None]:
    try:
        fields = shapes.from_json(object, line)
    except shapes.ShapeError:
        # Any indented JSON begins with such a line.
        is_indented = line == "{" and not is_all
        if is_indented or not _FIRST_WORDS.startswith(line[: len(_FIRST_WORDS)]):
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
        queue: Queue | None = shapes.load(Queue | None, fields.get("queued"))
    except shapes.ShapeError:
        raise RefusedError("file_altered", line=1) from None
    # A refused ruling is quoted in the answer, which a deep one would overflow the stack for.
    is_too_deep = json_files.is_deeper(fields, _DEEPEST_QUEUE)
    if is_too_deep or version != (VERSION if queue else PLAIN_VERSION):
        raise RefusedError("file_altered", line=1)
    return end, queue


def _page_after(end: Mark, line: str) -> Page | None:
    try:
        page: Page = shapes.from_json(Page, line)
    except shapes.ShapeError:
        return None
    return page if page == journal.page_after(end, page.text) else None
