"""The failures that the command line reports."""


class CommandError(Exception):
    """The message is one line for the master: the cause, and what to do."""


def printable(text: str) -> str:
    """A file is anyone's, so its text must not break a line or steer the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
