"""Calls the engine on CPython as the worker does. Dictionaries stand in for IndexedDB."""

import json
from base64 import b64decode

from server.tablet.bridge import Bridge
from server.web.cipher import NativeCipher
from server.web.site import Site
from tests.sync.rig import BUILD, START_MS, WAR, codes


class Worker:
    def __init__(self, credential, wars=(), texts=()):
        self.now_ms = START_MS
        self.credential = credential
        self.token = credential["token"]
        self.wars = dict(wars)
        self.texts = dict(texts)
        self.clients = {}
        self.closed = []
        self._bridge = Bridge(NativeCipher(), Site("http://192.168.43.1:8000"))
        self.call("begin", master=credential, build=BUILD)
        self.load_texts()
        for war, pages in self.wars.items():
            self.call("load", war=war, pages=pages)

    @property
    def stored(self):
        return self.wars[WAR]

    def restarted(self):
        return Worker(self.credential, self.wars, self.texts)

    def load_texts(self):
        self.call("load_texts", texts=self.texts, wars=list(self.wars))

    def call(self, kind, body=b"", *, commits=True, **fields):
        call = {"kind": kind, "now_ms": self.now_ms, **fields}
        outcome = json.loads(self._bridge(json.dumps(call), body))
        if not commits:
            return outcome
        for change in outcome["changes"]:
            old = self.wars.get(change["war"], [])
            assert change["base"]["hash"] == (old[-1]["hash"] if old else "")
            self.wars[change["war"]] = old[: change["pages"][0]["position"] - 1] + change["pages"]
        self.texts = {key: text for key, text in (self.texts | outcome["texts"]).items() if text}
        for sent in outcome["sent"]:
            if "text" in sent:
                self.clients[sent["socket"]].hear(json.loads(sent["text"]))
            else:
                self.closed.append(sent["socket"])
        return outcome

    def fetch(self, path, body=b"", *, commits=True, **fields):
        """JSON is decoded, and a file is bytes."""
        body = body or (json.dumps(fields).encode() if fields else b"")
        path = path if path.startswith("/") else f"/api/{path}"
        where = {"method": "POST" if body else "GET", "path": path}
        headers = {"authorization": f"Bearer {self.token}"}
        answer = self.call("fetch", body, commits=commits, headers=headers, **where)["answer"]
        return (b64decode if "media_type" in answer else json.loads)(answer["text"])

    def say(self, client, message, **how):
        socket = client.credential["device"]
        self.clients[socket] = client
        return self.call("say", socket=socket, text=json.dumps(message), **how)

    def do(self, client, command):
        self.say(client, {"type": "batch", "outbox": [client.write(command)]})
        assert codes(client.heard[-1]) == [None]

    def run(self, duration_ms):
        for _ in range(duration_ms // 1000):
            self.now_ms += 1000
            self.call("tick")
