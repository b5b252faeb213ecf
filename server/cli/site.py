"""`macromap site`."""

from pathlib import Path

import click

from server.cli.common import PATH, one_line


@click.command()
@click.argument("folder", metavar="DIR", type=PATH)
def site(folder: Path) -> None:
    """Write the app to DIR as a static site, which needs no server.

    DIR must be new, empty, or hold only an earlier site, which is then updated.
    """
    from server import static_site

    with one_line(exit_code=2):
        click.echo(static_site.write(folder))
