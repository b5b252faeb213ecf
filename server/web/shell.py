"""The one page, and the files that make it an app."""

import json

from flask import Blueprint, Response, abort, render_template, request

from server.web.build import Asset, Build

# On plain HTTP there is no service worker, and this alone lets the app open with no server.
_FOR_A_YEAR = "public, max-age=31536000"
_FOR_EVER = f"{_FOR_A_YEAR}, immutable"
_ASK_EACH_TIME = "no-cache"
# A worker is held to the policy that its own script came with. This one runs WebAssembly, and
# modules from IndexedDB, but can connect to nothing.
_ENGINE_WORKER = "shared/engine/worker.js"
_ENGINE_POLICY = "default-src 'none'; script-src 'self' blob: 'wasm-unsafe-eval'"


def blueprint(build: Build) -> Blueprint:
    shell = Blueprint("shell", __name__)
    base = f"/static/{build.id}"
    files = [f"{base}/{name}" for name in build.assets if name != "sw.js"]
    listing = Asset(json.dumps(files).encode(), "application/json")
    assets = {**build.assets, "files.json": listing}
    worker = build.assets["sw.js"].content.replace(b"{{build}}", build.id.encode())

    @shell.get("/")
    def page() -> Response:
        html = render_template("shell.html", build=build, base=base)
        return _serve(Asset(html.encode(), "text/html"), _FOR_A_YEAR)

    @shell.get("/static/<build_id>/<path:name>")
    def asset(build_id: str, name: str) -> Response:
        if build_id == build.id and name in assets:
            response = _serve(assets[name], _FOR_EVER)
            if name == _ENGINE_WORKER:
                response.headers["Content-Security-Policy"] = _ENGINE_POLICY
            return response
        if name != "boot.js":
            abort(404)
        # A page kept from an older build needs this one file to find its way to the new one.
        return _serve(assets[name], _ASK_EACH_TIME)

    @shell.get("/sw.js")
    def service_worker() -> Response:
        return _serve(Asset(worker, "text/javascript"), _ASK_EACH_TIME)

    @shell.get("/manifest.webmanifest")
    def manifest() -> Response:
        text = render_template("manifest.json", base=base)
        return _serve(Asset(text.encode(), "application/manifest+json"), _ASK_EACH_TIME)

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
