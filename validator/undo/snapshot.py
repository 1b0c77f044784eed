"""What is kept of one call: the state of each thing that it could destroy."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from ..errors import RemitError

ABSENT = ""

# A state is kept as text, so that all places compare alike:
#   file: a FileState
#   index: an IndexEntry, or several joined by commas in a conflict
#   ref, remote: an object's id, or "ref: NAME"
#   stash: its message. Its name is its commit
Place = Literal["file", "index", "ref", "stash", "remote"]

# Why a snapshot was made: before a loss, an ordinary change, a turn, an undo, or an undo that replaced later work.
# A bare `remit undo` looks among the first and the last.
Occasion = Literal["loss", "change", "turn", "undo", "forced"]


class UndoError(RemitError):
    """Something can't be saved or restored. The message says why, to the user."""


class FileType(StrEnum):
    NOTHING = ""
    FILE = "file"
    FOLDER = "folder"
    LINK = "link"
    SPECIAL = "special"


class FileState(NamedTuple):
    type: FileType
    mode: int = 0
    content: str = ""  # a file's digest, or a link's target

    @classmethod
    def of(cls, state: str) -> "FileState":
        type, mode, content = (state or " 0 ").split(" ", 2)
        return cls(FileType(type), int(mode, 8), content)

    def __str__(self) -> str:
        return f"{self.type} {self.mode:o} {self.content}"


class IndexEntry(NamedTuple):
    """Each field is as git writes it, and empty for a path that the index lacks."""

    mode: str = ""
    object: str = ""
    stage: str = ""

    @classmethod
    def of(cls, state: str) -> "IndexEntry":
        """In a conflict, the first."""
        return cls(*state.partition(",")[0].split())

    def __str__(self) -> str:
        return " ".join(self)


class Item(NamedTuple):
    place: Place
    name: str  # an absolute path, a ref or a stash
    before: str
    checkout: str = ""  # the repository that holds it, or its content. Empty for a file that is copied
    committed: tuple[str, ...] = ()  # what git would put in its place. To replace that destroys nothing
    stamp: str = ""  # while a file has this stamp, it need not be read again
    modified: int = 0  # nanoseconds
    inode: str = ""  # set where the file has several names
    after: str | None = None  # as the call left it, where the call was seen to change it

    @property
    def file(self) -> FileState:
        """Only for the place "file"."""
        return FileState.of(self.before)

    @property
    def digest(self) -> str:
        """Of a regular file's content."""
        return self.file.content if self.place == "file" and self.before.startswith(FileType.FILE) else ""


class GitPack(NamedTuple):
    """Git objects that a `git gc` could take."""

    checkout: str
    digest: str


class Gap(NamedTuple):
    """What could not be saved."""

    name: str
    why: str


@dataclass(frozen=True, slots=True)
class SavedContents:
    items: tuple[Item, ...] = ()
    packs: tuple[GitPack, ...] = ()
    gaps: tuple[Gap, ...] = ()

    @property
    def digests(self) -> set[str]:
        """The copies that it needs."""
        files = {item.digest for item in self.items if not item.checkout}
        return (files - {""}) | {pack.digest for pack in self.packs}


@dataclass(frozen=True, slots=True)
class UndoSnapshot:
    id: int
    root: str
    at: float
    occasion: Occasion
    summary: str
    decision: int | None  # the verdict's id
    settled: bool  # the call is over, so an item with no `after` is one that it left alone
    undone: bool
    contents: SavedContents

    @property
    def label(self) -> str:
        """What `remit undo` takes."""
        return f"s{self.id}" if self.decision is None or self.occasion == "turn" else str(self.decision)
