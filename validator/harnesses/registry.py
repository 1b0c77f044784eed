"""Every harness, and every format of recorded conversation."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, Protocol

from ..errors import DocumentError
from . import cases, claude_code, claude_transcript
from .harness import Harness
from .recording import Recording, Skipped, json_rows

_ROWS_TO_RECOGNISE = 200


class Format(Protocol):
    def recognises(self, row: dict[str, Any]) -> bool: ...

    def recordings(self, path: Path, skipped: Skipped) -> Iterator[Recording]: ...


_ADAPTERS: list[Harness] = [claude_code]
HARNESSES = {harness.NAME: harness for harness in _ADAPTERS}
FORMATS: list[Format] = [cases, claude_transcript]


def read_recordings(path: Path, skipped: Skipped) -> Iterator[Recording]:
    """The conversations in a file, whose format is told from its first rows."""
    try:
        for row in islice(json_rows(path, Skipped()), _ROWS_TO_RECOGNISE):
            for known in FORMATS:
                if known.recognises(row):
                    return known.recordings(path, skipped)
    except OSError as error:
        raise DocumentError(f"{path}: {error.strerror}") from None
    raise DocumentError(f"{path}: holds no conversation in a format that remit knows")
