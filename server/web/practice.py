"""The routes for a practice battle."""

from flask import Blueprint

from server.sync.hub import Hub
from server.web.site import Site


def blueprint(hub: Hub, site: Site) -> Blueprint:
    return Blueprint("practice", __name__)
