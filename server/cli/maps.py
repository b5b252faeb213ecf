"""`macromap map`."""

import click

map_ = click.Command("map", hidden=True)
