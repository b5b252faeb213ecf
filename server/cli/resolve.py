"""`macromap resolve`."""

import click

from server.cli.common import PATH_OR_DASH, echo_json, one_line, read_json_bytes, reading


@click.command()
@click.argument("file", type=PATH_OR_DASH)
@click.option("--check", is_flag=True, help="Compare each outcome with its scenario's `expect`.")
def resolve(file: str, check: bool) -> None:
    """Play the scenarios in FILE (- for standard input) and print their outcomes as JSON."""
    from server import scenarios

    with one_line(exit_code=2), reading(file) as stream:
        resolved = scenarios.resolve(read_json_bytes(stream))
    echo_json(resolved.outcome)
    if check and resolved.differences:
        click.echo("\n".join(resolved.differences), err=True)
        raise SystemExit(1)
