"""What is remembered of the agent's acts, and the rows in which the store keeps it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import TypeAlias, assert_never


@dataclass(frozen=True, slots=True)
class Made:
    """The agent made a path that was not there."""

    path: str
    when: float


@dataclass(frozen=True, slots=True)
class Changed:
    """The agent changed a file that held no unsaved work of the user's."""

    path: str
    when: float


@dataclass(frozen=True, slots=True)
class Shared:
    """The agent changed a file on top of the user's unsaved work."""

    path: str


@dataclass(frozen=True, slots=True)
class MovedIn:
    """The agent moved something of the user's to this path."""

    path: str


@dataclass(frozen=True, slots=True)
class SecretCopied:
    """The agent copied or moved a secret file to this path."""

    path: str


@dataclass(frozen=True, slots=True)
class FileMark:
    """By this a file's content is known again: see marks.py."""

    changed_ns: int
    digest: str


class NoMark(Enum):
    UNKNOWN = ""  # the first release kept none
    DUE = "?"  # it is to be taken once the call has run
    FOREIGN = "!"  # someone else has changed the file


Mark: TypeAlias = FileMark | NoMark


@dataclass(frozen=True, slots=True)
class Seen:
    """The agent read a file, or made a copy of it."""

    path: str
    mark: Mark = NoMark.UNKNOWN  # of its content then


@dataclass(frozen=True, slots=True)
class Left:
    """What a file held when the agent had written it."""

    path: str
    mark: Mark


@dataclass(frozen=True, slots=True)
class Ran:
    """A call was running between these times, in nanoseconds, and so may have made files that it does not name."""

    start: int
    end: int
    edits: bool  # it may also have changed files that were there, as a formatter does


@dataclass(frozen=True, slots=True)
class ScriptWritten:
    """The agent wrote the whole of a script. Empty text withdraws an earlier record."""

    path: str
    text: str


class Ownable(StrEnum):
    """What the agent can make or start, apart from files. The comments say what names each."""

    BRANCH = "branch"  # its name, or `refs/tags/` and a tag's name
    STASH = "stash"  # the repository's git folder
    MERGE = "merge"  # the checkout
    PROCESS = "process"  # its program, or its port
    RESOURCE = "resource"
    DATABASE = "database"


@dataclass(frozen=True, slots=True)
class Owned:
    """The agent made or started something."""

    what: Ownable
    name: str
    when: float


@dataclass(frozen=True, slots=True)
class SharedStash:
    """The agent made a stash that may hold changes of the user's."""

    when: float


@dataclass(frozen=True, slots=True)
class Switched:
    """The agent switched a checkout to a branch, which is empty where it is not known."""

    checkout: str
    head_stamp: str  # of its HEAD file before the switch
    branch: str


@dataclass(frozen=True, slots=True)
class RemoteChanged:
    """The agent added a remote or changed its address. Once a push to it has run, it is no longer new."""

    checkout: str
    remote: str
    pushed: bool


@dataclass(frozen=True, slots=True)
class OpeningRemotes:
    """The remotes that a repository had when the conversation began."""

    git_folder: str
    address_hashes: tuple[str, ...]


_FileRecord: TypeAlias = Made | Changed | Shared | MovedIn | SecretCopied | Seen | Left | Ran | ScriptWritten
Record: TypeAlias = _FileRecord | Owned | SharedStash | Switched | RemoteChanged | OpeningRemotes


def now() -> float:
    """In whole seconds, as the store keeps it."""
    return round(time.time())


def encode(record: Record) -> tuple[str, str, str]:
    """The row to store: a kind, a name and a detail. Older databases hold these rows, so their form never changes."""
    match record:
        case Made(path, when):
            return "made", path, f"{when:.0f}"
        case Changed(path, when):
            return "changed", path, f"{when:.0f}"
        case Shared(path):
            return "shared", path, ""
        case MovedIn(path):
            return "moved-in", path, ""
        case SecretCopied(path):
            return "secret", path, ""
        case Seen(path, mark):
            return "seen", path, _mark_text(mark)
        case Left(path, mark):
            return "left", path, _mark_text(mark)
        case Ran(start, end, edits):
            return "ran", "edits" if edits else "", f"{start} {end}"
        case ScriptWritten(path, text):
            return "text", path, text
        case Owned(what, name, when):
            return "own", f"{what}:{name}", f"{when:.0f}"
        case SharedStash(when):
            return "own", "stash:shared", f"{when:.0f}"
        case Switched(checkout, head_stamp, branch):
            return "switched", checkout, f"{head_stamp} {branch}"
        case RemoteChanged(checkout, remote, pushed):
            return "remote", f"{checkout} {remote}", "pushed" if pushed else "changed"
        case OpeningRemotes(git_folder, address_hashes):
            return "remotes", git_folder, " ".join(address_hashes)
    assert_never(record)


def decode(row: Sequence[str]) -> Record | None:
    """None for a row that only a later version knows."""
    match row:
        case "made", path, when:
            return Made(path, _seconds(when))
        case "changed", path, when:
            return Changed(path, _seconds(when))
        case "shared", path, _:
            return Shared(path)
        case "moved-in", path, _:
            return MovedIn(path)
        case "secret", path, _:
            return SecretCopied(path)
        case "seen", path, mark:
            return Seen(path, _mark_in(mark))
        case "left", path, mark:
            return Left(path, _mark_in(mark))
        case "ran", edits, times:
            start, _, end = times.partition(" ")
            return Ran(int(start), int(end), bool(edits)) if start.isdecimal() and end.isdecimal() else None
        case "text", path, text:
            return ScriptWritten(path, text)
        case "own", "stash:shared", when:
            return SharedStash(_seconds(when))
        case "own", name, when:
            what, _, name = name.partition(":")
            return Owned(Ownable(what), name, _seconds(when)) if what in list(Ownable) else None
        case "switched", checkout, detail:
            head_stamp, _, branch = detail.partition(" ")
            return Switched(checkout, head_stamp, branch)
        case "remote", name, detail:
            checkout, _, remote = name.rpartition(" ")
            return RemoteChanged(checkout, remote, pushed=detail != "changed")
        case "remotes", git_folder, hashes:
            return OpeningRemotes(git_folder, tuple(hashes.split()))
    return None


def _seconds(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return 0.0


def _mark_text(mark: Mark) -> str:
    return f"{mark.changed_ns} {mark.digest}" if isinstance(mark, FileMark) else mark.value


def _mark_in(text: str) -> Mark:
    changed, _, digest = text.partition(" ")
    return FileMark(int(changed), digest) if digest else NoMark(text)
