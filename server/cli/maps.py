"""`macromap map`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import click

from server.cli.common import PATH_OR_DASH, echo_json, one_line, reading
from server.errors import CommandError

if TYPE_CHECKING:
    from server.map_files import Reading
    from server.map_files.colours import Colour
    from server.rules.battle.maps import Map

_Command = TypeVar("_Command", bound=Callable[..., None])

_CAUSES = {
    "map_bad_colour": "--colour takes a colour and a terrain, as in 9cc7e6=water, not '{text}'",
    "map_bad_range": "--range takes two corners, as in b3:m14, not '{text}'",
    "map_empty": "there is no map in it",
    "map_file_too_large": "too large: over {megabytes} MB; copy the map alone into a new file",
    "map_misnumbered": "line {line} should begin with the row's number, {expected}",
    "map_other_format": "this kind of workbook cannot be read; save it as xlsx or CSV, unlocked",
    "map_outside_header": "line {line} has {word!r} outside the columns that the header names",
    "map_too_big": "too large: a map has at most {most} rows and {most} columns",
    "map_uneven": "line {line} has {found} squares, not {expected}; a * only marks the one before",
    "map_unknown_word": "cell {cell} (line {line}): {word!r} is not a terrain",
    "map_unreadable": "not a text grid, or a CSV, TSV or xlsx file, or it is damaged",
}
_DOUBTS = {
    "empty_edge": "empty cells along one edge were read as plain, but may be a margin",
    "legend": "the legend in {legend} was left out",
    "like_legend": "{legend} looks like a legend, but was kept as terrain",
    "title_gap": "an empty row under the title may be a gap or plain",
}


def sheet_options(command: _Command) -> _Command:
    colour = click.option(
        "--colour",
        "--color",
        "colours",
        multiple=True,
        metavar="RRGGBB=TERRAIN",
        help="What a workbook's cell colour means: a terrain, or none. Give one for each colour.",
    )
    range_ = click.option(
        "--range", "range_", metavar="CELLS", help="The sheet's cells that are the map, as b3:m14."
    )
    return colour(range_(command))


def read_map(file: str, colours: Sequence[str] = (), range_: str | None = None) -> "Map":
    """`-` is standard input. Warns of each guess. Raises `CommandError`."""
    from server import map_files
    from server.sync.messages import RefusedError

    with reading(file) as stream:
        try:
            choices = map_files.Choices.parse(colours, range_)
            found = map_files.examine(stream.read(map_files.MAX_FILE_BYTES + 1), choices)
        except RefusedError as error:
            raise CommandError(_cause(error.refused.code, error.refused.params)) from None
    for warning in _warnings(found):
        click.echo(f"Warning: {warning}", err=True)
    return found.map


def _cause(code: str, params: Mapping[str, Any]) -> str:
    if code == "map_in_colours":
        return f"it is drawn in cell colours; {_ask_for(params['colours'])}"
    hint = f"; did you mean {params['nearest']!r}?" if params.get("is_close") else ""
    return _CAUSES[code].format_map(params) + hint


def _ask_for(colours: Sequence["Colour"]) -> str:
    flags = " ".join(f"--colour {one.colour}={one.likely or 'TERRAIN'}" for one in colours)
    places = ", ".join(one.first for one in colours)
    return f"say what each means (a terrain, or none): {flags} (first seen in {places})"


def _warnings(found: "Reading") -> Iterator[str]:
    if found.colours:
        yield f"coloured cells with no word were read as empty; {_ask_for(found.colours)}"
    for doubt in found.doubts:
        cause = _DOUBTS[doubt.cause].format(legend=doubt.legend)
        yield f"{cause}; the map was read from {doubt.range}, which --range can change"


@click.command("map")
@click.argument("file", type=PATH_OR_DASH)
@sheet_options
def map_(file: str, colours: Sequence[str], range_: str | None) -> None:
    """Print the map in FILE (- for standard input) as JSON, as a scenario has it.

    FILE is a text grid, or a CSV, TSV or xlsx sheet with one cell a square.
    """
    with one_line(exit_code=2):
        found = read_map(file, colours, range_)
    echo_json({"map": found.rows, "points": list(map(str, found.points))})
