"""The app's files, read once and named by one hash, so that a phone can keep them for ever.

A player's first screen comes in three of them: main.js with all that it imports, first.css, and
locales/first.<language>.json. Any other module waits for all.css and locales/all.<language>.json,
which static/ui/on-demand.js loads.
"""

import gzip
import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from server.web import modules

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds static/ and templates/ inside the package; a checkout has them beside it.
ROOT = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent
# Only a master's device fetches it, from web/engine.py.
RUNTIME = ROOT / "static" / "vendor" / "pyodide"

# Not `mimetypes`: on Windows it reads the registry, which often calls JavaScript text/plain.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
# A text's key in full, as "plan.done", or with holes, as `reason.${code}`.
_HOLE = r"\$\{[^}`]*\}"
_KEY = re.compile(r'(?<=["`])[\w.-]+(?=["`])')
_KEY_WITH_HOLES = re.compile(rf"(?<=`)(?:\w+\.|{_HOLE}\.\w)(?:[\w.-]|{_HOLE})*(?=`)")
# The parts of a catalogue whose refusals a player's battle can meet.
_FIRST_PARTS = ("app", "battle")

_Parts = dict[str, dict[str, object]]
"""One language's texts, by file and key."""


@dataclass(frozen=True)
class Asset:
    content: bytes
    mimetype: str

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


@dataclass(frozen=True)
class Build:
    id: str
    assets: dict[str, Asset]


def read_build() -> Build:
    static = ROOT / "static"
    paths = (path for path in static.rglob("*") if path.suffix in _TYPES and path.parent != RUNTIME)
    files = dict(sorted((path.relative_to(static).as_posix(), path.read_bytes()) for path in paths))
    scripts, sheets = _take_code(files, ".js"), _take_code(files, ".css")
    catalogues = _take_catalogues(files)
    first = modules.join(scripts, "main.js", gate="ui/on-demand.js")
    texts = scripts | first | _joined_sheets(sheets, first) | _words(catalogues, first["main.js"])
    files |= {name: text.encode() for name, text in texts.items()}

    digest = hashlib.sha256()
    for name, content in files.items():
        digest.update(name.encode() + content)
    for template in sorted((ROOT / "templates").iterdir()):
        digest.update(template.read_bytes())
    assets = {name: Asset(content, _TYPES[Path(name).suffix]) for name, content in files.items()}
    return Build(digest.hexdigest()[:12], assets)


def _take_code(files: dict[str, bytes], suffix: str) -> dict[str, str]:
    names = [name for name in files if name.endswith(suffix)]
    return {name: modules.stripped(name, files.pop(name).decode()) for name in names}


def _take_catalogues(files: dict[str, bytes]) -> dict[str, _Parts]:
    """By language."""
    catalogues: dict[str, _Parts] = {}
    for name in [name for name in files if name.startswith("locales/")]:
        _, language, part = name.split("/")
        catalogues.setdefault(language, {})[part] = json.loads(files.pop(name))
    return catalogues


def _joined_sheets(sheets: Mapping[str, str], first_modules: Iterable[str]) -> dict[str, str]:
    """The first screen gets the sheets of the folders that its code is in."""
    folders = {PurePosixPath(name).parent for name in first_modules}
    # The common ones lead, so that a screen's own can override them.
    names = sorted(sheets, key=lambda name: not name.startswith("ui/"))
    first = (name for name in names if PurePosixPath(name).parent in folders)
    return {
        "first.css": "".join(sheets[name] for name in first),
        "all.css": "".join(sheets[name] for name in names),
    }


def _words(catalogues: Mapping[str, _Parts], first_code: str) -> dict[str, str]:
    """The first screen gets every text that its code can name, but only a battle's refusals."""
    keys = set(_KEY.findall(first_code))
    templates = (re.split(_HOLE, one) for one in set(_KEY_WITH_HOLES.findall(first_code)))
    families = re.compile("|".join(".+".join(map(re.escape, parts)) for parts in templates))
    files = {}
    for language, parts in catalogues.items():
        whole = {key: text for part in parts.values() for key, text in part.items()}
        own = {key for name, part in parts.items() if name.startswith(_FIRST_PARTS) for key in part}
        wanted = (key for key in whole if key in own or not key.startswith("refusal."))
        first = {
            key: whole[key] for key in {*keys & whole.keys(), *filter(families.fullmatch, wanted)}
        }
        for name, words in (("first", first), ("all", whole)):
            text = json.dumps(words, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
            files[f"locales/{name}.{language}.json"] = text
    return files
