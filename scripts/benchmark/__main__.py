"""Runs each part, and ends with the figures as one line of JSON."""

import json
from importlib import import_module

import click

# Each is a module with `measure() -> dict[str, float]`, imported only if it is to run.
PARTS = ("receipts", "load", "history", "stalls", "browser", "tablet")


@click.command()
@click.option("--only", type=click.Choice(PARTS), multiple=True, help="Run this part. Repeatable.")
def main(only: tuple[str, ...]) -> None:
    """Measure a real server on loopback. Progress goes to standard error."""
    figures: dict[str, float] = {}
    for part in only or PARTS:
        click.echo(f"==> {part}", err=True)
        figures |= import_module(f"scripts.benchmark.{part}").measure()
    click.echo(json.dumps({key: round(figure, 2) for key, figure in figures.items()}))


if __name__ == "__main__":
    main(prog_name="scripts/bench")
