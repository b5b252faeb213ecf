"""A server and browsers for a tool that runs outside pytest."""

import itertools
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from e2e.rig.server import Server


@contextmanager
def stage():
    """Yields a new server, and a function that makes a device of it."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        playwright = stack.enter_context(sync_playwright())
        server = Server(folder / "data")
        stack.callback(server.kill)
        numbers = itertools.count()

        def new_device(kind, **options):
            device = kind(playwright, folder / f"profile{next(numbers)}", server, **options)
            stack.callback(device.link.close)
            stack.callback(device.quit)
            return device

        yield server.start(), new_device
