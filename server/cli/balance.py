"""`macromap balance`."""

import click

balance = click.Command("balance", hidden=True)
