"""Writes the app and its engine as plain files, which any static host serves under any path."""

import gzip
import hashlib
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from server import shapes
from server.errors import CommandError, printable
from server.web import engine, shell
from server.web.build import Asset, Build, read_build

# Names the site's own files, so that a later run replaces them and no others.
CONTENTS = "macromap-site.json"
_FORMAT = "macromap-site"
# File managers leave these in any folder that they show.
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}
# A text with this before its key takes that key's place, since the usual one speaks of a server.
REWORDED = "on_site."


def write(folder: Path) -> str:
    """Returns what to tell the master. Raises `CommandError`."""
    try:
        earlier = _earlier_site(folder)
        files = site_files(read_build())
        # A run that is cut short leaves only files that the next one knows.
        _write(folder / CONTENTS, _contents(earlier | files.keys()))
        for name, content in files.items():
            _write(folder / name, content)
        for name in earlier - files.keys():
            _remove(folder, name)
        _write(folder / CONTENTS, _contents(set(files)))
    except OSError as error:
        place = printable(str(error.filename or folder))
        raise CommandError(f"Cannot write the site: {place}: {error.strerror}.") from None
    megabytes = sum(map(len, files.values())) / 1e6
    return (
        f"Wrote the site to {folder}: {len(files) + 1} files, {megabytes:.0f} MB.\n"
        "Put the whole folder on any static host that has HTTPS."
    )


def site_files(app: Build) -> dict[str, bytes]:
    """By path. The page and the worker come last, so neither names a file that is not yet there."""
    parts = dict(engine.read_parts())
    # One id names both, so a new engine alone is an update too.
    id_ = hashlib.sha256("".join([app.id, *(part.hash for part in parts)]).encode()).hexdigest()
    listing = shapes.to_json({"build": id_[:12], "parts": list(parts)}).encode()
    assets = {**app.assets, **_reworded(app.assets), "engine.json": Asset(listing, "")}
    files = shell.app_files(Build(id_[:12], assets), is_site=True)
    return {
        # Without it GitHub Pages leaves out each file whose name begins with an underscore.
        ".nojekyll": b"",
        # Not named .gz, which some hosts would have the browser unpack, and others not.
        **{f"engine/{one.hash}.bin": gzip.compress(parts[one], 6, mtime=0) for one in parts},
        **{name or "index.html": asset.content for name, asset in files.items()},
    }


def _reworded(assets: Mapping[str, Asset]) -> dict[str, Asset]:
    catalogues = {}
    for name in (name for name in assets if name.startswith("locales/")):
        language = name.split(".")[1]
        whole = json.loads(assets[f"locales/all.{language}.json"].content)
        words = {
            key: whole.get(REWORDED + key, text)
            for key, text in json.loads(assets[name].content).items()
        }
        text = json.dumps(words, ensure_ascii=False, separators=(",", ":"))
        catalogues[name] = Asset(text.encode(), assets[name].mimetype)
    return catalogues


def _earlier_site(folder: Path) -> set[str]:
    """The files that are there, which must all be a site's."""
    if not folder.exists():
        if folder.is_symlink():
            raise CommandError(
                f"{folder} is a link that leads nowhere. Name a new or empty folder."
            )
        return set()
    if not folder.is_dir():
        raise CommandError(f"{folder} is a file. Name a new or empty folder.")
    own = _listed(folder / CONTENTS)
    found = set()
    for name in _files_in(folder):
        if name not in own or (folder / name).is_symlink():
            raise CommandError(
                f"{folder} has other files in it, such as {printable(name)}. Nothing was written. "
                "Name a new or empty folder, or one that holds only an earlier site."
            )
        found.add(name)
    return found - {CONTENTS}


def _files_in(folder: Path, within: str = "") -> Iterator[str]:
    with os.scandir(folder) as entries:
        ordered = sorted(entries, key=lambda entry: entry.name)
    for entry in ordered:
        if entry.is_dir(follow_symlinks=False):
            yield from _files_in(Path(entry), f"{within}{entry.name}/")
        elif entry.name not in _LITTER:
            yield within + entry.name


def _listed(file: Path) -> set[str]:
    """Empty unless it is a site's list of its files."""
    with suppress(FileNotFoundError, ValueError, RecursionError):
        match json.loads(file.read_bytes()):
            case {"format": format_, "files": [*names]} if format_ == _FORMAT:
                return {CONTENTS, *map(str, names)}
    return set()


def _contents(names: set[str]) -> bytes:
    return json.dumps({"format": _FORMAT, "files": sorted(names)}, indent=0).encode()


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def _remove(folder: Path, name: str) -> None:
    """With the folders that this leaves empty."""
    (folder / name).unlink()
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
