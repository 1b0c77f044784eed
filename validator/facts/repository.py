"""What a git repository's own files say: HEAD and refs. Reading them starts no process."""

import glob
import os
import posixpath
from dataclasses import dataclass

from .files import read_text, real, status
from .places import lineage

_MAX_REFS_BYTES = 20_000_000
_IN_PROGRESS = ("MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "rebase-merge", "rebase-apply")


@dataclass(frozen=True, slots=True)
class Repository:
    top: str
    folder: str  # this checkout's git folder
    common: str  # the one that its worktrees share

    @property
    def is_main(self) -> bool:
        return self.folder == self.common

    def head(self) -> str | None:
        """The branch that is checked out. During a rebase, the one being rebased."""
        for name in ("HEAD", "rebase-merge/head-name", "rebase-apply/head-name"):
            ref = (read_text(f"{self.folder}/{name}") or "").strip().removeprefix("ref: ")
            if ref.startswith("refs/heads/"):
                return ref.removeprefix("refs/heads/")
        return None

    def head_stamp(self) -> str:
        found = status(f"{self.folder}/HEAD")
        return f"{found.st_ino}.{found.st_mtime_ns}" if found else "none"

    def uses_reftable(self) -> bool:
        """Such a repository keeps its refs in a binary format, so git has to be asked."""
        return status(f"{self.common}/reftable") is not None

    def has_ref(self, ref: str) -> bool:
        if ".." in ref:
            return False
        if os.path.isfile(f"{self.common}/{ref}"):
            return True
        return f" {ref}\n" in (read_text(f"{self.common}/packed-refs", _MAX_REFS_BYTES) or "")

    def remote_head(self, remote: str) -> str | None:
        text = (read_text(f"{self.common}/refs/remotes/{remote}/HEAD") or "").strip()
        prefix = f"ref: refs/remotes/{remote}/"
        return text.removeprefix(prefix) if text.startswith(prefix) else None

    def worktrees_called(self, path: str) -> list["Repository"]:
        """The linked one at this path, or else those with its last name, which git takes too."""
        pointers = glob.glob(f"{glob.escape(self.common)}/worktrees/*/gitdir")
        tops = [
            posixpath.dirname(real(posixpath.join(one.removesuffix("gitdir"), (read_text(one) or "").strip())))
            for one in pointers
        ]
        meant = [path] if path in tops else [top for top in tops if posixpath.basename(top) == posixpath.basename(path)]
        return [found for top in meant if (found := find_repository(top)) and found.top == top]

    def merging(self) -> bool:
        return any(status(f"{self.folder}/{name}") for name in _IN_PROGRESS)

    def stash_times(self) -> list[float]:
        """When each stash was made, the newest first."""
        lines = (read_text(f"{self.common}/logs/refs/stash") or "").splitlines()
        stamps = (line.partition("\t")[0].split()[-2:-1] for line in reversed(lines))
        return [float(stamp[0]) if stamp and stamp[0].isdecimal() else 0.0 for stamp in stamps]


def find_repository(path: str) -> Repository | None:
    for top in lineage(path if path.startswith("/") else ""):
        folder = f"{top}/.git"
        if status(folder) is None:
            continue
        if not os.path.isdir(folder):
            pointer = (read_text(folder) or "").strip()
            folder = real(posixpath.join(top, pointer.removeprefix("gitdir:").strip()))
        if status(f"{folder}/HEAD"):
            shared = (read_text(f"{folder}/commondir") or "").strip()
            return Repository(top, folder, real(posixpath.join(folder, shared)) if shared else folder)
    return None
