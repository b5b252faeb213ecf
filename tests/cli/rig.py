"""The `macromap` command, run in the test's own process."""

from click.testing import CliRunner

from server.cli import main


def macromap(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))
