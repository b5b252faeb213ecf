"""A trial played in another process, so that no live game waits for it."""

import json
import subprocess
import threading
from contextlib import suppress
from typing import Literal

from server import shapes, workers
from server.balance.trial import Trial

State = Literal["running", "done", "stopped", "failed"]

_LOW_PRIORITY = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)


class Run:
    """It begins at once. Under gevent its thread is a greenlet."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.state: State = "running"
        self.report: object = None
        """Of the battles played so far, as JSON data."""
        self._process = workers.start("server.balance", _LOW_PRIORITY)
        self._follower = threading.Thread(target=self._follow, daemon=True)
        self._follower.start()

    def stop(self) -> None:
        """Returns when the process has gone."""
        if self.state == "running":
            self.state = "stopped"
            self._process.kill()
        self._follower.join()

    def _follow(self) -> None:
        process, played = self._process, 0
        assert process.stdin
        assert process.stdout
        # A process that is killed leaves a broken pipe, or half a line.
        with suppress(OSError, ValueError), process:
            process.stdin.write(f"{shapes.to_json(self.trial)}\n".encode())
            process.stdin.flush()
            for line in process.stdout:
                self.report = json.loads(line)
                played += 1
        if self.state == "running":
            self.state = "done" if played == self.trial.games else "failed"
