"""The process that plays a trial for the server.

It reads the trial from the first line of its input, and writes a report after each battle. It ends
when its input does, which is also what a server that crashes leaves behind.
"""

import os
import sys
import threading
from contextlib import suppress

from server import shapes
from server.balance.report import report
from server.balance.trial import Outcome, Trial, outcomes
from server.workers import leave_ctrl_c_to_parent


def main() -> None:
    leave_ctrl_c_to_parent()
    if sys.platform != "win32":  # Windows starts it at a low priority.
        os.nice(10)
    # A server that has gone leaves a broken pipe, or half a trial.
    with suppress(OSError, shapes.ShapeError):
        trial: Trial = shapes.from_json(Trial, sys.stdin.buffer.readline())
        threading.Thread(target=_end_with_input, daemon=True).start()
        played: list[Outcome] = []
        for outcome in outcomes(trial):
            played.append(outcome)
            sys.stdout.buffer.write(f"{shapes.to_json(report(trial, played))}\n".encode())
            sys.stdout.buffer.flush()
    # An ordinary exit would wait for the input, which the other thread holds.
    os._exit(0)


def _end_with_input() -> None:
    sys.stdin.buffer.read()
    os._exit(0)


if __name__ == "__main__":
    main()
