"""The plain HTTP pages of a server that uses TLS: how to trust it, and its address."""

import json

from flask import Blueprint, Response, redirect, render_template, request
from werkzeug.wrappers import Response as BaseResponse

from server.web.build import Build
from server.web.site import Site

_LANGUAGES = ("en", "ru", "cs")


def blueprint(build: Build, site: Site) -> Blueprint:
    trust = Blueprint("trust", __name__)

    @trust.before_app_request
    def keep_the_app_off_plain_http() -> BaseResponse | None:
        is_harmless = request.blueprint == trust.name or request.endpoint == "shell.asset"
        if request.is_secure or is_harmless:
            return None
        return redirect("/trust" if site.authority else site.address)

    if site.authority is None:
        return trust

    @trust.get("/trust")
    def page() -> tuple[str, dict[str, str]]:
        language = request.args.get("language")
        if language not in _LANGUAGES:
            language = request.accept_languages.best_match(_LANGUAGES, default="en")
        texts = json.loads(build.assets[f"locales/all.{language}.json"].content)
        html = render_template(
            "trust.html", build=build, site=site, language=language, texts=texts, host=request.host
        )
        return html, {"Cache-Control": "no-store"}

    @trust.get("/trust/macromap.crt")
    def authority() -> Response:
        return Response(site.authority, mimetype="application/x-x509-ca-cert")

    return trust
