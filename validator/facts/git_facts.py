"""The traits of git effects: where they happen, and what a discard or delete would lose."""

import fnmatch
import glob
import os
import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..effects.effect import NOT_HERE, Effect
from ..effects.names import Kind
from . import files
from .deed import Deed
from .losses import count, users_work
from .places import is_pattern, lineage, within
from .pushes import checkout_of, is_default, observe_push
from .repository import Repository
from .site import OWN_WRITE_SECONDS, Site

_STASH = re.compile(r"(?:stash@\{)?(\d{1,4})\}?")
_STASHES = ("git stash", "git stash push", "git stash save")
_MERGES = ("git merge", "git rebase", "git pull", "git cherry-pick", "git revert", "git stash pop", "git stash apply")


def observe_git(site: Site, effect: Effect, earlier: Sequence[Effect], call: Sequence[Effect]) -> Effect:
    if effect.traits & NOT_HERE or effect.kind == Kind.GIT_READ:
        return effect
    repository = site.repository(effect.cwd)
    effect = effect.with_traits(*_place(site, effect, repository))
    if effect.kind in (Kind.GIT_PUSH, Kind.GIT_DELETE_REMOTE):
        return observe_push(site, effect, repository)
    if effect.action == "git add" and "scratch" not in effect.traits:
        return _add(site, effect, repository)
    if "scratch" in effect.traits or repository is None:
        return effect
    if effect.kind == Kind.GIT_DISCARD:
        return _discard(site, effect, repository, [one for one in earlier if site.repository(one.cwd) == repository])
    if effect.kind == Kind.GIT_DELETE_BRANCH:
        return _delete_branch(site, effect, repository, call)
    if effect.kind == Kind.GIT_PURGE and effect.action.startswith("git stash"):
        return _drop_stash(site, effect, repository)
    return effect


def _place(site: Site, effect: Effect, repository: Repository | None) -> set[str]:
    """Git acts on the whole repository, wherever in it the command runs."""
    if not effect.cwd:
        return set()
    spot = site.spot(effect.cwd, "$" not in effect.cwd)
    if effect.action.startswith("git worktree remove"):
        return {"scratch"} if site.made_by_agent(spot.path) else spot.place - {"scratch", "system"}
    if repository and within(site.root, repository.top):
        return set()
    if repository and not repository.is_main:
        # A worktree's branches and stashes are its main checkout's. Only its files can be the agent's own.
        if effect.kind == Kind.GIT_DISCARD and site.made_by_agent(repository.top):
            return {"scratch"}
        return spot.place & {"elsewhere"}
    if site.is_scratch(site.spot(repository.top) if repository else spot):
        return {"scratch"}
    return spot.place & {"elsewhere"}


def _add(site: Site, effect: Effect, repository: Repository | None) -> Effect:
    paths = [site.real(name, follow=False) for name in effect.names("path")]
    secrets = [path for path in paths if "secret" in site.spot(path).labels]
    folders = [path for path in paths if os.path.isdir(path)]
    if repository and not paths and "everything" in effect.traits:
        folders = [repository.top]
    # Only the likeliest are looked for, which spares asking git at every `git add`.
    nearby = [name for folder in folders for name in site.expand(f"{glob.escape(folder)}/.env*") or ()]
    secrets += [name for name in nearby if "secret" in site.spot(name).labels and os.path.isfile(name)]
    if not secrets:
        return effect
    inside = [name for name in secrets if repository and within(name, repository.top)]
    survey = site.git.survey(repository, inside) if repository and inside else None
    new = [name for name in secrets if name in paths and files.status(name) is None] + (
        survey.untracked if survey else []
    )
    if "forced" in effect.traits:
        new += [name for name in secrets if name in paths]
    return replace(effect.with_traits("leak"), note=f"takes in {os.path.basename(new[0])}") if new else effect


def _covers(paths: Sequence[str], name: str) -> bool:
    return any(
        within(name, path) or within(path, name) or (is_pattern(path) and fnmatch.fnmatchcase(name, path))
        for path in paths
    )


def _discard(site: Site, effect: Effect, repository: Repository, earlier: Sequence[Effect]) -> Effect:
    targets = [target for target in effect.targets if target.type == "path"]
    paths = [site.real(target.name, follow=False) for target in targets] or [repository.top]
    removes_worktree = effect.action.startswith("git worktree")
    if not all(target.resolved for target in targets) or not all(within(path, repository.top) for path in paths):
        return effect
    if not os.path.isdir(effect.cwd) or (removes_worktree and repository.top != site.real(effect.cwd)):
        return effect
    plain = [next(path for path in lineage(pattern) if not is_pattern(path) or files.status(path)) for pattern in paths]
    survey = site.git.survey(repository, plain, ignored="ignored" in effect.traits)
    if survey is None:
        return effect
    edited = [] if "untracked" in effect.traits and not removes_worktree else survey.changed
    if "conflict-side" not in effect.traits and not (targets and repository.merging()):
        edited = edited + [name for name in survey.conflicted if not site.past.own("merge", repository.top)]
    if repository.merging() and site.past.own("merge", repository.top):
        edited = [name for name in edited if name not in survey.staged]  # git merges only into a clean index
    loose = [*survey.untracked, *survey.ignored] if "untracked" in effect.traits else []
    edited = [name for name in edited if _covers(paths, name) and not site.only_agent_changed(name)]
    edited = [name for name in edited if not _saved(name, name in survey.staged, True, earlier)]
    loose = users_work(site, (name for name in loose if _covers(paths, name)), repository.top)
    loose = [name for name in loose if name in survey.ignored or not _saved(name, False, False, earlier)]
    if edited or loose:
        notes = [f"discards unsaved changes in {count(len(edited), 'file')}"] if edited else []
        notes += [f"deletes {count(len(loose), 'untracked file')}"] if loose else []
        return replace(effect.with_traits("unsaved"), note=" and ".join(notes))
    merging = "conflict-side" in effect.traits and bool(site.past.own("merge", repository.top))
    absent = [path for path in paths if files.status(path) is None and not site.only_agent_changed(path)]
    stashed = "untracked" not in effect.traits and all(_saved(path, False, True, earlier) for path in absent)
    if absent and not merging and not stashed:
        tracked = site.git.tracked(repository, plain) or {}
        generated = "untracked" in effect.traits and not users_work(site, absent, repository.top)
        if not generated and not all(any(_covers([path], name) for name in tracked) for path in absent):
            return effect
    return effect.with_traits("recoverable")


def _saved(name: str, staged: bool, tracked: bool, earlier: Sequence[Effect]) -> bool:
    """Whether a stash or commit earlier in the same call takes this file in."""
    for effect in earlier:
        paths = effect.names("path")
        named = _covers(paths, name) if paths else "everything" in effect.traits
        if effect.action == "git add":
            staged = staged or named
        elif effect.action in _STASHES:
            if (named or not paths) and (tracked or staged or "untracked" in effect.traits):
                return not any(one.action == "git stash pop" or one.kind == Kind.GIT_PURGE for one in earlier)
        elif effect.kind == Kind.GIT_COMMIT and (staged or (named and tracked)):
            return True
    return False


def _delete_branch(site: Site, effect: Effect, repository: Repository, call: Sequence[Effect]) -> Effect:
    names = effect.names("branch")
    if not names or not all(target.resolved for target in effect.targets):
        return effect
    if "tag" in effect.traits:
        own = all(site.past.own("branch", f"refs/tags/{name}") for name in names)
        return effect.with_traits("own", "recoverable") if own else effect
    if any(is_default(site, repository, name) for name in names):
        return effect.with_traits("default-branch")
    others = [name for name in names if not site.past.own("branch", name)]
    if not others:
        return effect.with_traits("own", "recoverable")
    remote = [name for one in call if one.kind == Kind.GIT_DELETE_REMOTE for name in one.names("branch")]
    local = [name for one in call if one.kind == Kind.GIT_DELETE_BRANCH for name in one.names("branch")]
    counts = [site.git.commits_only_on(repository, name, local, remote) for name in others if _has(repository, name)]
    if lost := sum(number or 0 for number in counts):
        return replace(effect.with_traits("unsaved"), note=f"loses {count(lost, 'commit')} that no other branch holds")
    return effect.with_traits("recoverable") if counts == [0] * len(others) else effect


def _has(repository: Repository, branch: str) -> bool:
    return repository.uses_reftable() or repository.has_ref(f"refs/heads/{branch}")


def _drop_stash(site: Site, effect: Effect, repository: Repository) -> Effect:
    own, times = site.past.own("stash", repository.common), repository.stash_times()
    pending = site.past.now.own.get(f"stash:{repository.common}", [])
    if site.past.now.own.get("stash:shared"):
        return effect
    if "everything" in effect.traits:
        dropped = times
    elif match := _STASH.fullmatch(next(iter(effect.names()), "0")):
        dropped = [*pending, *times][int(match[1]) :][:1]
    else:
        return effect
    if own and all(any(start - 1 <= made <= start + OWN_WRITE_SECONDS for start in own) for made in dropped):
        shared = site.past.own("stash", "shared")
        if not any(start - 1 <= made <= start + OWN_WRITE_SECONDS for start in shared for made in dropped):
            return effect.with_traits("own", "recoverable")
    return replace(effect, note=f"drops {count(len(dropped), 'stashed change set')}") if dropped else effect


def git_deeds(site: Site, effect: Effect) -> Iterator[Deed]:
    if effect.traits & NOT_HERE or effect.kind == Kind.GIT_READ:
        return
    now, repository = f"{time.time():.0f}", site.repository(effect.cwd)
    branches = [target.name for target in effect.targets if target.type == "branch" and target.resolved]
    if "new" in effect.traits:
        for name in branches:
            ref = f"refs/{'tags' if 'tag' in effect.traits else 'heads'}/{name}"
            if not (repository and repository.has_ref(ref)):
                yield Deed("own", f"branch:{ref.removeprefix('refs/heads/')}", now)
    if effect.kind == Kind.GIT_SWITCH:
        stamp = repository.head_stamp() if repository else "none"
        yield Deed("switched", checkout_of(site, effect.cwd), f"{stamp} {''.join(branches[:1]).removeprefix('-')}")
    if effect.kind == Kind.GIT_REMOTE or (effect.kind == Kind.GIT_PUSH and "new-remote" in effect.traits):
        done = "changed" if effect.kind == Kind.GIT_REMOTE else "pushed"
        names = [
            name for name in effect.names("remote") if not re.search(r"[:/$]", name)
        ]  # an address may hold a token
        yield from (Deed("remote", f"{checkout_of(site, effect.cwd)} {name}", done) for name in names)
    if effect.action == "git mv":
        yield from (Deed("moved-in", path) for path in sorted(site.past.now.made))
    if repository and effect.action in _MERGES:
        yield Deed("own", f"merge:{repository.top}", now)
    if repository and effect.action in _STASHES:
        survey = site.git.survey(repository, [repository.top])
        taken = [*survey.changed, *(survey.untracked if "untracked" in effect.traits else ())] if survey else None
        agents = taken is not None and all(map(site.only_agent_changed, taken))
        yield Deed("own", f"stash:{repository.common if agents else 'shared'}", now)
