"""A whole war as one file: a line of JSON for the heading, each page and each picture.

This is a stored format. The tablet writes the same file, in static/shared/master/copies.js.
"""

import json
import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from server import json_files, shapes
from server.rules.limits import Between
from server.sync import journal
from server.sync.journal import Mark, Page
from server.sync.messages import RefusedError
from server.sync.queued import Queue

FORMAT = "macromap-war"
# A file has the lowest version that can hold it. An older server opens it whole, or refuses it.
PLAIN_VERSION = 1
QUEUE_VERSION = 2
VERSION = 3
MAX_BYTES = 32 * 1024 * 1024

_FIRST_WORDS = f'{{"format":"{FORMAT}"'
_LINE = re.compile(r"\S[^\r\n]*")
_DEEPEST_QUEUE = 64
_MOST_PICTURES = 10_000
# What a user writes cannot look like this, since its quotes are escaped.
_NAMED_PICTURE = re.compile(r'"picture":"([0-9a-f]{64})"')
_HEADING_BYTES = 200
_NAMED_FORMAT = re.compile(r'\s*\{\s*"format"\s*:\s*"(macromap-[a-z-]{1,20})"')


@dataclass(frozen=True)
class Contents:
    pages: list[Page]
    queue: Queue | None
    pictures: Sequence[str] = ()
    """In Base64, unchecked. The pages name each by its hash, so a damaged one is never used."""


@dataclass(frozen=True)
class _Heading:
    end: Mark
    queued: Queue | None = None
    pictures: Annotated[int, Between(0, _MOST_PICTURES)] = 0

    @property
    def version(self) -> int:
        return VERSION if self.pictures else QUEUE_VERSION if self.queued else PLAIN_VERSION


@dataclass(frozen=True)
class _Picture:
    picture: str


def pictures_named(pages: Iterable[Page]) -> list[str]:
    """Their hashes, each once."""
    return list(dict.fromkeys(one for page in pages for one in _NAMED_PICTURE.findall(page.text)))


def write(pages: Sequence[Page], pictures: Iterable[bytes] = ()) -> bytes:
    return assemble(pages[-1].mark, lines(pages), pictures)


def assemble(end: Mark, page_lines: bytes, pictures: Iterable[bytes]) -> bytes:
    """Leaves out any picture that would make the file too large to open."""
    room = MAX_BYTES - _HEADING_BYTES - len(page_lines)
    fitting = []
    for picture in pictures:
        line = lines([_Picture(b64encode(picture).decode())])
        if len(line) <= room:
            fitting.append(line)
            room -= len(line)
    return b"".join([heading(end, len(fitting)), page_lines, *fitting])


def heading(end: Mark, pictures: int = 0) -> bytes:
    fields = {"format": FORMAT, "version": PLAIN_VERSION, "end": end}
    return lines([fields | {"version": VERSION, "pictures": pictures} if pictures else fields])


def lines(values: Sequence[object]) -> bytes:
    return "".join(f"{shapes.to_json(value)}\n" for value in values).encode()


def read(content: bytes) -> list[Page]:
    """The journal alone."""
    return contents(content).pages


def contents(content: bytes, *, any_size: bool = False) -> Contents:
    """Raises `RefusedError` with the cause, unless the journal is whole and as it was written.

    A war is not refused for the sake of a picture that is damaged or cut off.
    """
    if len(content) > MAX_BYTES and not any_size:
        raise RefusedError("too_large", bytes=MAX_BYTES)
    # An editor or a messenger may change the encoding and the line ends, which harms nothing.
    text = content.decode(json.detect_encoding(content), errors="replace")
    if (named := _NAMED_FORMAT.match(text)) and named[1] != FORMAT:
        raise RefusedError("file_unknown", format=named[1])
    # One at a time: a list of millions of short lines would take a gigabyte.
    first = _LINE.search(text)
    start = first.end() if first else 0
    is_all = _LINE.search(text, start) is None
    head = _heading(first[0].strip() if first else "", is_all=is_all)
    promised = head.end
    pages: list[Page] = []
    end = Mark()
    rest = _LINE.finditer(text, start)
    for line in rest:
        page = _page_after(end, line[0])
        has_no_line_end = line.end() == len(text)
        if page is None and has_no_line_end and end != promised:
            break
        if page is None or page.position > promised.position:
            raise RefusedError("file_altered", line=_line_at(text, line.start()))
        pages.append(page)
        end = page.mark
        if end == promised:
            break
    if end.position < promised.position:
        raise RefusedError("file_cut_off", found=end.position, expected=promised.position)
    if not pages or end != promised:
        raise RefusedError("file_altered", line=_line_at(text, start))
    return Contents(pages, head.queued, _pictures(rest, head.pictures))


def _pictures(rest: Iterable[re.Match[str]], promised: int) -> list[str]:
    pictures = []
    for number, line in enumerate(rest, start=1):
        if number > promised:
            raise RefusedError("file_altered", line=_line_at(line.string, line.start()))
        with suppress(shapes.ShapeError):
            pictures.append(shapes.from_json(_Picture, line[0]).picture)
    return pictures


def _line_at(text: str, index: int) -> int:
    ends = text.count("\n", 0, index) + text.count("\r", 0, index)
    return ends - text.count("\r\n", 0, index) + 1


def _heading(line: str, *, is_all: bool) -> _Heading:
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
        known = {name: fields[name] for name in shapes.names(_Heading) if name in fields}
        head: _Heading = shapes.load(_Heading, known)
    except shapes.ShapeError:
        raise RefusedError("file_altered", line=1) from None
    # A refused ruling is quoted in the answer, which a deep one would overflow the stack for.
    is_too_deep = json_files.is_deeper(fields, _DEEPEST_QUEUE)
    if is_too_deep or version != head.version:
        raise RefusedError("file_altered", line=1)
    return head


def _page_after(end: Mark, line: str) -> Page | None:
    try:
        page: Page = shapes.from_json(Page, line)
    except shapes.ShapeError:
        return None
    return page if page == journal.page_after(end, page.text) else None
