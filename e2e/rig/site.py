"""A static site under a path of Python's own file server."""

import io
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from unittest import mock

from server import static_site
from server.web import engine

PATH = "/camp/macromap"


class FileHost:
    """Stands where a device's server would. `asked` has the path of every request."""

    def __init__(self, root):
        self.root = root
        self.folder = root / PATH.lstrip("/")
        self.asked = []
        self.port = 0
        self._server = None

    def start(self):
        asked = self.asked

        class Handler(SimpleHTTPRequestHandler):
            def log_message(self, *_):
                asked.append(self.path)

        handler = partial(Handler, directory=self.root)
        with mock.patch.object(ThreadingHTTPServer, "request_queue_size", 128):
            self._server = ThreadingHTTPServer(("127.0.0.1", self.port), handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None

    def publish_another_engine(self):
        archive = io.BytesIO(engine._READERS["macromap.zip"]())
        with zipfile.ZipFile(archive, "a") as files:
            files.writestr("server/newer.py", "")
        with mock.patch.dict(engine._READERS, {"macromap.zip": archive.getvalue}):
            static_site.write(self.folder)


def visitor(device):
    """The device, with the site's address as its own."""
    device.origin += PATH
    return device
