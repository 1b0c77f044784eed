"""What is worth remembering of a git effect."""

import re
from collections.abc import Iterator

from ..effects.effect import NOT_HERE, Effect
from ..effects.names import Detail, Kind, Trait
from .discards import users_stashed
from .pushes import checkout_of
from .records import MovedIn, Ownable, Owned, Record, RemoteChanged, Shared, SharedStash, Switched, now
from .repository import Repository
from .view import ProjectView


def git_records(view: ProjectView, effect: Effect) -> Iterator[Record]:
    if effect.traits & NOT_HERE or effect.kind == Kind.GIT_READ:
        return
    repository = view.repository(effect.cwd)
    yield from _branch_records(view, effect, repository)
    yield from _remote_records(view, effect)
    if Detail.MOVES_FILES in effect.details:
        yield from map(MovedIn, sorted(view.history.this_call.made))
    if repository and Detail.MERGES in effect.details:
        yield Owned(Ownable.MERGE, repository.top, now())
    if repository and Detail.STASHES in effect.details:
        yield _stash_record(view, effect, repository)
    if repository and Detail.UNSTASHES in effect.details:
        yield from map(Shared, users_stashed(view, repository) or ())


def _branch_records(view: ProjectView, effect: Effect, repository: Repository | None) -> Iterator[Record]:
    branches = [target.name for target in effect.targets if target.type == "branch" and target.resolved]
    for name in branches if Trait.NEW in effect.traits else ():
        ref = f"refs/tags/{name}" if Trait.TAG in effect.traits else f"refs/heads/{name}"
        if not (repository and repository.has_ref(ref)):
            yield Owned(Ownable.BRANCH, ref.removeprefix("refs/heads/"), now())
    if effect.kind == Kind.GIT_SWITCH:
        branch = branches[0].removeprefix("-") if branches else ""  # `-` is the branch before, which is not known
        yield Switched(checkout_of(view, effect.cwd), repository.head_stamp() if repository else "none", branch)


def _remote_records(view: ProjectView, effect: Effect) -> Iterator[RemoteChanged]:
    pushed = effect.kind == Kind.GIT_PUSH and Trait.NEW_REMOTE in effect.traits
    for name in effect.names("remote") if pushed or effect.kind == Kind.GIT_REMOTE else ():
        if not re.search(r"[:/$]", name):  # an address is not stored, since it may hold a token
            yield RemoteChanged(checkout_of(view, effect.cwd), name, pushed)


def _stash_record(view: ProjectView, effect: Effect, repository: Repository) -> Record:
    """A stash is the agent's own where it takes in nothing but the agent's changes."""
    if survey := view.git_status.survey(repository, [repository.top]):
        taken = [*survey.changed, *(survey.untracked if Trait.UNTRACKED in effect.traits else ())]
        taken += survey.ignored if Trait.IGNORED in effect.traits else []
        if all(map(view.only_agent_changed, taken)) and not view.history.moves_into(repository.top):
            return Owned(Ownable.STASH, repository.common, now())
    return SharedStash(now())
