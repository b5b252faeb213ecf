"""The failures that the command line reports."""

import json

_LONGEST_VALUE = 120


class CommandError(Exception):
    """The message is one line for the master: the cause, and what to do."""


def printable(text: str) -> str:
    """A file is anyone's, so its text must not break a line or steer the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(value: object) -> str:
    """A value from a file, as JSON that is short and safe to print."""
    text = printable(json.dumps(value, ensure_ascii=False))
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."
