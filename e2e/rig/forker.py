"""The process that forking.py starts. It loads the app once, and answers a request a line."""

import gc
import json
import os
import posix  # gevent patches `os.fork` to start an event loop, which the servers must not share.
import signal
import sys

from gevent import monkey


def load_app():
    monkey.patch_all()
    from server import cli, serve

    build = serve.read_build()
    for asset in build.assets.values():
        assert asset.gzipped
    serve.read_build = lambda: build
    gc.freeze()
    return cli.main


def answer_requests():
    """Returns only in a forked process, with what it is to run."""
    for line in sys.stdin:
        match json.loads(line):
            case ["start", *command]:
                pid = posix.fork()
                if pid == 0:
                    return command
            case ["kill", pid]:
                os.kill(pid, signal.SIGKILL)
                posix.waitpid(pid, 0)
        print(pid, flush=True)
    sys.exit()


if __name__ == "__main__":
    macromap = load_app()
    arguments, output, log = answer_requests()
    os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND), sys.stderr.fileno())
    os.dup2(os.open(output, os.O_WRONLY), sys.stdout.fileno())
    macromap(arguments)
