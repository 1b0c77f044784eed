"""The few things that are known not to fail, so that a `cd` or a copy counts without `&&`."""

import posixpath
import re
from collections.abc import Sequence

from ..shell.flow import Steps
from ..shell.scope import Word
from .disk import Disk
from .effect import Effect
from .names import Detail, Kind, Trait

_ALWAYS = frozenset({"echo", "printf", "true", ":", "export", "set", "shopt", "unset", "trap", "sleep", "pwd", "cd"})
_TEMPORARY = re.compile(r".*/[^/]*XXX[^/]*")  # as remit names what `mktemp` makes
_MOST_EFFECTS = 200  # each question goes through them all, so after these nothing is sure


class Certainty:
    """The disk as the effects so far leave it."""

    def __init__(self, disk: Disk, effects: Sequence[Effect], sure: Steps) -> None:
        self._disk = disk
        self._effects = effects
        self._sure = sure

    def is_folder(self, path: str) -> bool:
        if not path or len(self._effects) > _MOST_EFFECTS:
            return False
        if (made := self._made(path)) is not None:
            return made
        if _TEMPORARY.fullmatch(path):
            return self._disk.can_write(posixpath.dirname(path))
        return any(map(self._disk.is_dir, ("*" in path and self._disk.glob(path)) or [path]))

    def cannot_fail(self, words: Sequence[Word], own: Sequence[Effect]) -> bool:
        """`own` are the effects of these words."""
        name = words[0].text
        if name in _ALWAYS:
            return True
        letters = "".join(word.text for word in words if word.text.startswith("-"))
        paths = [target for effect in own if effect.action == name for target in effect.targets]
        if not paths or len(self._effects) > _MOST_EFFECTS or not all(path.resolved for path in paths):
            return False
        if name == "rm":
            return "f" in letters and "r" in letters.lower()
        if name == "mkdir":
            return all(self._can_make(path.name, "p" in letters) for path in paths)
        return name in ("cp", "mv") and not letters.strip("-fpva") and all(map(self._can_copy, own))

    def _can_make(self, path: str, with_parents: bool) -> bool:
        if not with_parents:
            return not self._is_there(path) and self._takes_files(posixpath.dirname(path))
        while path != "/" and not self._is_there(path):
            path = posixpath.dirname(path)
        return self._takes_files(path)

    def _can_copy(self, effect: Effect) -> bool:
        paths, disk = effect.names("path"), self._disk
        if effect.kind == Kind.FILE_WRITE:
            return all(self._takes_files(posixpath.dirname(path)) for path in paths)
        return all(disk.exists(path) and not disk.is_dir(path) and self._made(path) is None for path in paths)

    def _takes_files(self, folder: str) -> bool:
        return self.is_folder(folder) and (self._disk.can_write(folder) or not self._disk.exists(folder))

    def _is_there(self, path: str) -> bool:
        latest = self._latest(path)
        if latest and latest.kind == Kind.FILE_DELETE and latest.step in self._sure:
            return False
        return bool(latest and latest.kind == Kind.FILE_WRITE) or self._disk.exists(path) or self.is_folder(path)

    def _made(self, path: str) -> bool | None:
        """True where the call has made the folder, False where it may have removed it, and else None."""
        latest = self._latest(path)
        if latest is None or latest.kind != Kind.FILE_WRITE:
            return None if latest is None else False
        if latest.step in self._sure and Trait.FOLDER in latest.traits:
            return True
        return None if all(one.kind == Kind.FILE_WRITE for one in self._touching(path)) else False

    def _latest(self, path: str) -> Effect | None:
        return next(iter(self._touching(path)[::-1]), None)

    def _touching(self, path: str) -> list[Effect]:
        return [effect for effect in self._effects if self._makes(effect, path) or self._may_remove(effect, path)]

    def _makes(self, effect: Effect, path: str) -> bool:
        if effect.kind != Kind.FILE_WRITE:
            return False
        return any(name == path or (Trait.FOLDER in effect.traits and _below(name, path)) for name in effect.names())

    def _may_remove(self, effect: Effect, path: str) -> bool:
        if effect.kind == Kind.FILE_DELETE:
            folders = (re.split(r"/[^/]*[*?$]", name)[0] for name in effect.names("path"))
            return any(_below(path, one) or path in effect.names() for one in folders)
        cleans = effect.kind in (Kind.GIT_DISCARD, Kind.GIT_SWITCH) or Detail.STASHES in effect.details
        return cleans and Trait.NEW not in effect.traits and _below(path, self._disk.root) and path != effect.cwd


def _below(path: str, folder: str) -> bool:
    return path.startswith(folder + "/")
