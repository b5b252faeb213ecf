"""What the master reads when the server has started."""

import io
import textwrap
from pathlib import Path

import click
import segno


def show(urls: list[str], master_code: str, folder: Path) -> None:
    link = f"{urls[0]}/#/join/{master_code}"
    click.echo(f"Macromap is running. Data: {click.format_filename(folder)}")
    click.echo(f"Address for phones: {urls[0]}")
    if urls[1:]:
        click.echo(f"If phones cannot reach it, try: {', '.join(urls[1:])}")
    _show_qr_code(link)
    click.echo(f"Master's link (keep it secret): {link}")
    click.echo(f"Master's code, to type instead: {' '.join(textwrap.wrap(master_code, 3))}")
    click.echo("Press Ctrl+C to stop. Nothing is lost: a battle comes back paused.")


def _show_qr_code(link: str) -> None:
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, compact=True, border=2)
    lines = drawing.getvalue().splitlines()
    try:
        # The drawing is light on dark, whatever the terminal's own colours.
        click.echo("\n".join(click.style(line, fg="bright_white", bg="black") for line in lines))
    except UnicodeEncodeError:
        click.echo("(This terminal cannot draw a QR code.)")
