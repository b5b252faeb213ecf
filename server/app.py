"""The app factory."""

from flask import Flask

from server.sync.hub import Hub
from server.web import (
    api,
    balance,
    engine,
    guards,
    house_rules,
    library,
    library_files,
    practice,
    records,
    sheets,
    shell,
    sockets,
    trust,
)
from server.web.build import ROOT, Build
from server.web.cipher import NativeCipher
from server.web.site import Site


def create_app(hub: Hub, build: Build, site: Site) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=ROOT / "templates")
    app.config["SOCK_SERVER_OPTIONS"] = sockets.OPTIONS
    guards.install(app, site)
    app.register_blueprint(shell.blueprint(build))
    app.register_blueprint(api.blueprint(hub, site, NativeCipher()))
    for routes in (balance, house_rules, library, library_files, practice, records, sheets):
        app.register_blueprint(routes.blueprint(hub, site))
    app.register_blueprint(engine.blueprint(hub, site))
    app.register_blueprint(sockets.blueprint(hub, site))
    if site.speaks_tls:
        app.register_blueprint(trust.blueprint(build, site))
    return app
