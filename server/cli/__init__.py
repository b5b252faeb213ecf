"""The `macromap` command.

Each command imports what it needs itself: gevent must patch the standard library before the web
and database libraries load, and only when serving.
"""

import io
import sys

import click

from server.cli import balance, maps, repair, resolve, serve, site, verify, war_files


@click.group(
    commands=[
        balance.balance,
        maps.map_,
        repair.repair,
        resolve.resolve,
        serve.serve,
        site.site,
        verify.verify,
        war_files.export,
        war_files.import_,
    ]
)
@click.version_option(package_name="macromap")
def main() -> None:
    """Macromap referees the war of a live-action game."""
    # Windows encodes redirected output in a code page that may lack a path's or a war's letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
