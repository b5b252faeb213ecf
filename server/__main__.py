"""Lets `python -m server` stand for the `macromap` command."""

from server.cli import main

main(prog_name="macromap")
