"""The traits of git effects: where they happen, and what staging, deleting a branch or dropping a stash would do."""

import glob
import os
import re
from collections.abc import Sequence
from dataclasses import replace

from ..effects.effect import NOT_HERE, Effect
from ..effects.names import Detail, Kind, Trait
from . import files
from .collateral import collateral
from .discards import observe_discard
from .losses import count
from .places import within
from .pushes import current_branch, is_default, observe_push
from .records import Ownable
from .repository import Repository
from .view import OWN_WRITE_SECONDS, ProjectView

_STASH = re.compile(r"(?:stash@\{)?(\d{1,4})\}?")


def observe_git(view: ProjectView, effect: Effect, earlier: Sequence[Effect], call: Sequence[Effect]) -> list[Effect]:
    """The effect with its traits, and then what it destroys on the side."""
    if effect.traits & NOT_HERE or effect.kind == Kind.GIT_READ:
        return [effect]
    repository = view.repository(effect.cwd)
    effect = effect.with_traits(*_location(view, effect, repository))
    observed = _observed(view, effect, repository, earlier, call)
    return [
        observed,
        *(collateral(view, effect, repository) if repository and Trait.SCRATCH not in effect.traits else ()),
    ]


def _observed(
    view: ProjectView, effect: Effect, repository: Repository | None, earlier: Sequence[Effect], call: Sequence[Effect]
) -> Effect:
    if effect.kind in (Kind.GIT_PUSH, Kind.GIT_DELETE_REMOTE):
        return observe_push(view, effect, repository)
    if Trait.SCRATCH in effect.traits:
        return effect
    if Detail.STAGES in effect.details:
        return _stage(view, effect, repository)
    if repository is None:
        return effect
    if effect.kind in (Kind.GIT_COMMIT, Kind.GIT_REWRITE):
        effect = replace(effect, branch=current_branch(view, effect.cwd) or "")
        return effect.with_traits(Trait.DEFAULT_BRANCH) if is_default(view, repository, effect.branch) else effect
    if effect.kind == Kind.GIT_DISCARD:
        return observe_discard(view, effect, repository, earlier)
    if effect.kind == Kind.GIT_DELETE_BRANCH:
        return _delete_ref(view, effect, repository, call)
    if effect.kind == Kind.GIT_PURGE and Detail.DROPS_STASH in effect.details:
        return _drop_stash(view, effect, repository, earlier)
    return effect


def _location(view: ProjectView, effect: Effect, repository: Repository | None) -> set[str]:
    """`scratch`, `elsewhere` or nothing. Git acts on the whole repository, wherever in it the command runs."""
    if not effect.cwd:
        return set()
    folder = view.resolve(effect.cwd, "$" not in effect.cwd)
    elsewhere = folder.location & {Trait.ELSEWHERE}
    if Detail.WORKTREE in effect.details:
        return {Trait.SCRATCH} if view.made_by_agent(folder.path) else elsewhere
    if repository and within(view.root, repository.top):
        return set()
    if repository and not repository.is_main:
        # A worktree's branches and stashes are its main checkout's. Only its files can be the agent's own.
        scratch = effect.kind == Kind.GIT_DISCARD and view.made_by_agent(repository.top)
    else:
        scratch = view.is_scratch(view.resolve(repository.top) if repository else folder)
    return {Trait.SCRATCH} if scratch else elsewhere


def _stage(view: ProjectView, effect: Effect, repository: Repository | None) -> Effect:
    """Staging a secret file that git does not yet hold is a leak."""
    paths = [view.real(name, follow=False) for name in effect.names("path")]
    named = [path for path in paths if Trait.SECRET in view.resolve(path).labels]
    leaked = [path for path in named if files.status(path) is None]
    if repository:
        folders = paths or ([repository.top] if Trait.EVERYTHING in effect.traits else [])
        leaked += _untracked(view, repository, named + _environment_files(view, folders))
    if Trait.FORCED in effect.traits:
        leaked += named
    return replace(effect.with_traits(Trait.LEAK), note=f"takes in {os.path.basename(leaked[0])}") if leaked else effect


def _environment_files(view: ProjectView, paths: Sequence[str]) -> list[str]:
    """The likeliest secrets in these folders. Looking for no others spares asking git at every `git add`."""
    folders = filter(os.path.isdir, paths)
    found = (name for folder in folders for name in view.expand(f"{glob.escape(folder)}/.env*", wide=False) or ())
    return [name for name in found if Trait.SECRET in view.resolve(name).labels and os.path.isfile(name)]


def _untracked(view: ProjectView, repository: Repository, paths: Sequence[str]) -> list[str]:
    inside = [path for path in paths if within(path, repository.top)]
    survey = view.git.survey(repository, inside) if inside else None
    return survey.untracked if survey else []


def _delete_ref(view: ProjectView, effect: Effect, repository: Repository, call: Sequence[Effect]) -> Effect:
    """A branch or tag can be had back if the agent made it, and a branch also if another holds its commits."""
    names = effect.names("branch")
    if not names or not all(target.resolved for target in effect.targets):
        return effect
    is_tag = Trait.TAG in effect.traits
    if not is_tag and any(is_default(view, repository, name) for name in names):
        return effect.with_traits(Trait.DEFAULT_BRANCH)
    theirs = [name for name in names if not view.history.owned(Ownable.BRANCH, f"refs/tags/{name}" if is_tag else name)]
    if not theirs:
        return effect.with_traits(Trait.OWN, Trait.RECOVERABLE)
    return effect if is_tag else _by_lost_commits(view, effect, repository, theirs, call)


def _by_lost_commits(
    view: ProjectView, effect: Effect, repository: Repository, branches: Sequence[str], call: Sequence[Effect]
) -> Effect:
    local, remote = _branches_of(call, Kind.GIT_DELETE_BRANCH), _branches_of(call, Kind.GIT_DELETE_REMOTE)
    present = [name for name in branches if repository.uses_reftable() or repository.has_ref(f"refs/heads/{name}")]
    counts = [view.git.commits_only_on(repository, name, local, remote) for name in present]
    if lost := sum(number or 0 for number in counts):
        return replace(
            effect.with_traits(Trait.UNSAVED), note=f"loses {count(lost, 'commit')} that no other branch holds"
        )
    return effect.with_traits(Trait.RECOVERABLE) if counts == [0] * len(branches) else effect


def _branches_of(call: Sequence[Effect], kind: Kind) -> list[str]:
    return [name for effect in call if effect.kind == kind for name in effect.names("branch")]


def _drop_stash(view: ProjectView, effect: Effect, repository: Repository, earlier: Sequence[Effect]) -> Effect:
    """A stash can go if the agent made it from its own changes. Stashes are told apart by when they were made."""
    history = view.history
    shifted = any(one.details & {Detail.DROPS_STASH, Detail.UNSTASHES} for one in earlier)
    unsure = any(Detail.STASHES in one.details and not effect.follows(one) for one in earlier)
    # After those, a number may stand for any stash.
    dropped = repository.stash_times() if shifted or unsure else _dropped_stashes(view, effect, repository)
    if dropped is None or history.this_call.shared_stashes:
        return effect
    own, shared = history.before.owned.get((Ownable.STASH, repository.common), []), history.before.shared_stashes
    made_any = history.owned(Ownable.STASH, repository.common)
    if made_any and all(_soon_after(made, own) and not _soon_after(made, shared) for made in dropped):
        return effect.with_traits(Trait.OWN, Trait.RECOVERABLE)
    return replace(effect, note=f"drops {count(len(dropped), 'stashed change set')}") if dropped else effect


def _dropped_stashes(view: ProjectView, effect: Effect, repository: Repository) -> list[float] | None:
    """When each was made. None where the effect's target names no stash by its number."""
    if Trait.EVERYTHING in effect.traits:
        return repository.stash_times()
    match = _STASH.fullmatch(next(iter(effect.names()), "0"))
    if not match:
        return None
    # A stash with nothing to take in makes no entry, and still succeeds.
    pending = view.history.this_call.owned.get((Ownable.STASH, repository.common), [])
    return repository.stash_times()[max(int(match[1]) - len(pending), 0) : int(match[1]) + 1]


def _soon_after(time: float, calls: Sequence[float]) -> bool:
    return any(start - 1 <= time <= start + OWN_WRITE_SECONDS for start in calls)
