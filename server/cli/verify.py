"""`macromap verify`."""

import re
from pathlib import Path

import click

from server.cli.common import PATH, one_line, read_json_bytes, reading


def _sha256(_context: click.Context, _option: click.Parameter, typed: str | None) -> str | None:
    """The app shows a hash in groups, and it may have been copied by hand."""
    if typed is None:
        return None
    digits = "".join(typed.split()).lower()
    if not re.fullmatch(r"[0-9a-f]{64}", digits):
        raise click.BadParameter("give all 64 characters of the hash, 0-9 and a-f")
    return digits


@click.command()
@click.argument("file", type=PATH)
@click.option(
    "--hash",
    "published",
    metavar="HASH",
    callback=_sha256,
    help="The seed's hash, as it was shown at the start of the game.",
)
def verify(file: Path, published: str | None) -> None:
    """Play the record of a battle or a realm in FILE again, and check its outcomes and its dice."""
    from server import record_file
    from server.verify import UnsoundError, verify

    with one_line(exit_code=2), reading(file) as stream:
        record = record_file.read(read_json_bytes(stream))
    try:
        click.echo("\n".join(verify(record, published)).encode())
    except UnsoundError as error:
        click.echo(f"The record does not hold: {error}", err=True)
        raise SystemExit(1) from None
