"""The app in this process under a fake clock, and in a process of its own."""

from contextlib import closing

import pytest

from server.app import create_app
from server.web.site import Site
from tests.sync.rig import World
from tests.web.builds import shared_build
from tests.web.rig import Remote, running


@pytest.fixture(scope="session")
def build():
    return shared_build()


@pytest.fixture
def world():
    with closing(World()) as world:
        yield world


@pytest.fixture
def site():
    return Site("http://192.168.43.1:8000")


@pytest.fixture
def app(world, build, site):
    return create_app(world.hub, build, site)


@pytest.fixture
def http(app):
    return app.test_client()


@pytest.fixture
def master(app, world):
    """A client that sends the master's token."""
    world.found()
    client = app.test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {world.join('master').credential['token']}"
    return client


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("web") / "data") as server:
        yield server


@pytest.fixture
def remote(server):
    with closing(Remote(server.port, server.master_code)) as remote:
        yield remote
