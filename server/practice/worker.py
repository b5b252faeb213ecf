"""The thinker's process. It ends when its input does, and so with the server, however that ends."""

import faulthandler
import pickle
import sys
from contextlib import suppress

from server.computer import think
from server.workers import leave_ctrl_c_to_parent

MOST_SECONDS = 20


def main() -> None:
    leave_ctrl_c_to_parent()
    with suppress(EOFError, BrokenPipeError):
        while True:
            view, seat, luck = pickle.load(sys.stdin.buffer)
            # Planning that hangs ends the process, and the side then holds its ground.
            faulthandler.dump_traceback_later(MOST_SECONDS, exit=True)
            plans = think(view, seat, luck)
            faulthandler.cancel_dump_traceback_later()
            pickle.dump(tuple(plans), sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
