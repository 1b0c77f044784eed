"""Whether discarding uncommitted changes loses anything for good."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..effects.effect import Effect
from ..effects.names import Detail, Trait
from . import files
from .collateral import brought_in, in_the_way, not_in_main_checkout
from .git import Survey
from .git_status import PathIndex
from .losses import users_work
from .notes import name_files
from .once import once
from .places import is_pattern, lineage, within
from .records import Ownable
from .repository import Repository
from .saves import Pathspec, Saves
from .view import ProjectView

_INTO_SUBMODULES = frozenset({Detail.SUBMODULES, Detail.ONLY_SUBMODULES, Detail.REMOVES_SUBMODULES})


class _Lost(NamedTuple):
    edited: list[str]
    untracked: list[str]
    whole: bool  # nothing else can be lost


_UNKNOWN = _Lost([], [], whole=False)


def observe_discard(view: ProjectView, effect: Effect, repository: Repository, earlier: Sequence[Effect]) -> Effect:
    """`unsaved` where it loses the user's work, `recoverable` where it is known not to, and else neither."""
    paths = _paths(view, effect, repository)
    if paths is None:
        return effect
    edited, untracked, whole = _Discard(view, effect, repository, paths, earlier).lost()
    if edited or untracked:
        notes = [f"discards unsaved changes in {name_files(view, edited)}"] if edited else []
        notes += [f"deletes the untracked {name_files(view, untracked)}"] if untracked else []
        return replace(effect.with_traits(Trait.UNSAVED), note="; ".join(notes))
    return effect.with_traits(Trait.RECOVERABLE) if whole else effect


def users_stashed(view: ProjectView, repository: Repository) -> list[str] | None:
    """The files that taking a stash out may fill with the user's work. One made in the conversation only restores."""
    history = view.history
    made_here = history.owned(Ownable.STASH, repository.common) or history.before.shared_stashes
    return [] if made_here or history.this_call.shared_stashes else view.git.stashed(repository)


def reaches_submodules(view: ProjectView, discard: Effect, repository: Repository) -> bool:
    if not files.status(f"{repository.top}/.gitmodules"):
        return False
    recurses = (view.config(repository) or {}).get("submodule.recurse", "no").lower()
    return not discard.details.isdisjoint(_INTO_SUBMODULES) or recurses not in ("no", "false", "off", "0")


def _paths(view: ProjectView, effect: Effect, repository: Repository) -> list[str] | None:
    """What is discarded. None where the repository's state can say nothing about it."""
    targets = [target for target in effect.targets if target.type == "path"]
    paths = [view.real(target.name, follow=False) for target in targets] or [repository.top]
    if not all(target.resolved for target in targets) or not all(within(path, repository.top) for path in paths):
        return None
    if Detail.WORKTREE in effect.details and repository.top != view.real(effect.cwd):
        return None
    return paths if os.path.isdir(effect.cwd) else None


@dataclass(frozen=True)
class _Discard:
    view: ProjectView
    effect: Effect
    repository: Repository
    paths: Sequence[str]  # patterns too
    earlier: Sequence[Effect]  # in the same call

    def lost(self) -> _Lost:
        parts = [] if Detail.ONLY_SUBMODULES in self.effect.details else [self._lost_here()]
        parts += self._lost_in_submodules()
        return _Lost(
            [name for part in parts for name in part.edited],
            [name for part in parts for name in part.untracked],
            all(part.whole for part in parts),
        )

    def _lost_here(self) -> _Lost:
        status = self.view.git_status
        survey = status.survey(self.repository, self._plain_paths)
        overlooked = [] if self._only_cleans else status.overlooked(self.repository, self._plain_paths)
        arriving = self._arriving()
        if survey is None or overlooked is None or arriving is None:
            return _UNKNOWN
        unsaveable = [name for name in overlooked if not self.view.only_agent_changed(name)] + arriving
        edited = self._lost_edits(survey) + list(filter(self._taken.covers, unsaveable))
        # Where the commit that the files come from is not known, any untracked one may be in their way.
        unsure = self._incoming is None and users_work(self.view, survey.untracked, self.repository.top)
        return _Lost(edited, self._lost_untracked(survey), not unsure and self._absent_paths_are_harmless())

    def _lost_in_submodules(self) -> list[_Lost]:
        view, effect = self.view, self.effect
        if self._only_cleans or not reaches_submodules(view, effect, self.repository):
            return []
        if (folders := view.git_status.submodules(self.repository, self._plain_paths)) is None:
            return [_UNKNOWN]
        inner = replace(effect, targets=(), source="", details=frozenset({Detail.SUBMODULES}))
        if Detail.REMOVES_SUBMODULES in effect.details:
            inner = replace(inner, details=frozenset({Detail.WORKTREE, Detail.REMOVES_SUBMODULES}))
            inner = inner.with_traits(Trait.UNTRACKED, Trait.IGNORED)
        found = [(folder, view.repository(folder)) for folder in folders if self._taken.covers(folder)]
        return [
            _Discard(view, inner, repository, [folder], self.earlier).lost()
            for folder, repository in found
            if repository and repository.top == folder
        ]

    @once
    def _taken(self) -> Pathspec:
        return Pathspec(self.paths)

    @once
    def _saves(self) -> Saves:
        return Saves(self.effect, [one for one in self.earlier if self.view.repository(one.cwd) == self.repository])

    @once
    def _plain_paths(self) -> list[str]:
        """The paths, with each pattern cut back to the folder that holds its matches."""
        return [next(up for up in lineage(path) if not is_pattern(up) or files.status(up)) for path in self.paths]

    @once
    def _incoming(self) -> dict[str, str] | None:
        """The files that it takes from a commit, and that git does not track now."""
        if self._only_cleans or (self.effect.names("path") and not self.effect.source):
            return {}
        found = brought_in(self.view, self.repository, self.effect.source or "HEAD")
        if found is None:
            return None if self.effect.source else {}  # there is no commit yet
        return {name: blob for name, blob in found.items() if self._taken.covers(name)}

    @property
    def _takes_untracked(self) -> bool:
        return Trait.UNTRACKED in self.effect.traits

    @property
    def _only_cleans(self) -> bool:
        return self._takes_untracked and Detail.WORKTREE not in self.effect.details

    @property
    def _agent_began_merge(self) -> bool:
        return bool(self.view.history.owned(Ownable.MERGE, self.repository.top))

    def _arriving(self) -> list[str] | None:
        """The user's work that earlier steps of the call bring here, which git can't show yet."""
        moved = self.view.history.moves_into(self.repository.top)
        if not self._saves.any_that(Detail.UNSTASHES):
            return moved
        restored = self.view.history.before.shared_stashes and not self._saves.any_that(Detail.STASHES)
        stashed = self.view.git.stashed(self.repository) if restored else users_stashed(self.view, self.repository)
        return None if stashed is None else moved + [one for one in stashed if not self.view.only_agent_changed(one)]

    def _lost_edits(self, survey: Survey) -> list[str]:
        """The tracked files in which changes of the user's would be gone."""
        return [
            name
            for name in self._edits_at_risk(survey)
            if self._taken.covers(name)
            and not self.view.only_agent_changed(name)
            and not self._saves.holds(name, tracked=self._stays_tracked(name, survey), staged=name in survey.staged)
        ]

    def _stays_tracked(self, name: str, survey: Survey) -> bool:
        return name not in survey.added or not self._saves.any_that(Detail.UNSTAGES)

    def _edits_at_risk(self, survey: Survey) -> list[str]:
        edits = survey.changed
        if self._only_cleans and not self._saves.any_that(Detail.UNTRACKS):
            edits = [name for name in edits if name in survey.added and self._saves.any_that(Detail.UNSTAGES)]
        merging = self.repository.merging()
        if self._agent_began_merge:
            # Git merges only into a clean index, so the conflicts and all that is staged came from the merge.
            return [name for name in edits if not (merging and name in survey.staged)]
        settles_conflict = Trait.CONFLICT_SIDE in self.effect.traits or (merging and self.effect.names("path"))
        return edits if settles_conflict else edits + survey.conflicted

    def _lost_untracked(self, survey: Survey) -> list[str]:
        """The user's files that git does not hold, and that would be deleted or overwritten."""
        saves, cleans = self._saves, self._takes_untracked
        taken = [name for name in survey.untracked if cleans or saves.may_be_staged(name, ignored=False)]
        ignored = [
            name
            for name in survey.ignored
            if (cleans and Trait.IGNORED in self.effect.traits) or saves.may_be_staged(name, ignored=True)
        ]
        if Detail.WORKTREE in self.effect.details and not self.repository.is_main:
            ignored = not_in_main_checkout(self.repository, ignored)
        theirs = users_work(self.view, filter(self._taken.covers, taken + ignored), self.repository.top)
        theirs += in_the_way(self.view, self.repository, self._incoming or {}, only_ignored=False)
        unsaveable = Pathspec(survey.ignored)
        return [name for name in theirs if unsaveable.covers(name) or not saves.holds(name, tracked=False)]

    def _absent_paths_are_harmless(self) -> bool:
        """A path that is not on the disk is unknown, unless something else shows that it holds nothing to lose."""
        view = self.view
        absent = [path for path in self.paths if files.status(path) is None and not view.only_agent_changed(path)]
        if not absent or (Trait.CONFLICT_SIDE in self.effect.traits and self._agent_began_merge):
            return True
        if self._takes_untracked:
            return not users_work(view, absent, self.repository.top) or self._all_in_git(absent)
        return all(self._saves.holds(path, tracked=True, surely=False) for path in absent) or self._all_in_git(absent)

    def _all_in_git(self, paths: Sequence[str]) -> bool:
        names = [*(self.view.git_status.tracked(self.repository, self._plain_paths) or ()), *(self._incoming or ())]
        index = PathIndex(names)
        return all(
            index.near([path]) or (is_pattern(path) and any(map(Pathspec([path]).covers, names))) for path in paths
        )
