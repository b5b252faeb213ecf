"""A real server in a process of its own, on loopback, with a new data folder unless given one."""

import gzip
import http.client
import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from http import HTTPStatus
from pathlib import Path
from typing import Any

from server import shapes

AS_SHIPPED = ("-m", "server")
WITH_FLOOR = ("-m", "scripts.benchmark.floor")


class Host:
    def __init__(self, pid: int, port: int, master_code: str) -> None:
        self.pid = pid
        self.port = port
        self.token = ""
        self.token = self.post("join", code=master_code)["token"]

    def post(self, path: str, **body: object) -> Any:
        return json.loads(self.ask("POST", path, shapes.to_json(body).encode()))

    def ask(self, method: str, path: str, body: bytes | None = None) -> bytes:
        """As the master. It waits out a limit on requests."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            headers = {"Authorization": f"Bearer {self.token}", "Accept-Encoding": "gzip"}
            connection.request(method, f"/api/{path}", body, headers)
            response = connection.getresponse()
            answer = response.read()
        if response.headers["Content-Encoding"]:
            answer = gzip.decompress(answer)
        if response.status == HTTPStatus.TOO_MANY_REQUESTS:
            time.sleep(json.loads(answer)["params"]["seconds"])
            return self.ask(method, path, body)
        assert response.status == HTTPStatus.OK, answer
        return answer

    def resident_mb(self) -> float:
        """In millions of bytes: the peak so far on Linux, and elsewhere the present figure."""
        status = Path(f"/proc/{self.pid}/status")
        if status.exists():
            kib = re.findall(r"VmHWM:\s*(\d+)", status.read_text())[0]
        else:
            kib = subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.pid)], text=True)
        return int(kib) * 1024 / 1e6


@contextmanager
def serving(program: Sequence[str] = AS_SHIPPED, data: Path | None = None) -> Iterator[Host]:
    with tempfile.TemporaryDirectory() as new:
        where = ("--host", "127.0.0.1", "--port", "0", "--data", data or new)
        command = (sys.executable, *program, "serve", *where)
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                links = (re.search(r":(\d+)/#/join/(\d+)", line) for line in server.stdout or ())
                port, code = next(filter(None, links)).groups()
                yield Host(server.pid, int(port), code)
            finally:
                server.terminate()
                server.communicate()
