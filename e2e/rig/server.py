"""A real `macromap serve` process on loopback."""

import re
import subprocess
import sys


class Server:
    def __init__(self, data, *options, command=(sys.executable, "-m", "server"), cwd=None):
        self.data = data
        self.options = options
        self.command = command
        self.cwd = cwd
        self.port = 0
        self.process = None
        self.log = data.with_name(f"{data.name}.log")

    def start(self):
        """Returns once it has printed its links. A second start keeps the port."""
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        output = self._run(["serve", *where, *self.options])
        self.banner = ""
        while "Ctrl+C" not in self.banner:
            line = output.readline()
            assert line, f"The server stopped: {self.log.read_text()}"
            self.banner += line
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.banner)[1])
        self.master_code = re.search(r"/#/join/(\d+)", self.banner)[1]
        return self

    def _run(self, arguments):
        """Returns what the server prints, as a stream."""
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, *arguments],
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
                cwd=self.cwd,
            )
        return self.process.stdout

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def kill(self):
        """SIGKILL: it gets no chance to tidy up."""
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None
