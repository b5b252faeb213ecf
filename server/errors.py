"""The failures that the command line reports."""


class CommandError(Exception):
    """The message is one line for the master: the cause, and what to do."""
