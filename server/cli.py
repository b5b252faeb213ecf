"""The `macromap` command."""

import json
from pathlib import Path

import click
import platformdirs

# Each command imports what it needs itself: gevent must patch the standard library before the
# web and database libraries load, and only when serving.


class Unreadable(click.ClickException):
    exit_code = 2


@click.group()
@click.version_option(package_name="macromap")
def main() -> None:
    """Macromap referees the war of a live-action game."""


@main.command()
@click.option("--host", default="0.0.0.0", show_default=True, help="Address to listen on.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="Port to listen on; 0 takes any free one.",
)
@click.option(
    "--data",
    type=click.Path(path_type=Path, readable=False),
    default=platformdirs.user_data_path("macromap", appauthor=False),
    show_default=True,
    metavar="DIR",
    help="Folder for the database.",
)
def serve(host: str, port: int, data: Path) -> None:
    """Start the server, and print the links for phones and for the master."""
    from gevent import monkey

    monkey.patch_all()
    from server.serve import CannotServeError, run

    try:
        run(host, port, data)
    except CannotServeError as error:
        raise click.ClickException(str(error)) from None


@main.command()
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@click.option("--check", is_flag=True, help="Compare each outcome with its scenario's `expect`.")
def resolve(file: str, check: bool) -> None:
    """Play the scenarios in FILE (- for standard input) and print their outcomes as JSON."""
    from server import scenarios

    name = "standard input" if file == "-" else click.format_filename(file)
    try:
        with click.open_file(file, "rb") as stream:
            resolved = scenarios.resolve(stream.read())
    except OSError as error:
        raise Unreadable(f"{name}: {error.strerror}") from None
    except scenarios.ScenarioError as error:
        raise Unreadable(f"{name}: {error}") from None
    click.echo(json.dumps(resolved.outcome, indent=2, ensure_ascii=False).encode())
    if check and resolved.differences:
        click.echo("\n".join(resolved.differences), err=True)
        raise SystemExit(1)
