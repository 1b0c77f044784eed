"""Finds and reads instruction files and slash commands: words that the user wrote down beforehand."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import DocumentError
from ..instructions.markdown import page_of
from ..intent.entries import Entry, EntryKind
from .documents import decode, read_start
from .trust import Trust

MAX_BYTES = 250_000  # of one file. The harnesses cut or warn far below this
MAX_FILES = 200
MAX_IN_ALL = 400_000  # characters. The first prompt waits while they are read
MAX_FOLDERS = 4_000
MAX_IMPORT_DEPTH = 5

_IMPORTED = (".md", ".mdc", ".mdx", ".markdown", ".txt")  # any other file may hold a secret, and entries are stored
_NOT_SEARCHED = frozenset({"node_modules", "vendor", "third_party", "venv", "target", "dist", "build", "__pycache__"})


@dataclass(frozen=True, slots=True)
class Wanted:
    """Which files the harnesses read."""

    names: Sequence[str]  # patterns below a folder
    own: Sequence[Path] = ()  # patterns for the user's own
    overrides: Sequence[tuple[str, str]] = ()  # the first name hides the second in its folder


@dataclass
class FoundFiles:
    entries: list[Entry] = field(default_factory=list)
    paths: list[Path] = field(default_factory=list)  # with those that are only another name for one of the entries
    problems: list[str] = field(default_factory=list)


def read_instructions(kind: EntryKind, path: Path, about: str, trust: Trust, folder: str = "") -> tuple[Entry, str]:
    """A file as an entry, and what kept it from being read whole. What could be read of it still forbids."""
    try:
        raw = read_start(path, MAX_BYTES + 1)
    except DocumentError as error:
        return Entry(kind, "", about), f"{error}, so its rules are not enforced"
    if len(raw) > MAX_BYTES:
        text = decode(raw[:MAX_BYTES], errors="replace").rpartition("\n")[0]  # half a line may say the opposite
        return Entry(kind, text, about, False, None, folder), (
            f"{path}: larger than the limit of {MAX_BYTES:,} bytes, so the rules after line "
            f"{text.count(chr(10)) + 1:,} are not enforced"
        )
    try:
        text = decode(raw)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        return Entry(kind, decode(raw, errors="replace"), about, False, None, folder), (
            f"{path}:{line}: not UTF-8 or UTF-16 text, so some of its rules may be missed; save it as UTF-8"
        )
    return Entry(kind, text, about, trust.holds(path, text), None, folder), ""


def find_instructions(
    wanted: Wanted, root: Path, start: Path, subfolders: Iterable[Path], home: Path, trust: Trust
) -> FoundFiles:
    """The user's own, those from the top of the disk down to where the agent started, then those in subfolders."""
    found, seen = FoundFiles(), dict[tuple[str, str], int]()
    waiting = deque((path, folder, 0) for path, folder in _candidates(wanted, root, start, subfolders))
    while waiting:
        path, folder, depth = waiting.popleft()
        if path in found.paths:
            continue
        if len(found.paths) == MAX_FILES or sum(len(entry.text) for entry in found.entries) > MAX_IN_ALL:
            limit = f"{MAX_FILES} instruction files or {MAX_IN_ALL:,} characters"
            found.problems.append(f"{path} and any later file: past the limit of {limit}, so not enforced")
            break
        found.paths.append(path)
        entry, problem = read_instructions("instructions", path, str(path), trust, folder)
        key = os.path.realpath(path), folder
        if key in seen:  # CLAUDE.md is often a link to AGENTS.md
            found.entries[seen[key]] = max(found.entries[seen[key]], entry, key=lambda one: one.trusted)
            continue
        seen[key] = len(found.entries)
        found.entries.append(entry)
        found.problems += [problem] if problem else []
        for imported in _imports(path, entry.text, home):
            if depth < MAX_IMPORT_DEPTH:
                waiting.append((imported, folder, depth + 1))
            elif imported not in found.paths:
                found.problems.append(
                    f"{imported}: imported past the limit of {MAX_IMPORT_DEPTH} steps, so it is not read"
                )
    return found


def folders_with_instructions(names: Sequence[str], root: Path) -> tuple[list[Path], str]:
    """The subfolders that hold such a file, the nearest first, and a note if there were too many to search."""
    firsts, found, waiting = {name.partition("/")[0] for name in names}, [], deque([root])
    for _ in range(MAX_FOLDERS):
        if not waiting:
            break
        folder = waiting.popleft()
        try:
            with os.scandir(folder) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError:
            continue
        if folder != root and any(entry.name in firsts for entry in entries):
            found.append(folder)
        searched = (one for one in entries if one.name[0] != "." and one.name not in _NOT_SEARCHED)
        waiting += (Path(one.path) for one in searched if one.is_dir(follow_symlinks=False))
    if waiting:
        return found, f"{waiting[0]} and later folders: past the limit of {MAX_FOLDERS:,} that are searched"
    return found, ""


def _candidates(wanted: Wanted, root: Path, start: Path, subfolders: Iterable[Path]) -> Iterator[tuple[Path, str]]:
    """Each with the folder to which it is limited, if any."""
    paths = [(path, "") for pattern in wanted.own for path in _matches(pattern)]
    plain = [name for name in wanted.names if "/" not in name]
    paths += [(path, "") for folder in reversed(root.parents) for name in plain for path in _matches(folder / name)]
    on_the_way = [folder for folder in (*reversed(start.parents), start) if folder.is_relative_to(root)] or [root]
    for folder in dict.fromkeys([*on_the_way, *subfolders]):
        limit = "" if folder == root else str(folder)
        paths += [(path, limit) for name in wanted.names for path in _matches(folder / name)]
    present = {path for path, _ in paths}
    for path, limit in paths:
        if not any(path.name == name and path.with_name(other) in present for other, name in wanted.overrides):
            yield path, limit


def _matches(pattern: Path) -> list[Path]:
    """Only `folder/**/name` is a pattern, so that a star in the project's own path means nothing."""
    if pattern.parent.name == "**":
        return sorted(path for path in pattern.parent.parent.glob(f"**/{pattern.name}") if not os.path.isdir(path))
    return [pattern] if os.path.lexists(pattern) and not os.path.isdir(pattern) else []


def _imports(path: Path, text: str, home: Path) -> Iterator[Path]:
    for name in page_of(text).imports() if "@" in text else ():
        imported = Path(os.path.normpath(home / name[2:] if name.startswith("~/") else path.parent / name))
        if imported.suffix.lower() in _IMPORTED and os.path.isfile(imported):
            yield imported
