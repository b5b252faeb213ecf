"""The routes that play the computer against itself."""

from flask import Blueprint

from server.sync.hub import Hub
from server.web.site import Site


def blueprint(hub: Hub, site: Site) -> Blueprint:
    return Blueprint("balance", __name__)
