"""Rotating backups: each war's latest states as war files, in a folder of its own.

A file is named by its number, its time and its last page's hash. So the folder alone says what it
lacks, even on a stick that was swapped, and a wrong clock cannot make the newest look old.
"""

import hashlib
import re
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from server import library
from server.folder import write_privately
from server.sync import mending, restoring, war_file
from server.sync.hub import Hub
from server.sync.journal import Mark, Page, WarFounded
from server.sync.messages import RefusedError
from server.sync.storage import War

OWN_FOLDER = "backups"
KEPT_LATEST = 10
# Of the older ones, one in this many is kept, as far back as there are `KEPT_LATEST` of those.
KEPT_ONE_IN = 30

_FILE = re.compile(r"(\d+) [\d .-]+ ([0-9a-f]{8})\.macromap")


def lacks(place: Path, war: str, end: Mark) -> bool:
    """Raises `OSError`."""
    files = _files(place, _tag(war))
    return not files or not files[0][1].stem.endswith(end.hash[:8])


def add(place: Path, war: War, end: Mark, content: bytes, now_ms: int) -> None:
    """Raises `OSError`. It never makes `place`, which may be where a stick should have been."""
    older = _files(place, _tag(war.id))
    title = re.sub(r"\W+", " ", war.name).strip()[:40]
    folder = older[0][1].parent if older else place / f"{title} {_tag(war.id)}".lstrip()
    folder.mkdir(mode=0o700, exist_ok=True)
    number = older[0][0] + 1 if older else 1
    when = time.strftime("%Y-%m-%d %H.%M", time.localtime(now_ms / 1000))
    write_privately(folder / f"{number:04} {when} {end.hash[:8]}.macromap", content)
    if older and f'"hash":"{older[0][1].stem[-8:]}'.encode() not in content:
        # The war has gone back, or another way. What it has lost must not be rotated out.
        _, last = older.pop(0)
        last.rename(last.with_stem(f"{last.stem} other history"))
    for other, file in older:
        if number - other >= KEPT_LATEST * (1 if other % KEPT_ONE_IN else KEPT_ONE_IN):
            file.unlink()


def recover(hub: Hub, places: Iterable[Path], war: str | None = None) -> list[str]:
    """Mends a war, or all, and brings back what only a backup has. Returns the names of those."""
    pattern = _tag(war) if war else "?" * 8
    recovered = {}
    for place in places:
        for file in _newest_sound(place, pattern):
            founded = file.pages[0].read().record
            with suppress(RefusedError):
                if isinstance(founded, WarFounded) and _take_in(hub, founded.war, file.pages):
                    recovered[founded.war] = founded.name
                library.take_pictures(hub, file.pictures, war_file.pictures_named(file.pages))
    return list(recovered.values())


def _take_in(hub: Hub, war: str, pages: Sequence[Page]) -> bool:
    with hub.turn():
        mended = mending.mend(hub, war, pages)
        own = hub.storage.pages(war)
    # Between two histories only the master may choose.
    goes_further = len(pages) > len(own) and pages[: len(own)] == own
    if goes_further:
        restoring.restore(hub, pages)
    return mended or goes_further


def _newest_sound(place: Path, pattern: str) -> Iterator[war_file.Contents]:
    for tag in sorted({folder.name[-8:] for folder in place.glob(f"*{pattern}")}):
        for _, file in _files(place, tag):
            with suppress(OSError, RefusedError):
                yield war_file.contents(file.read_bytes(), any_size=True)
                break


def _tag(war: str) -> str:
    """A war's id is any text, and so not fit for a file's name."""
    return hashlib.sha256(war.encode()).hexdigest()[:8]


def _files(place: Path, tag: str) -> list[tuple[int, Path]]:
    """With their numbers, the newest first. Files that somebody else named are left alone."""
    found = ((_FILE.fullmatch(file.name), file) for file in place.glob(f"*{tag}/*.macromap"))
    return sorted(((int(named[1]), file) for named, file in found if named), reverse=True)
