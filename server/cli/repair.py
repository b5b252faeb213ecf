"""`macromap repair`."""

from collections.abc import Sequence
from pathlib import Path

import click

from server.cli.common import backups_option, data_option, one_line


@click.command()
@data_option
@backups_option
def repair(data: Path, backups: Sequence[Path]) -> None:
    """Rebuild a damaged database, and recover its wars from the backups. Stop the server first."""
    from server.repair import repair

    with one_line(exit_code=2):
        report = repair(data, backups)
    click.echo("\n".join(report.lines))
    if not report.is_sound:
        raise SystemExit(1)
