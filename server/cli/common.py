"""What the commands share."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import click
import platformdirs

from server.errors import CommandError

MAX_JSON_MIB = 32

# Not checked by click, whose complaint would come with several lines of usage.
PATH = click.Path(path_type=Path, readable=False)
PATH_OR_DASH = click.Path(allow_dash=True, readable=False)

data_option = click.option(
    "--data",
    type=PATH,
    default=platformdirs.user_data_path("macromap", appauthor=False),
    show_default=True,
    metavar="DIR",
    help="Folder for the database.",
)
backups_option = click.option(
    "--backups",
    type=PATH,
    multiple=True,
    metavar="DIR",
    help="A folder of backups, such as a USB stick, besides the one in --data.",
)


@contextmanager
def one_line(exit_code: int) -> Iterator[None]:
    try:
        yield
    except CommandError as error:
        click.echo(f"Error: {error}", err=True)
        raise SystemExit(exit_code) from None
    except MemoryError:
        click.echo("Error: There is not enough memory for this.", err=True)
        raise SystemExit(exit_code) from None


@contextmanager
def reading(file: Path | str) -> Iterator[IO[bytes]]:
    """Puts the file's name before whatever goes wrong. The text `-` is standard input."""
    name = "standard input" if file == "-" else click.format_filename(file)
    try:
        with file.open("rb") if isinstance(file, Path) else click.open_file(file, "rb") as stream:
            yield stream
    except OSError as error:
        raise CommandError(f"{name}: {error.strerror}") from None
    except CommandError as error:
        raise CommandError(f"{name}: {error}") from None


def read_json_bytes(stream: IO[bytes]) -> bytes:
    content = stream.read(MAX_JSON_MIB * 2**20 + 1)
    if len(content) > MAX_JSON_MIB * 2**20:
        raise CommandError(f"too large: over {MAX_JSON_MIB} MiB")
    return content


def echo_json(data: object) -> None:
    """As UTF-8, whatever the terminal's own encoding is."""
    click.echo(json.dumps(data, indent=2, ensure_ascii=False).encode())
