"""The `macromap` command."""

import json
import re
from pathlib import Path
from urllib.parse import urlsplit

import click
import platformdirs

from server.cli.balance import balance
from server.cli.common import PATH, one_line
from server.cli.maps import map_
from server.errors import CommandError

# Each command imports what it needs itself: gevent must patch the standard library before the
# web and database libraries load, and only when serving.

_data_option = click.option(
    "--data",
    type=PATH,
    default=platformdirs.user_data_path("macromap", appauthor=False),
    show_default=True,
    metavar="DIR",
    help="Folder for the database.",
)


def _origin(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    """The address as a browser writes it."""
    if url is None:
        return None
    try:
        parts = urlsplit(url.lower())
        usual_port = {"http": 80, "https": 443}[parts.scheme]
        is_bare = parts.hostname and not (parts.path.strip("/") or parts.query or parts.username)
        netloc = parts.netloc.removesuffix(f":{usual_port}") if parts.port else parts.netloc
    except (KeyError, ValueError):
        is_bare = False
    if not is_bare or not url.isascii():
        raise click.BadParameter("give an address with no path, such as https://war.example.org")
    return f"{parts.scheme}://{netloc}"


def _sha256(_context: click.Context, _option: click.Parameter, typed: str | None) -> str | None:
    """The app shows a hash in groups, and it may have been copied by hand."""
    if typed is None:
        return None
    digits = "".join(typed.split()).lower()
    if not re.fullmatch(r"[0-9a-f]{64}", digits):
        raise click.BadParameter("give all 64 characters of the hash, 0-9 and a-f")
    return digits


@click.group(commands=[balance, map_])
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
@_data_option
@click.option("--tls", is_flag=True, help="Serve HTTPS under a local authority that phones trust.")
@click.option("--cert", type=PATH, metavar="FILE", help="Serve HTTPS with this certificate (PEM).")
@click.option("--key", type=PATH, metavar="FILE", help="The private key of --cert.")
@click.option(
    "--public-url",
    metavar="URL",
    callback=_origin,
    help="The address that phones use, if it is a name or a reverse proxy's.",
)
def serve(
    host: str,
    port: int,
    data: Path,
    tls: bool,
    cert: Path | None,
    key: Path | None,
    public_url: str | None,
) -> None:
    """Start the server, and print the links for phones and for the master."""
    if (cert is None) != (key is None):
        raise click.UsageError("--cert and --key go together.")
    if (tls or cert) and public_url and not public_url.startswith("https:"):
        raise click.UsageError("With --tls or --cert, --public-url must begin with https://.")
    from gevent import monkey

    monkey.patch_all()
    from server.serve import Options, run

    own_certificate = (cert, key) if cert and key else None
    with one_line(exit_code=1):
        run(Options(host, port, data, tls, own_certificate, public_url))


@main.command()
@click.argument("file", type=PATH)
@_data_option
@click.option("--war", metavar="NAME", help="The war's name or id.  [default: the newest]")
def export(file: Path, data: Path, war: str | None) -> None:
    """Save a whole war to FILE. The server may be running."""
    from server import files

    with one_line(exit_code=2):
        click.echo(files.export(data, war, file))


@main.command("import")
@click.argument("file", type=PATH)
@_data_option
@click.option("--replace", is_flag=True, help="Let the file win over a war that went on here.")
def import_(file: Path, data: Path, replace: bool) -> None:
    """Take in a war from FILE. A running server takes it from the master's screen instead."""
    from server import files

    with one_line(exit_code=2):
        click.echo(files.import_(data, file, replace=replace))


@main.command()
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@click.option("--check", is_flag=True, help="Compare each outcome with its scenario's `expect`.")
def resolve(file: str, check: bool) -> None:
    """Play the scenarios in FILE (- for standard input) and print their outcomes as JSON."""
    from server import scenarios

    name = "standard input" if file == "-" else click.format_filename(file)
    with one_line(exit_code=2):
        try:
            with click.open_file(file, "rb") as stream:
                resolved = scenarios.resolve(stream.read())
        except OSError as error:
            raise CommandError(f"{name}: {error.strerror}") from None
        except scenarios.ScenarioError as error:
            raise CommandError(f"{name}: {error}") from None
    click.echo(json.dumps(resolved.outcome, indent=2, ensure_ascii=False).encode())
    if check and resolved.differences:
        click.echo("\n".join(resolved.differences), err=True)
        raise SystemExit(1)


@main.command()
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

    name = click.format_filename(file)
    with one_line(exit_code=2):
        try:
            record = record_file.read(file.read_bytes())
        except OSError as error:
            raise CommandError(f"{name}: {error.strerror}") from None
        except CommandError as error:
            raise CommandError(f"{name}: {error}") from None
    try:
        click.echo("\n".join(verify(record, published)).encode())
    except UnsoundError as error:
        click.echo(f"The record does not hold: {error}", err=True)
        raise SystemExit(1) from None
