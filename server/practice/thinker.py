"""Has the computer think in a process of its own, so that no other game waits for it."""

import pickle
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress

from server import workers
from server.rules.battle.commands import Plan
from server.rules.battle.view import View

IDLE_SECONDS = 180


class Thinker:
    """One question at a time. Under gevent, waiting for the answer blocks only the asker."""

    def __init__(self, module: str = "server.practice.worker") -> None:
        self._module = module
        self._worker: subprocess.Popen[bytes] | None = None
        self._asked_at = 0.0

    @property
    def pid(self) -> int | None:
        return self._worker.pid if self._worker else None

    def think(self, view: View, seat: str, luck: str) -> Sequence[Plan]:
        """Raises if a fresh worker cannot answer either."""
        question = pickle.dumps((view, seat, luck))
        if self._worker:
            with suppress(EOFError, OSError):
                return self._ask(question)
        return self._ask(question)

    def rest(self) -> None:
        """Stops the worker once it has been idle for a while, to free its memory."""
        if time.monotonic() - self._asked_at > IDLE_SECONDS:
            self.close()

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            with suppress(OSError), worker:
                worker.kill()

    def _ask(self, question: bytes) -> Sequence[Plan]:
        self._asked_at = time.monotonic()
        worker = self._worker = self._worker or workers.start(self._module)
        assert worker.stdin is not None
        assert worker.stdout is not None
        try:
            worker.stdin.write(question)
            worker.stdin.flush()
            plans: Sequence[Plan] = pickle.load(worker.stdout)
        except BaseException:
            # Half an answer left in the pipe would be taken for the next one.
            self.close()
            raise
        return plans
