"""The `macromap` command.

Each command imports what it needs itself: gevent must patch the standard library before the web
and database libraries load, and only when serving.
"""

import click

from server.cli import balance, maps, resolve, serve, verify, war_files


@click.group(
    commands=[
        balance.balance,
        maps.map_,
        resolve.resolve,
        serve.serve,
        verify.verify,
        war_files.export,
        war_files.import_,
    ]
)
@click.version_option(package_name="macromap")
def main() -> None:
    """Macromap referees the war of a live-action game."""
