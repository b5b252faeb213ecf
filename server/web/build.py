"""The app's files, read once and named by one hash, so that a phone can keep them for ever.

A player's first screen comes in three of them: main.js with all that it imports, first.css, and
locales/first.<language>.json. A war, a realm and a battle's advice each add three more, with only
what the first lack. Any other module comes with all.js, all.css and locales/all.<language>.json.
static/ui/on-demand.js loads them.
"""

import gzip
import hashlib
import json
import re
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from server.web import modules
from server.web.modules import ALL, FIRST

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds static/ and templates/ inside the package; a checkout has them beside it.
ROOT = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent
# Only a master's device fetches it, from web/engine.py.
RUNTIME = ROOT / "static" / "vendor" / "pyodide"
ENGINE_WORKER = "shared/engine/worker.js"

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
_CLASSES_GIVEN = re.compile(r'(?:\bclass=|\blook: ?)"([^"$]*)')
# A rule for one class, wherever it stands.
_CLASS_STYLED = re.compile(r"^\.([\w-]+)(?:,| \{)$", re.MULTILINE)
# The parts of a catalogue whose refusals a player's battle can meet.
_FIRST_PARTS = ("app", "battle")
_ENTRY = "main.js"
_SCREENS = {"advice": "battle/advice/index.js", "war": "war/screen.js", "realm": "realm/screen.js"}
# A browser starts these by their own addresses.
_APART = ("boot.js", "sw.js", ENGINE_WORKER)
# Chrome then compiles the file as it arrives, on another thread, and not while it draws.
_COMPILE_EARLY = "//# allFunctionsCalledOnLoad\n"

_Parts = dict[str, dict[str, object]]
"""One language's texts, by file and key."""
_Screens = Mapping[str, Mapping[str, str]]
"""By a screen's name, the code of each module that it adds."""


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
    scripts = _take_code(files, ".js")
    sheets = {name: modules.stripped(name, one) for name, one in _take_code(files, ".css").items()}
    catalogues = _take_catalogues(files)
    bundles = modules.join(scripts, _ENTRY, "ui/on-demand.js", _SCREENS)
    screens = {extent: bundles[extent].code for extent in (FIRST, *_SCREENS)}
    texts = {
        **modules.apart(scripts, _APART),
        _ENTRY: _COMPILE_EARLY + bundles.pop(FIRST).text,
        **{f"{extent}.js": bundle.text for extent, bundle in bundles.items()},
        **_joined_sheets(sheets, screens),
        **_words(catalogues, screens),
    }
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
    return {name: files.pop(name).decode() for name in names}


def _take_catalogues(files: dict[str, bytes]) -> dict[str, _Parts]:
    """By language."""
    catalogues: dict[str, _Parts] = {}
    for name in [name for name in files if name.startswith("locales/")]:
        _, language, part = name.split("/")
        catalogues.setdefault(language, {})[part] = json.loads(files.pop(name))
    return catalogues


def _joined_sheets(sheets: Mapping[str, str], screens: _Screens) -> dict[str, str]:
    """A screen gets the sheets of the folders that its code is in, and of the classes it gives."""
    # The common ones lead, so that a screen's own can override them.
    names = sorted(sheets, key=lambda name: not name.startswith("ui/"))
    wanted = {}
    for screen, code in screens.items():
        folders = {PurePosixPath(name).parent for name in code}
        classes = set(" ".join(_CLASSES_GIVEN.findall("".join(code.values()))).split())
        wanted[screen] = {
            name
            for name in names
            if PurePosixPath(name).parent in folders
            or classes.intersection(_CLASS_STYLED.findall(sheets[name]))
        }
    return {
        f"{screen}.css": "".join(sheets[name] for name in names if name in own)
        for screen, own in _extents(wanted, names).items()
    }


def _words(catalogues: Mapping[str, _Parts], screens: _Screens) -> dict[str, str]:
    """A screen gets every text that its code can name, but the first only a battle's refusals."""
    parts = catalogues["en"]
    keys = {key for part in parts.values() for key in part}
    own = {key for name, part in parts.items() if name.startswith(_FIRST_PARTS) for key in part}
    other_refusals = {key for key in keys - own if key.startswith("refusal.")}
    first = _named("".join(screens[FIRST].values()), keys, but_in_full=other_refusals)
    wanted = {
        screen: first if screen == FIRST else _named("".join(code.values()), keys) | other_refusals
        for screen, code in screens.items()
    }
    files = {}
    for language, parts in catalogues.items():
        whole = {key: text for part in parts.values() for key, text in part.items()}
        for screen, some in _extents(wanted, whole).items():
            words = {key: whole[key] for key in some & whole.keys()}
            text = json.dumps(words, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
            files[f"locales/{screen}.{language}.json"] = text
    return files


def _named(code: str, keys: set[str], but_in_full: Set[str] = frozenset()) -> set[str]:
    """The keys that the code can name. Those of `but_in_full` count only if it spells them out."""
    templates = (re.split(_HOLE, one) for one in set(_KEY_WITH_HOLES.findall(code)))
    families = re.compile("|".join(".+".join(map(re.escape, parts)) for parts in templates))
    return {*keys.intersection(_KEY.findall(code)), *filter(families.fullmatch, keys - but_in_full)}


def _extents(wanted: Mapping[str, set[str]], whole: Iterable[str]) -> dict[str, set[str]]:
    """What each file holds: the first screen's needs, what each other adds to them, and all."""
    added = {screen: some - wanted[FIRST] for screen, some in wanted.items()}
    return added | {FIRST: wanted[FIRST], ALL: set(whole)}
