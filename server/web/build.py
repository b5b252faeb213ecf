"""The app's files, read once and named by one hash, so that a phone can keep them for ever."""

import gzip
import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds static/ and templates/ inside the package; a checkout has them beside it.
ROOT = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent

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
