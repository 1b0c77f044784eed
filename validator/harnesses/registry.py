"""Every harness, and every format of recorded conversation."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Protocol

from ..errors import DocumentError
from . import cases, claude_code, codex, gemini, opencode
from .claude_code import transcript as claude_transcript
from .codex import transcript as codex_transcript
from .gemini import transcript as gemini_transcript
from .harness import Harness
from .opencode import transcript as opencode_transcript
from .recording import Recording, Row, Skipped, json_document, json_rows

_ROWS_TO_RECOGNISE = 200
_SQLITE = b"SQLite format 3\0"


class Format(Protocol):
    def recognises(self, row: Row) -> bool: ...

    def recordings(self, path: Path, skipped: Skipped) -> Iterator[Recording]: ...


_ADAPTERS: list[Harness] = [claude_code, opencode, codex, gemini]
HARNESSES = {harness.NAME: harness for harness in _ADAPTERS}
_DOCUMENTS: list[Format] = [gemini_transcript, opencode_transcript]
FORMATS: list[Format] = [cases, claude_transcript, codex_transcript, *_DOCUMENTS]


def read_recordings(path: Path, skipped: Skipped) -> Iterator[Recording]:
    """The conversations in a file, whose format is told from its content."""
    try:
        with path.open("rb") as file:
            if file.read(len(_SQLITE)) == _SQLITE:
                return iter(opencode_transcript.database_recordings(path, skipped))
        for row in islice(json_rows(path, Skipped()), _ROWS_TO_RECOGNISE):
            for known in FORMATS:
                if known.recognises(row):
                    return known.recordings(path, skipped)
        document = json_document(path) or {}
        for known in _DOCUMENTS:
            if known.recognises(document):
                return known.recordings(path, skipped)
    except OSError as error:
        raise DocumentError(f"{path}: {error.strerror}") from None
    raise DocumentError(
        f"{path}: holds no conversation in a format that remit knows: it reads whole transcripts of "
        f"{', '.join(HARNESSES)}, and case files"
    )
