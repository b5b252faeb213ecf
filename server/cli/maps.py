"""`macromap map`."""

from typing import TYPE_CHECKING

import click

from server.cli.common import PATH_OR_DASH, echo_json, one_line, reading
from server.errors import CommandError

if TYPE_CHECKING:
    from server.rules.battle.maps import Map

_CAUSES = {
    "map_empty": "there is no map in it",
    "map_file_too_large": "too large: over {megabytes} MB; copy the map alone into a new file",
    "map_misnumbered": "line {line} should begin with the row's number, {expected}",
    "map_other_format": "this kind of workbook cannot be read; save it as xlsx or CSV, unlocked",
    "map_outside_header": "line {line} has {word!r} outside the columns that the header names",
    "map_too_big": "too large: a map has at most {most} rows and {most} columns",
    "map_uneven": "line {line} has {found} squares, not {expected}; a * only marks the one before",
    "map_unknown_word": (
        "cell {cell} (line {line}): {word!r} is not a terrain; did you mean {nearest!r}?"
    ),
    "map_unreadable": "not a text grid, or a CSV, TSV or xlsx file, or it is damaged",
}


def read_map(file: str) -> "Map":
    """`-` is standard input. Raises `CommandError`."""
    from server import map_files
    from server.sync.messages import RefusedError

    with reading(file) as stream:
        try:
            return map_files.read(stream.read(map_files.MAX_FILE_BYTES + 1))
        except RefusedError as error:
            cause = _CAUSES[error.refused.code].format_map(error.refused.params)
            raise CommandError(cause) from None


@click.command("map")
@click.argument("file", type=PATH_OR_DASH)
def map_(file: str) -> None:
    """Print the map in FILE (- for standard input) as JSON, as a scenario has it.

    FILE is a text grid, or a CSV, TSV or xlsx sheet with one cell a square.
    """
    with one_line(exit_code=2):
        found = read_map(file)
    echo_json({"map": found.rows, "points": list(map(str, found.points))})
