"""Servers and browsers that are gone when their test ends, and that must not have complained."""

import itertools
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.rig.device import PATIENCE_MS
from e2e.rig.forking import ForkedServer, Forker
from e2e.rig.people import Master, Player
from e2e.rig.server import Server

expect.set_options(timeout=PATIENCE_MS)

# Most tests are short, so a browser's helper processes and its optimising compilers cost them more
# than they give. WebAssembly is still optimised.
LEAN_BROWSER = (
    "--in-process-gpu",
    "--no-zygote",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-audio-output",
    "--js-flags=--max-optimized-bytecode-size=0 --no-maglev",
)

# The search for doctests would import it, and it needs Selenium and GTK.
collect_ignore = ["tools/other_browsers"]


def pytest_collection_modifyitems(items):
    """The longest go first, so that no worker is left alone with one at the end."""
    items.sort(key=lambda test: (not _has(test, "keeps_engine"), not test.nodeid.startswith("e2e")))


def _has(test, marker):
    return bool(test.get_closest_marker(marker))


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def forker():
    with closing(Forker()) as started:
        yield started


@pytest.fixture
def new_server(forker, tmp_path):
    servers = []

    def make(*options, cwd=None):
        """With `cwd` it runs the copy of the project that is there."""
        data = tmp_path / f"data{len(servers)}"
        one = Server(data, *options, cwd=cwd) if cwd else ForkedServer(forker, data, *options)
        servers.append(one)
        return one.start()

    yield make
    for one in servers:
        one.kill()
    assert [one.log.read_text() for one in servers if "Traceback" in one.log.read_text()] == []


@pytest.fixture
def server(new_server):
    return new_server()


@pytest.fixture
def new_device(playwright, tmp_path, request):
    devices = []
    numbers = itertools.count()

    def make(kind=Player, server=None, **options):
        server = server or request.getfixturevalue("server")
        options["args"] = (*LEAN_BROWSER, *options.get("args", ()))
        devices.append(kind(playwright, tmp_path / f"profile{next(numbers)}", server, **options))
        # Few tests need the whole app or the engine, and fetching them is most of a short one.
        devices[-1].link.blocks_keeping = not _has(request.node, "keeps_app")
        devices[-1].link.blocks_engine = not _has(request.node, "keeps_engine")
        devices[-1].is_muted = True
        return devices[-1]

    yield make
    for one in devices:
        one.quit()
        one.link.close()
    assert [error for one in devices for error in one.errors] == []


@pytest.fixture
def master(new_device):
    return new_device(Master)


@pytest.fixture
def red(new_device):
    return new_device()


@pytest.fixture
def blue(new_device):
    return new_device()
