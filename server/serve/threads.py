"""Real threads for the hub's long work, which gevent could not interrupt."""

import sys
from collections.abc import Callable

from gevent.threadpool import ThreadPool

from server.sync.aside import Result

# Enough that opening a game does not queue behind a restoring and a replay.
_THREADS = 4
# An order gives up the interpreter at each read, write and statement, and then waits this long
# for a busy thread. The wait starts again whenever that thread hashes a page, so it must be short.
_SWITCH_SECONDS = 0.0001


class Threads:
    """An `Aside`. Only the caller's greenlet waits."""

    def __init__(self) -> None:
        self._pool = ThreadPool(_THREADS)
        sys.setswitchinterval(_SWITCH_SECONDS)

    def __call__(self, work: Callable[[], Result], /) -> Result:
        results: list[Result] = []
        errors: list[Exception] = []

        def run() -> None:
            # gevent would print a traceback, even for a refusal.
            try:
                results.append(work())
            except Exception as error:
                errors.append(error)

        self._pool.apply(run)
        if errors:
            raise errors.pop()
        return results.pop()
