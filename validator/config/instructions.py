"""Instruction files and slash commands: words that the user wrote down beforehand."""

from pathlib import Path

from ..errors import DocumentError
from ..intent.entries import Entry, EntryKind
from .documents import MAX_BYTES, decode, read_start
from .trust import Trust


def read_instructions(kind: EntryKind, path: Path, about: str, trust: Trust) -> Entry:
    """A file as an entry. One that is gone has no text; one too long, or in a legacy encoding, still forbids."""
    try:
        text = decode(read_start(path, MAX_BYTES + 1), errors="replace")
    except DocumentError:
        return Entry(kind, "", about)
    return Entry(kind, text, about, trust.holds(path, text))
