"""`macromap balance`."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from server.cli.common import echo_json, one_line, reading
from server.cli.maps import read_map, sheet_options
from server.errors import CommandError

if TYPE_CHECKING:
    from server.balance.trial import Outcome
    from server.rules.battle.maps import Map
    from server.rules.battle.rulebook import Rulebook

MAX_GAMES = 100_000

_NO_ROOM = {
    "zone_missing": "the {side} has no deployment zone",
    "zone_too_small": "the {side}'s deployment zone has fewer than {needed} cells",
    "zone_barred": "the {side}'s deployment zone has fewer than {needed} cells open to {kind}",
}


class _Terse(click.Command):
    """Refuses a bad option in one line, as it does a bad file."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with one_line(exit_code=2):
            try:
                return super().parse_args(ctx, args)
            except click.UsageError as error:
                raise CommandError(error.format_message()) from None


@click.command(cls=_Terse)
@click.option(
    "--games",
    type=int,
    default=200,
    show_default=True,
    metavar="N",
    help="How many battles to play.",
)
@click.option(
    "--seed",
    type=int,
    default=1,
    show_default=True,
    metavar="S",
    help="The same seed gives the same battles.",
)
@click.option(
    "--map",
    "map_",
    metavar="FILE",
    help="A file that `macromap map` reads, or a ready map's name.  [default: each ready map]",
)
@sheet_options
@click.option(
    "--rules",
    metavar="FILE",
    help="A file of house rules, or a ready set's name: default, original or even.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def balance(
    games: int,
    seed: int,
    map_: str | None,
    colours: Sequence[str],
    range_: str | None,
    rules: str | None,
    as_json: bool,
) -> None:
    """Play the computer against itself, and report who won and how each troop kind fared."""
    from server import shapes
    from server.balance import text
    from server.balance.report import report
    from server.balance.trial import Trial, outcomes

    with one_line(exit_code=2):
        if not 1 <= games <= MAX_GAMES:
            raise CommandError(f"--games must be from 1 to {MAX_GAMES}")
        rulebook = _rulebook(rules)
        trial = Trial(_maps(map_, colours, range_, rulebook), rulebook, games, seed)
    found = report(trial, list(_with_progress(outcomes(trial, os.cpu_count() or 1), games)))
    if as_json:
        echo_json(shapes.dump(found))
    else:
        click.echo("\n".join(text.lines(found)).encode())


def _with_progress(battles: Iterable["Outcome"], games: int) -> Iterator["Outcome"]:
    """Click draws its bar only on a terminal, so a log gets a line for each tenth."""
    is_log = not sys.stderr.isatty()
    with click.progressbar(
        battles, games, "Battles", hidden=is_log, show_pos=True, file=sys.stderr
    ) as bar:
        for played, outcome in enumerate(bar, start=1):
            tenths = 10 * played // games
            if is_log and tenths > 10 * (played - 1) // games:
                click.echo(f"Battles  [{'#' * tenths:-<10}]  {played}/{games}", err=True)
            yield outcome


def _rulebook(wanted: str | None) -> "Rulebook":
    """A file comes before a ready set of the same name."""
    from server import house_rules
    from server.rules.battle.rulebook import Rulebook

    if wanted is None:
        return Rulebook()
    if wanted in house_rules.READY and not Path(wanted).is_file():
        return house_rules.READY[wanted]
    if not os.path.lexists(wanted):
        name, ready = click.format_filename(wanted), ", ".join(house_rules.READY)
        raise CommandError(f"{name}: no such file, and not a ready set ({ready})")
    with reading(Path(wanted)) as stream:
        return house_rules.read(stream.read(house_rules.MAX_BYTES + 1)).rulebook


def _maps(
    wanted: str | None, colours: Sequence[str], range_: str | None, rulebook: "Rulebook"
) -> dict[str, "Map"]:
    from server.rules.battle.armies import lack_of_room
    from server.rules.battle.fronts import FRONTS

    if wanted is None:
        maps = FRONTS
    elif wanted in FRONTS:
        maps = {wanted: FRONTS[wanted]}
    elif wanted == "-" or os.path.lexists(wanted):
        maps = {click.format_filename(wanted, shorten=True): read_map(wanted, colours, range_)}
    else:
        name = click.format_filename(wanted)
        raise CommandError(f"{name}: no such file, and not a ready map ({', '.join(FRONTS)})")
    for name, one in maps.items():
        if refusal := lack_of_room(one, rulebook):
            cause = _NO_ROOM[refusal.code].format_map(refusal.params).replace("_", " ")
            raise CommandError(f"{name}: {cause}")
    return maps
