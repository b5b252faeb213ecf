"""The worker's calls, which are JSON both ways. static/shared/engine/shapes.js has their types."""

import json
import time
from typing import Any

from server import shapes
from server.rules.face import MASTER
from server.sync.courier import Cipher
from server.sync.credentials import Credential
from server.sync.journal import Page
from server.tablet.engine import Engine
from server.tablet.routes import Answer
from server.web.site import Site


class Bridge:
    def __init__(self, cipher: Cipher, site: Site) -> None:
        self._cipher = cipher
        self._site = site

    def __call__(self, text: str, body: bytes = b"") -> str:
        """If it raises, whatever it has written and sent comes with the next call's outcome."""
        call = json.loads(text)
        if call["kind"] == "begin":
            own = call["master"]
            master = Credential(own["device"], MASTER, own["token"], own["key"])
            self._engine = Engine(master, call["build"], self._site, self._cipher, call["now_ms"])
        engine = self._engine
        engine.now_ms = call.get("now_ms", engine.now_ms)
        began = time.monotonic()
        try:
            answer = _run(engine, call, body)
            written = {
                "changes": engine.storage.take_changes(),
                "texts": engine.storage.take_texts(),
            }
            return shapes.to_json({**written, "sent": engine.take_sent(), "answer": answer})
        finally:
            # Pyodide has no clock of the processor's time.
            engine.worked_ms += int(1000 * (time.monotonic() - began))


def _run(engine: Engine, call: dict[str, Any], body: bytes) -> Answer | None:
    match call["kind"]:
        case "load":
            return engine.load(call["war"], [Page(**page) for page in call["pages"]])
        case "load_texts":
            engine.storage.load_texts(call["texts"])
            engine.storage.stored_wars = call["wars"]
        case "fetch":
            return engine.fetch(call["method"], call["path"], call["headers"], body)
        case "say":
            engine.say(call["socket"], call["text"])
        case "close":
            engine.close(call["socket"])
        case "tick":
            engine.tick()
    return None
