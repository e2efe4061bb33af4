"""Errors that are the user's to fix. The command line prints them without a traceback."""

INTERRUPTED = 130
"""The exit status after Ctrl-C."""


class UserError(Exception):
    """A fault in content, in a file or in the surroundings. The exit status is 1."""


class UsageError(UserError):
    """A request that makes no sense, such as an unknown id. The exit status is 2."""
