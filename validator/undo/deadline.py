"""The time that a save may take."""

import time

from .snapshot import UndoError

LATE = "there was no time to copy it"


class TimeLimit:
    def __init__(self, seconds: float = 24 * 3600) -> None:
        self._end = time.monotonic() + seconds

    @property
    def left(self) -> float:
        return self._end - time.monotonic()

    def check(self) -> None:
        if time.monotonic() > self._end:
            raise UndoError(LATE)

    def cut(self) -> None:
        """Makes a save in another thread give up."""
        self._end = 0
