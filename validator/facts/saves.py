"""What the earlier git commands of a call have saved, or put at risk, by the time of a discard."""

import fnmatch
from collections.abc import Iterable, Sequence

from ..effects.effect import Effect
from ..effects.names import Detail, Kind, Trait
from .places import is_pattern, lineage


class Pathspec:
    """Paths and patterns, as git takes them."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._paths = set(paths)
        self._above = {folder for path in self._paths for folder in lineage(path)}
        self._patterns = [path for path in self._paths if is_pattern(path)]

    def covers(self, name: str) -> bool:
        """A name may be a folder that stands for all that is in it."""
        if name in self._above or not self._paths.isdisjoint(lineage(name)):
            return True
        return any(fnmatch.fnmatchcase(up, pattern) for pattern in self._patterns for up in lineage(name))


class Saves:
    def __init__(self, discard: Effect, earlier: Sequence[Effect]) -> None:
        """`earlier` are those in the same repository."""
        self._discard = discard
        self._earlier = [
            (one, Pathspec(one.names("path")))
            for one in earlier
            if one.kind in (Kind.GIT_CHANGE, Kind.GIT_COMMIT, Kind.GIT_REWRITE, Kind.GIT_PURGE)
        ]

    def any_that(self, detail: Detail) -> bool:
        return any(detail in one.details for one, _ in self._earlier)

    def may_be_staged(self, name: str, ignored: bool) -> bool:
        adds = ((one, paths) for one, paths in self._earlier if Detail.STAGES in one.details)
        return any(
            (paths.covers(name) or not _has_known_paths(one)) and (Trait.FORCED in one.traits or not ignored)
            for one, paths in adds
        )

    def holds(self, name: str, tracked: bool, staged: bool = False, surely: bool = True) -> bool:
        """Whether a stash or commit takes this file in. One that may have failed saves nothing."""
        for effect, paths in self._earlier:
            if effect.details & {Detail.UNSTAGES, Detail.UNTRACKS}:
                tracked, staged = tracked and Detail.UNTRACKS not in effect.details, False
            if (surely and not self._discard.follows(effect)) or Detail.PARTIAL in effect.details:
                continue
            named = paths.covers(name) if effect.names("path") else Trait.EVERYTHING in effect.traits
            if Detail.STAGES in effect.details:
                staged = staged or named
            elif Detail.STASHES in effect.details:
                if (named or not effect.names("path")) and (tracked or staged or Trait.UNTRACKED in effect.traits):
                    return self._stash_stays()
            elif effect.kind == Kind.GIT_COMMIT and (staged or (named and tracked)):
                return True
        return False

    def _stash_stays(self) -> bool:
        return not self.any_that(Detail.UNSTASHES) and all(one.kind != Kind.GIT_PURGE for one, _ in self._earlier)


def _has_known_paths(effect: Effect) -> bool:
    return bool(effect.targets) and all(target.resolved for target in effect.targets)
