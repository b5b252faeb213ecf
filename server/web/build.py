"""The app's files, read once and named by one hash, so that a phone can keep them for ever."""

import gzip
import hashlib
import posixpath
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds static/ and templates/ inside the package; a checkout has them beside it.
ROOT = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent

_IMPORT = re.compile(r'(?<!@)\bimport\s*[\w{*][^"();]*?from\s*"(\.[^"]+)"')

# Not `mimetypes`: on Windows it reads the registry, which often calls JavaScript text/plain.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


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

    @cached_property
    def sheets(self) -> list[str]:
        """The common ones first, so that a screen's own can override them."""
        names = (name for name in self.assets if name.endswith(".css"))
        return sorted(names, key=lambda name: not name.startswith("ui/"))

    @cached_property
    def first_modules(self) -> list[str]:
        """What the app needs to start. Named in the page, they load at once and not one by one."""
        names = ["main.js"]
        for name in names:
            for path in _IMPORT.findall(self.assets[name].content.decode()):
                imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
                if imported not in names:
                    names.append(imported)
        return names


def read_build() -> Build:
    static = ROOT / "static"
    assets = {
        path.relative_to(static).as_posix(): Asset(path.read_bytes(), _TYPES[path.suffix])
        for path in sorted(static.rglob("*"))
        if path.suffix in _TYPES
    }
    digest = hashlib.sha256()
    for name, asset in assets.items():
        digest.update(name.encode() + asset.content)
    for template in sorted((ROOT / "templates").iterdir()):
        digest.update(template.read_bytes())
    return Build(digest.hexdigest()[:12], assets)
