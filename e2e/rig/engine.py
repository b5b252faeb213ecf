"""Drives the tablet's engine through its own interface, with no screen in between."""

import json
import secrets

from server.sync.messages import PROTOCOL

# Leaves `bench` in the page.
_PREPARE = """async () => {
  const engine = await appModule("shared/engine/index.js");
  const store = await appModule("sync/store.js");
  const master = (await store.credentials()).find(({role}) => role === "master");
  window.bench = {...engine, master};
}"""
_BEGIN = """([path, body]) => {
  const headers = {Authorization: `Bearer ${bench.master.token}`};
  const options = {method: "POST", headers, body: JSON.stringify(body)};
  bench.answer = new Promise((resolve, reject) => {
    bench.engine.fetch(`/api/${path}`, options).then((response) => resolve(response.json()));
    setTimeout(() => reject(new Error(`No answer to ${path}`)), 60000);
  });
  bench.answer.catch(() => {});
}"""


class Tab:
    """One tab of a master's browser."""

    def __init__(self, page):
        self.page = page
        page.evaluate(_PREPARE)
        self.master = page.evaluate("bench.master")

    def keep(self):
        return self.page.evaluate("bench.keepEngine(bench.master).then(bench.engineState)")

    def copy(self, game):
        self.page.evaluate(
            """async (game) => {
              const copy = new (await appModule("shared/master/copies.js")).WarCopy(game);
              await copy.open();
              await copy.catchUp(bench.master);
            }""",
            game,
        )

    def ask_server(self, path, text=None):
        code = """async ([path, text]) => {
          const {request} = await appModule("sync/api.js");
          const body = text ? new Blob([text]) : undefined;
          return request(`/api/${path}`, {token: bench.master.token, body, timeoutMs: 60000});
        }"""
        return self.page.evaluate(code, [path, text])

    def take(self, war, game):
        """With a link (S14)."""
        self.ask_server("wars/take", json.dumps({"war": war}))
        self.copy(game)

    def pages(self, war):
        code = """async (war) => (await appModule("shared/master/copies.js")).pagesOf(war)"""
        return self.page.evaluate(code, war)

    def open(self, *wars):
        code = "async (wars) => { bench.engine = await bench.openEngine(bench.master, wars); }"
        self.page.evaluate(code, list(wars))
        return self

    def ask(self, path, **body):
        self.page.evaluate(_BEGIN, [path, body])
        return self.page.evaluate("bench.answer")

    def begin_sync(self, game, *outbox):
        """Its answer will be `bench.answer`."""
        hello = {"protocol": PROTOCOL, "token": self.master["token"], "game": game}
        self.page.evaluate(_BEGIN, ["sync", hello | {"outbox": list(outbox)}])

    def sync(self, game, *outbox):
        self.begin_sync(game, *outbox)
        return self.page.evaluate("bench.answer")

    def turn(self, game):
        return self.view(game)["moment"]["turn"]

    def view(self, game):
        return self.sync(game)["update"]["patch"]

    def ruling(self, game, type_, **fields):
        command = {"type": type_, **fields}
        moment = self.view(game)["moment"]
        return {"id": secrets.token_hex(8), "seq": 1, "moment": moment, "command": command}
