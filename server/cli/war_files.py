"""`macromap export` and `macromap import`."""

from pathlib import Path

import click

from server.cli.common import PATH, data_option, one_line


@click.command()
@click.argument("file", type=PATH)
@data_option
@click.option("--war", metavar="NAME", help="The war's name or id.  [default: the newest]")
def export(file: Path, data: Path, war: str | None) -> None:
    """Save a whole war to FILE. The server may be running."""
    from server import files

    with one_line(exit_code=2):
        click.echo(files.export(data, war, file))


@click.command("import")
@click.argument("file", type=PATH)
@data_option
@click.option(
    "--replace", is_flag=True, help="Let the file win over a war that went on here, which is kept."
)
def import_(file: Path, data: Path, replace: bool) -> None:
    """Take in a war from FILE. A running server takes it from the master's screen instead."""
    from server import files

    with one_line(exit_code=2):
        click.echo(files.import_(data, file, replace=replace))
