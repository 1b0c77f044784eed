"""Reading the disk within limits: nothing here waits on a pipe, or walks a tree without end."""

import fnmatch
import json
import os
import stat
from collections.abc import Iterator
from itertools import islice

from .places import is_pattern

MAX_BYTES = 500_000
MAX_MATCHES = 200
MAX_ENTRIES = 5000
MAX_PATH = 4096


def status(path: str) -> os.stat_result | None:
    try:
        return os.lstat(path)
    except (OSError, ValueError):
        return None


def real(path: str) -> str:
    try:
        return os.path.realpath(path)
    except (OSError, ValueError):
        return path


def is_folder(path: str) -> bool:
    """A link to a folder is none."""
    found = status(path)
    return found is not None and stat.S_ISDIR(found.st_mode)


def read_bytes(path: str, limit: int) -> bytes | None:
    """None for anything but a regular file within the limit."""
    try:
        found = os.stat(path)
        if not stat.S_ISREG(found.st_mode) or found.st_size > limit:
            return None
        with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as file:
            return file.read(found.st_size + 1) or b""
    except (OSError, ValueError):
        return None


def read_text(path: str, limit: int = MAX_BYTES) -> str | None:
    """None for anything but a regular text file within the limit."""
    if (raw := read_bytes(path, limit)) is None:
        return None
    text = raw.decode(json.detect_encoding(raw), "replace")  # a stray byte must not hide the rest of a script
    return None if "\0" in text[:1000] else text.replace("\r\n", "\n")  # to a shell, a lone CR ends no line


def walk(folder: str) -> list[str] | None:
    """Every file below a folder, with a `.git` counted as one. None where there are too many, or some are hidden."""
    found: list[str] = []
    waiting, count = [folder], 0
    try:
        while waiting:
            with os.scandir(waiting.pop()) as entries:
                for entry in entries:
                    if (count := count + 1) > MAX_ENTRIES:
                        return None
                    descend = entry.is_dir(follow_symlinks=False) and entry.name != ".git"
                    (waiting if descend else found).append(entry.path)
    except OSError:
        return None
    return found


def expand(pattern: str, entries_left: Iterator[int], wide: bool) -> list[str] | None:
    """The paths that an absolute pattern matches; if `wide`, also hidden ones and in any case. None for too many."""
    paths = [""]
    budget = islice(entries_left, MAX_ENTRIES)
    try:
        for part in pattern.strip("/").split("/"):
            if part == "**":
                paths = [below for path in paths for below in _folders(path, budget)]
            elif is_pattern(part):
                wanted = part.replace("[^", "[!")
                paths = [e.path for path in paths for e in _entries(path, budget) if _matches(e.name, wanted, wide)]
            else:
                paths = [f"{path}/{part}" for path in paths]
    except OverflowError:
        return None
    paths = sorted(path for path in paths if status(path))
    return paths if len(paths) <= MAX_MATCHES else None


def _matches(name: str, pattern: str, wide: bool) -> bool:
    if wide:
        return fnmatch.fnmatchcase(name, pattern) or fnmatch.fnmatchcase(name.lower(), pattern.lower())
    return fnmatch.fnmatchcase(name, pattern) and (name[0] != "." or pattern[0] == ".")


def _entries(folder: str, budget: Iterator[int]) -> Iterator[os.DirEntry[str]]:
    try:
        with os.scandir(folder or "/") as entries:
            for entry in entries:
                if next(budget, None) is None:
                    raise OverflowError
                yield entry
    except (OSError, ValueError):
        return


def _folders(top: str, budget: Iterator[int]) -> list[str]:
    folders = [top]
    for folder in folders:
        folders += [e.path for e in _entries(folder, budget) if e.is_dir(follow_symlinks=False) and e.name != ".git"]
    return folders
