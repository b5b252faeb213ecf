"""What the commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from server.errors import CommandError

# Not checked by click, whose complaint would come with several lines of usage.
PATH = click.Path(path_type=Path, readable=False)


@contextmanager
def one_line(exit_code: int) -> Iterator[None]:
    try:
        yield
    except CommandError as error:
        click.echo(f"Error: {error}", err=True)
        raise SystemExit(exit_code) from None
