"""Why a server could not start."""


class CannotServeError(Exception):
    """The message is one line for the master: the cause, and what to do."""
