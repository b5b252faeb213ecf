"""The one page, and the files that make it an app."""

import json

from flask import Blueprint, Response, abort, request
from jinja2 import Environment, FileSystemLoader

from server.web.build import ENGINE_WORKER, ROOT, Asset, Build

# On plain HTTP there is no service worker, and this alone lets the app open with no server.
_FOR_A_YEAR = "public, max-age=31536000"
_FOR_EVER = f"{_FOR_A_YEAR}, immutable"
_ASK_EACH_TIME = "no-cache"
# A worker is held to the policy that its own script came with. The engine runs WebAssembly, and
# modules from IndexedDB, but can connect to nothing.
_ENGINE_POLICY = "default-src 'none'; script-src 'self' blob: 'wasm-unsafe-eval'"


def app_files(build: Build, *, is_site: bool = False) -> dict[str, Asset]:
    """By path under the app's address. The page's is empty."""
    root = "" if is_site else "/"
    folder = f"static/{build.id}"
    assets = {f"{folder}/{name}": one for name, one in build.assets.items() if name != "sw.js"}
    listing = json.dumps([root + path for path in assets])
    worker = build.assets["sw.js"].content.replace(b"{{build}}", build.id.encode())
    worker = worker.replace(b"{{site}}", b"yes" if is_site else b"")
    templates = Environment(loader=FileSystemLoader(ROOT / "templates"), autoescape=True)

    def filled(name: str) -> bytes:
        template = templates.get_template(name)
        return template.render(build=build, root=root, base=root + folder, is_site=is_site).encode()

    return assets | {
        f"{folder}/files.json": Asset(listing.encode(), "application/json"),
        "manifest.webmanifest": Asset(filled("manifest.json"), "application/manifest+json"),
        "": Asset(filled("shell.html"), "text/html"),
        "sw.js": Asset(worker, "text/javascript"),
    }


def blueprint(build: Build) -> Blueprint:
    shell = Blueprint("shell", __name__)
    files = app_files(build)

    @shell.get("/")
    def page() -> Response:
        return _serve(files[""], _FOR_A_YEAR)

    @shell.get("/static/<build_id>/<path:name>")
    def asset(build_id: str, name: str) -> Response:
        if found := files.get(f"static/{build_id}/{name}"):
            response = _serve(found, _FOR_EVER)
            if name == ENGINE_WORKER:
                response.headers["Content-Security-Policy"] = _ENGINE_POLICY
            return response
        if name != "boot.js":
            abort(404)
        # A page kept from an older build needs this one file to find its way to the new one.
        return _serve(build.assets[name], _ASK_EACH_TIME)

    @shell.get("/sw.js")
    def service_worker() -> Response:
        return _serve(files["sw.js"], _ASK_EACH_TIME)

    @shell.get("/manifest.webmanifest")
    def manifest() -> Response:
        return _serve(files["manifest.webmanifest"], _ASK_EACH_TIME)

    @shell.get("/healthz")
    def health() -> tuple[dict[str, str], dict[str, str]]:
        return {"status": "ok", "build": build.id}, {"Cache-Control": "no-store"}

    return shell


def _serve(asset: Asset, caching: str) -> Response:
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if request.accept_encodings["gzip"] and asset.mimetype != "image/png":
        headers["Content-Encoding"] = "gzip"
        return Response(asset.gzipped, mimetype=asset.mimetype, headers=headers)
    return Response(asset.content, mimetype=asset.mimetype, headers=headers)
