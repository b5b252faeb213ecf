"""The server's own Python in another process, for work that no live game should wait for."""

import signal
import subprocess
import sys
from pathlib import Path

# `python -m` looks first in its working folder, which must hold this very package.
_PACKAGES = Path(__file__).parents[1]


def start(module: str, creationflags: int = 0) -> subprocess.Popen[bytes]:
    """Runs `module`, with pipes for its input and output. Under gevent they do not block."""
    return subprocess.Popen(
        [sys.executable, "-m", module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=_PACKAGES,
        creationflags=creationflags,
    )


def leave_ctrl_c_to_parent() -> None:
    """Ctrl+C reaches every process of the terminal."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
