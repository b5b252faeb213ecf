"""What the master reads when the server has started."""

import io
import textwrap
from pathlib import Path

import click
import segno

from server.web.site import Site


def show(
    site: Site,
    folder: Path,
    master_code: str,
    *,
    backups: list[str],
    others: list[str],
    behind: str | None,
    former: str | None,
    warnings: list[str],
) -> None:
    """`behind` is where a reverse proxy finds the server, and `former` last time's address."""
    link = f"{site.address}/#/join/{master_code}"
    click.echo(f"Macromap is running. Data: {click.format_filename(folder)}")
    click.echo(f"Backups: {', '.join(map(click.format_filename, backups))}")
    click.echo(f"Address for phones: {site.address}")
    if behind:
        click.echo(f"Listening on: {behind}")
    if others:
        click.echo(f"If phones cannot reach it, try: {', '.join(others)}")
        click.echo("The master can choose among them under Join codes.")
    if site.trust_url:
        click.echo(f"Each phone and tablet must first open: {site.trust_url}")
        click.echo(f"The authority's SHA-256 fingerprint: {site.fingerprint}")
    _show_qr_code(link)
    click.echo(f"Master's link (keep it secret): {link}")
    click.echo(f"Master's code, to type instead: {' '.join(textwrap.wrap(master_code, 3))}")
    if former:
        click.secho(
            f"Warning: the address was {former} last time. Phones keep their unsent orders by"
            " address, and will not find this one by themselves. Go back to the old address if you"
            " can. If not, bring their orders in by courier, and then let them join again.",
            fg="yellow",
        )
    for warning in warnings:
        click.secho(f"Warning: {warning}", fg="yellow")
    click.echo("Press Ctrl+C to stop. Nothing is lost: a battle comes back paused.")


def _show_qr_code(link: str) -> None:
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, compact=True, border=2)
    lines = drawing.getvalue().splitlines()
    # The drawing is light on dark, whatever the terminal's own colours.
    click.echo("\n".join(click.style(line, fg="bright_white", bg="black") for line in lines))
