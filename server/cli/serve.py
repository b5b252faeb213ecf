"""`macromap serve`."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

import click

from server.cli.common import PATH, backups_option, data_option, one_line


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


@click.command()
@click.option("--host", default="0.0.0.0", show_default=True, help="Address to listen on.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="Port to listen on; 0 takes any free one.",
)
@data_option
@backups_option
@click.option(
    "--awake/--no-awake",
    default=None,
    help="Keep this machine from sleeping.  [default: unless --host is a loopback address]",
)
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
    backups: Sequence[Path],
    awake: bool | None,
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
        run(Options(host, port, data, tls, own_certificate, public_url, backups, awake))
