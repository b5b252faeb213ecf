"""The routes for the master's own maps and house rules."""

from flask import Blueprint

from server.sync.hub import Hub
from server.web.site import Site


def blueprint(hub: Hub, site: Site) -> Blueprint:
    return Blueprint("library", __name__)
