"""Servers forked from a process that has loaded the app, which is most of a server's start.

Each is still a process of its own, which runs `macromap serve` and can be killed. The tests of the
start itself use the plain `Server`.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

from e2e.rig.server import Server


class Forker:
    """The tests' end of forker.py."""

    def __init__(self):
        self._process = subprocess.Popen(
            [sys.executable, "-m", "e2e.rig.forker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            cwd=Path(__file__).parents[2],
        )

    def ask(self, request, *arguments):
        print(json.dumps([request, *arguments]), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def close(self):
        self._process.communicate()


class ForkedServer(Server):
    def __init__(self, forker, data, *options):
        super().__init__(data, *options)
        self._forker = forker
        self._pid = None
        self._pipe = data.with_name(f"{data.name}.out")
        os.mkfifo(self._pipe)

    def _run(self, arguments):
        self._pid = self._forker.ask("start", arguments, str(self._pipe), str(self.log))
        self._output = self._pipe.open(encoding="utf-8")
        return self._output

    def kill(self):
        if self._pid:
            self._forker.ask("kill", self._pid)
            self._output.close()
            self._pid = None
