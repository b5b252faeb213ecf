"""Drives the tablet's engine through its own interface, with no screen in between."""

import secrets

from server.sync.messages import PROTOCOL

# Leaves `bench` in the page.
_PREPARE = """async () => {
  const load = (name) => import(`/static/${document.documentElement.dataset.build}/${name}`);
  const [engine, store] = await Promise.all(["shared/engine/index.js", "sync/store.js"].map(load));
  const master = (await store.credentials()).find(({role}) => role === "master");
  window.bench = {...engine, load, master};
}"""
_ASK = """async ([path, body]) => {
  const headers = {Authorization: `Bearer ${bench.master.token}`};
  const options = body ? {method: "POST", headers, body: JSON.stringify(body)} : {headers};
  return (await bench.engine.fetch(`/api/${path}`, options)).json();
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
              const copy = new (await bench.load("shared/master/copies.js")).WarCopy(game);
              await copy.open();
              await copy.catchUp(bench.master);
            }""",
            game,
        )

    def pages(self, war):
        code = """async (war) => (await bench.load("shared/master/copies.js")).pagesOf(war)"""
        return self.page.evaluate(code, war)

    def open(self, *wars):
        code = "async (wars) => { bench.engine = await bench.openEngine(bench.master, wars); }"
        self.page.evaluate(code, list(wars))
        return self

    def ask(self, path, **body):
        return self.page.evaluate(_ASK, [path, body or None])

    def sync(self, game, *outbox):
        token = self.master["token"]
        return self.ask("sync", protocol=PROTOCOL, token=token, game=game, outbox=list(outbox))

    def view(self, game):
        return self.sync(game)["update"]["patch"]

    def ruling(self, game, type_, **fields):
        command = {"type": type_, **fields}
        moment = self.view(game)["moment"]
        return {"id": secrets.token_hex(8), "seq": 1, "moment": moment, "command": command}
