"""Instruction files and slash commands: words that the user wrote down beforehand."""

from pathlib import Path

from ..errors import DocumentError
from ..intent.entries import Entry, EntryKind
from .documents import MAX_BYTES, read_text
from .trust import Trust

_IN_PROJECT = ("CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", "GEMINI.md")


def project_instruction_files(root: Path) -> list[Path]:
    return [root / name for name in _IN_PROJECT]


def read_instructions(kind: EntryKind, path: Path, about: str, trust: Trust) -> Entry:
    """A file as an entry. One that is gone has no text; one in a legacy encoding can still forbid."""
    try:
        text = read_text(path)
    except DocumentError:
        return Entry(kind, _read_loosely(path), about)
    return Entry(kind, text, about, trust.holds(path, text))


def _read_loosely(path: Path) -> str:
    if not path.is_file():
        return ""
    try:
        with path.open(encoding="utf-8", errors="replace") as file:
            return file.read(MAX_BYTES)
    except OSError:
        return ""
