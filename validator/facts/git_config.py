"""Git's settings as git itself reads them, kept until one of their files changes."""

import os
import posixpath
import time
from collections.abc import Iterator, Mapping

from ..effects.inline.values import expand_home
from .git import Git
from .repository import Repository

GitConfig = Mapping[str, str]  # the section and the key are in lower case, as in `branch.Topic.remote`
_Stamp = tuple[int, int, int] | None

_KEPT = 64
_CLOCK_TICK_NS = 10_000_000  # the clock that stamps files may lag by this much


class GitConfigs:
    """Shared by threads: at worst two of them ask git the same."""

    def __init__(self, home: str) -> None:
        self._home = home
        self._kept: dict[Repository | None, tuple[dict[str, _Stamp], GitConfig]] = {}

    def of(self, repository: Repository | None, git: Git) -> GitConfig | None:
        """With no repository, only the user's and the system's settings. None where git fails or is late."""
        kept = self._kept.get(repository)
        if kept and all(_stamp(path) == stamp for path, stamp in kept[0].items()):
            return kept[1]
        asked = time.time_ns() - _CLOCK_TICK_NS
        settings = git.settings(repository)
        if settings is None:
            return None
        config = {key: value for _, key, value in settings}
        stamps = {path: _stamp(path) for path in self._files(repository, settings)}
        if not any(stamp and stamp[2] >= asked for stamp in stamps.values()):  # else git may have read an older text
            if len(self._kept) >= _KEPT:
                self._kept.clear()
            self._kept[repository] = stamps, config
        return config

    def _files(self, repository: Repository | None, settings: list[tuple[str, str, str]]) -> Iterator[str]:
        """The files that the settings came from, and those that could add to them but are missing or empty."""
        yield from ("/etc/gitconfig", f"{self._home}/.config/git/config", f"{self._home}/.gitconfig")
        if repository:
            yield from (f"{repository.common}/config", f"{repository.folder}/config.worktree")
        for file, key, value in settings:
            yield file
            if key.startswith(("include.", "includeif.")):
                yield posixpath.join(posixpath.dirname(file), expand_home(value, self._home))
            if repository and key.startswith("includeif.onbranch:"):
                yield f"{repository.folder}/HEAD"


def remote_addresses(config: GitConfig) -> dict[str, str]:
    """Where a push to each remote goes."""
    names = [key[7:-4] for key in config if key.startswith("remote.") and key.endswith(".url")]
    return {name: config.get(f"remote.{name}.pushurl") or config[f"remote.{name}.url"] for name in names}


def _stamp(path: str) -> _Stamp:
    try:
        found = os.stat(path)
    except (OSError, ValueError):
        return None
    return found.st_ino, found.st_size, found.st_ctime_ns
