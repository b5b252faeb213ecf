"""The thinker's process. It ends when its input does, and so with the server, however that ends."""

import faulthandler
import pickle
import signal
import sys
from contextlib import suppress

from server.computer import think

MOST_SECONDS = 20


def main() -> None:
    # Ctrl+C reaches every process of the terminal, and is the server's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, BrokenPipeError):
        while True:
            view, seat, luck = pickle.load(sys.stdin.buffer)
            # A thought that never ends takes the process with it, and the side holds.
            faulthandler.dump_traceback_later(MOST_SECONDS, exit=True)
            plans = think(view, seat, luck)
            faulthandler.cancel_dump_traceback_later()
            pickle.dump(tuple(plans), sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
