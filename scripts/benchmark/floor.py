"""`macromap`, with one more socket: an echo that makes one raw SQLite commit.

It is the least that any durable server must do for a message, on the same listener and settings.
"""

import sqlite3
from pathlib import Path
from typing import Any

from gevent import monkey


def main() -> None:
    monkey.patch_all()
    import click
    from flask import Flask
    from flask_sock import Sock

    from server import app, cli
    from server.store.database import PRAGMAS

    create_app = app.create_app

    def create_app_with_floor(*args: Any) -> Flask:
        data: Path = click.get_current_context().params["data"]
        database = sqlite3.connect(data / "floor.sqlite3", isolation_level=None)
        for pragma in PRAGMAS:
            database.execute(pragma)
        database.execute("CREATE TABLE messages (text)")

        def echo(ws: Any) -> None:
            while True:
                text = ws.receive()
                database.execute("INSERT INTO messages VALUES (?)", (text,))
                ws.send(text)

        flask = create_app(*args)
        Sock(flask).route("/floor")(echo)
        return flask

    app.create_app = create_app_with_floor  # type: ignore[assignment]
    cli.main()


if __name__ == "__main__":
    main()
