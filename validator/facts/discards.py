"""Whether discarding uncommitted changes loses anything for good."""

import fnmatch
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..effects.effect import Effect
from ..effects.names import Detail, Kind, Trait
from . import files
from .git import Survey
from .losses import count, users_work
from .places import is_pattern, lineage, within
from .records import Ownable
from .repository import Repository
from .view import ProjectView


def observe_discard(view: ProjectView, effect: Effect, repository: Repository, earlier: Sequence[Effect]) -> Effect:
    """`unsaved` where it loses the user's work, `recoverable` where it is known not to, and else neither."""
    paths = _paths(view, effect, repository)
    if paths is None:
        return effect
    same_repository = [one for one in earlier if view.repository(one.cwd) == repository]
    discard = _Discard(view, effect, repository, paths, same_repository)
    survey = view.git.survey(repository, discard.plain_paths(), ignored=Trait.IGNORED in effect.traits)
    if survey is None:
        return effect
    edited, untracked = discard.lost_edits(survey), discard.lost_untracked(survey)
    if edited or untracked:
        notes = [f"discards unsaved changes in {count(len(edited), 'file')}"] if edited else []
        notes += [f"deletes {count(len(untracked), 'untracked file')}"] if untracked else []
        return replace(effect.with_traits(Trait.UNSAVED), note=" and ".join(notes))
    return effect.with_traits(Trait.RECOVERABLE) if discard.absent_paths_are_harmless() else effect


def _paths(view: ProjectView, effect: Effect, repository: Repository) -> list[str] | None:
    """What is discarded. None where the repository's state can say nothing about it."""
    targets = [target for target in effect.targets if target.type == "path"]
    paths = [view.real(target.name, follow=False) for target in targets] or [repository.top]
    if not all(target.resolved for target in targets) or not all(within(path, repository.top) for path in paths):
        return None
    if Detail.WORKTREE in effect.details and repository.top != view.real(effect.cwd):
        return None
    return paths if os.path.isdir(effect.cwd) else None


@dataclass(frozen=True, slots=True)
class _Discard:
    view: ProjectView
    effect: Effect
    repository: Repository
    paths: Sequence[str]  # patterns too
    earlier: Sequence[Effect]  # in the same call and repository

    @property
    def _takes_untracked(self) -> bool:
        return Trait.UNTRACKED in self.effect.traits

    @property
    def _agent_began_merge(self) -> bool:
        return bool(self.view.history.owned(Ownable.MERGE, self.repository.top))

    def plain_paths(self) -> list[str]:
        """The paths, with each pattern cut back to the folder that holds its matches."""
        return [next(up for up in lineage(path) if not is_pattern(up) or files.status(up)) for path in self.paths]

    def lost_edits(self, survey: Survey) -> list[str]:
        """The tracked files in which changes of the user's would be gone."""
        return [
            name
            for name in self._edits_at_risk(survey)
            if _covers(self.paths, name)
            and not self.view.only_agent_changed(name)
            and not self._saved_earlier(name, tracked=True, staged=name in survey.staged)
        ]

    def _edits_at_risk(self, survey: Survey) -> list[str]:
        only_cleans = self._takes_untracked and Detail.WORKTREE not in self.effect.details
        edits = [] if only_cleans else survey.changed
        merging = self.repository.merging()
        if self._agent_began_merge:
            # Git merges only into a clean index, so the conflicts and all that is staged came from the merge.
            return [name for name in edits if not (merging and name in survey.staged)]
        settles_conflict = Trait.CONFLICT_SIDE in self.effect.traits or (merging and self.effect.names("path"))
        return edits if settles_conflict else edits + survey.conflicted

    def lost_untracked(self, survey: Survey) -> list[str]:
        """The user's files that git does not hold, and that would be gone."""
        if not self._takes_untracked:
            return []
        taken = (name for name in (*survey.untracked, *survey.ignored) if _covers(self.paths, name))
        theirs = users_work(self.view, taken, self.repository.top)
        return [name for name in theirs if name in survey.ignored or not self._saved_earlier(name, tracked=False)]

    def absent_paths_are_harmless(self) -> bool:
        """A path that is not on the disk is unknown, unless something else shows that it holds nothing to lose."""
        view = self.view
        absent = [path for path in self.paths if files.status(path) is None and not view.only_agent_changed(path)]
        if not absent or (Trait.CONFLICT_SIDE in self.effect.traits and self._agent_began_merge):
            return True
        if self._takes_untracked:
            return not users_work(view, absent, self.repository.top) or self._all_tracked(absent)
        return all(self._saved_earlier(path, tracked=True) for path in absent) or self._all_tracked(absent)

    def _all_tracked(self, paths: Sequence[str]) -> bool:
        tracked = self.view.git.tracked(self.repository, self.plain_paths()) or {}
        return all(any(_covers([path], name) for name in tracked) for path in paths)

    def _saved_earlier(self, name: str, tracked: bool, staged: bool = False) -> bool:
        """Whether a stash or commit earlier in the call takes this file in."""
        for effect in self.earlier:
            paths = effect.names("path")
            named = _covers(paths, name) if paths else Trait.EVERYTHING in effect.traits
            if Detail.STAGES in effect.details:
                staged = staged or named
            elif Detail.STASHES in effect.details:
                if (named or not paths) and (tracked or staged or Trait.UNTRACKED in effect.traits):
                    return self._stash_stays()
            elif effect.kind == Kind.GIT_COMMIT and (staged or (named and tracked)):
                return True
        return False

    def _stash_stays(self) -> bool:
        return not any(Detail.UNSTASHES in one.details or one.kind == Kind.GIT_PURGE for one in self.earlier)


def _covers(paths: Sequence[str], name: str) -> bool:
    return any(
        within(name, path) or within(path, name) or (is_pattern(path) and fnmatch.fnmatchcase(name, path))
        for path in paths
    )
