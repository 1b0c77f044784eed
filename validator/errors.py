"""Errors that name a cause which the user can fix. The command line prints them without a traceback."""


class RemitError(Exception):
    """The base of every error that remit raises on purpose."""


class DocumentError(RemitError):
    """A config, pack or settings file can't be used. The message names the file and, where known, the line."""


class LimitError(RemitError):
    """An input is past a stated limit. The call asks, since remit has not read it."""
