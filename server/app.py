"""The app factory."""

from flask import Flask

from server.sync.hub import Hub
from server.web import api, guards, shell, sockets
from server.web.build import ROOT, Build


def create_app(hub: Hub, build: Build, address: str) -> Flask:
    """`address` is where phones reach this server, such as `http://192.168.43.1:8000`."""
    app = Flask(__name__, static_folder=None, template_folder=ROOT / "templates")
    app.config["SOCK_SERVER_OPTIONS"] = {
        "max_message_size": guards.MAX_MESSAGE_BYTES,
        # A whole TLS record: with less, the rest of a long message is left waiting.
        "receive_bytes": 16_384,
    }
    guards.install(app)
    app.register_blueprint(shell.blueprint(build))
    app.register_blueprint(api.blueprint(hub, address))
    app.register_blueprint(sockets.blueprint(hub))
    return app
