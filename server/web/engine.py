"""Gives a device the files with which it referees: Pyodide, our Python and its libraries.

Each is named by its hash, so a device fetches only what has changed. None is read before a device
asks, and none stays in memory.
"""

import hashlib
import io
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from flask import Blueprint, Response, abort, request

from server.sync.hub import Hub
from server.sync.limits import Rate
from server.sync.messages import RefusedError
from server.web.build import RUNTIME
from server.web.guards import Throttle, answer, require_master
from server.web.site import Site

# They hold no secret, and a player may keep them for practice. But each is megabytes of work, so
# only the master is unlimited. This is room for twenty phones behind one router.
PARTS_AN_ADDRESS = Rate(burst=140, per_second=0.1)

# All that server/tablet imports. Each is pure Python, or works without its extension.
LIBRARIES = (
    "blinker",
    "chardet",
    "click",
    "defusedxml",
    "et_xmlfile",
    "flask",
    "itsdangerous",
    "jinja2",
    "markupsafe",
    "marshmallow",
    "openpyxl",
    "tzdata",
    "werkzeug",
)
_RUNTIME_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_CHUNK_BYTES = 128 * 1024
_GZIP = 31


@dataclass(frozen=True)
class Part:
    name: str
    hash: str
    bytes: int


def blueprint(hub: Hub, site: Site) -> Blueprint:
    routes = Blueprint("engine", __name__, url_prefix="/api/engine")
    fetches = Throttle(site, PARTS_AN_ADDRESS, "too_fast")
    parts = cache(list_parts)

    @routes.get("")
    def listing() -> Response:
        return answer({"build": hub.build, "parts": parts()})

    @routes.get("/<hash_>")
    def content(hash_: str) -> Response:
        try:
            require_master(hub)
        except RefusedError:
            fetches.admit(hub.now_ms)
        part = next((part for part in parts() if part.hash == hash_), None) or abort(404)
        whole = _READERS[part.name]()
        if _describe(part.name, whole) != part:
            # The installation has changed under the running server.
            parts.cache_clear()
            abort(404)
        # The device keeps it in IndexedDB, and needs no second copy in its HTTP cache.
        headers = {"Cache-Control": "no-store"}
        if not request.accept_encodings["gzip"]:
            return Response(whole, headers=headers, mimetype="application/octet-stream")
        headers["Content-Encoding"] = "gzip"
        return Response(_gzipped(whole), headers=headers, mimetype="application/octet-stream")

    return routes


def list_parts() -> list[Part]:
    return [part for part, _ in read_parts()]


def read_parts() -> Iterator[tuple[Part, bytes]]:
    for name, read in _READERS.items():
        content = read()
        yield _describe(name, content), content


def _describe(name: str, content: bytes) -> Part:
    return Part(name, hashlib.sha256(content).hexdigest(), len(content))


def _gzipped(content: bytes) -> Iterator[bytes]:
    packer = zlib.compressobj(level=4, wbits=_GZIP)
    for start in range(0, len(content), _CHUNK_BYTES):
        yield packer.compress(content[start : start + _CHUNK_BYTES])
        # Lets the games have their turn.
        time.sleep(0.001)
    yield packer.flush()


def _sources(package: str) -> Iterator[tuple[str, bytes]]:
    """From the server's own installation, so that both run the same versions."""
    spec = find_spec(package)
    assert spec is not None
    assert spec.origin is not None
    folder = Path(spec.origin).parent
    for path in sorted(folder.rglob("*.py")):
        name = path.relative_to(folder.parent)
        # A folder with no __init__.py, such as flask/sansio, is found by an entry of its own.
        yield f"{name.parent.as_posix()}/", b""
        yield name.as_posix(), path.read_bytes()


def _time_zones(package: str) -> Iterator[tuple[str, bytes]]:
    """Pyodide has none, and a war's quiet hours follow its zone's clock changes."""
    for file in metadata.files(package) or ():
        if file.parts[:2] == ("tzdata", "zoneinfo") and not file.suffix.startswith(".py"):
            yield file.as_posix(), file.read_binary()


def _models(package: str) -> Iterator[tuple[str, bytes]]:
    """With which chardet tells a sheet's encoding."""
    for file in metadata.files(package) or ():
        if file.parts[0] == "chardet" and file.suffix == ".bin":
            yield file.as_posix(), file.read_binary()


def _licences(package: str) -> Iterator[tuple[str, bytes]]:
    for file in metadata.files(package) or ():
        if file.name.upper().startswith(("LICENSE", "LICENCE")):
            yield f"{package}/{file.name}", file.read_binary()


def _archive(
    packages: tuple[str, ...], *finders: Callable[[str], Iterator[tuple[str, bytes]]]
) -> bytes:
    """Uncompressed and undated, so that the same files give the same bytes on any server."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for package in packages:
            for name, content in dict(file for find in finders for file in find(package)).items():
                archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


_READERS: dict[str, Callable[[], bytes]] = {
    **{name: (RUNTIME / name).read_bytes for name in _RUNTIME_FILES},
    "libraries.zip": partial(_archive, LIBRARIES, _sources, _time_zones, _models, _licences),
    "macromap.zip": partial(_archive, ("server",), _sources),
}
