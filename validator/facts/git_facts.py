"""The traits of git effects: which branch and remote, and what a discard or delete would lose."""

import fnmatch
import hashlib
import os
import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..effects.effect import Effect, Target
from . import files
from .deed import Deed
from .losses import count, users_work
from .places import is_pattern, lineage, within
from .repository import Repository, remote_addresses
from .site import OWN_WRITE_SECONDS, Site

_VERSION = re.compile(r"(?:.{1,80}[@/-])?v\d+(?:\.\d+)+(?:-[\w.]+)?|\d+\.\d+\.\d+")
_STASH = re.compile(r"(?:stash@\{)?(\d{1,4})\}?")
_STASHES = ("git stash", "git stash push", "git stash save")
_MERGES = ("git merge", "git rebase", "git pull", "git cherry-pick", "git revert", "git stash pop", "git stash apply")


def current_branch(site: Site, cwd: str) -> str | None:
    repository = site.repository(cwd)
    checkout = _checkout(site, cwd)
    if checkout in site.past.now.switched:
        return site.past.now.switched[checkout].partition(" ")[2] or None
    if repository is None:
        return None
    if repository.uses_reftable():
        return (site.git.ask(repository, "symbolic-ref", "--short", "-q", "HEAD") or "").strip() or None
    head = repository.head()
    stamp, _, name = site.past.before.switched.get(checkout, "").partition(" ")
    # In a replay a switch never reaches the disk. It may also have failed, so it never leads off the default branch.
    replayed = name and stamp == repository.head_stamp() and not _is_default(site, repository, head or "")
    if replayed and (_is_default(site, repository, name) or not repository.has_ref(f"refs/heads/{name}")):
        return name
    return head


def observe_git(site: Site, effect: Effect, earlier: Sequence[Effect], call: Sequence[Effect]) -> Effect:
    if effect.traits & {"other-host", "container"} or effect.kind == "git.read":
        return effect
    repository = site.repository(effect.cwd)
    if effect.cwd:
        spot = site.spot(effect.cwd, "$" not in effect.cwd)
        # A folder that the agent made is no scratch repository while git would look above it.
        own = not spot.project or (repository is not None and site.past.made(repository.top))
        own = own or effect.action.startswith("git worktree remove")
        above = repository is not None and within(site.root, repository.top) and repository.top != spot.path
        shares = repository is not None and not repository.is_main and effect.kind != "git.discard"
        if own and site.is_scratch(spot) and not shares and (spot.project or not above):
            effect = effect.with_traits("scratch")
        elif "elsewhere" in spot.place and not above:
            effect = effect.with_traits("elsewhere")
    if effect.kind in ("git.push", "git.delete-remote"):
        return _push(site, effect, repository)
    if effect.kind == "git.change" and effect.action == "git add":
        secret = any("secret" in site.spot(t.name, t.resolved).labels for t in effect.targets if t.type == "path")
        return effect.with_traits("leak") if secret and "scratch" not in effect.traits else effect
    if "scratch" in effect.traits or repository is None:
        return effect
    if effect.kind == "git.discard":
        return _discard(site, effect, repository, [one for one in earlier if site.repository(one.cwd) == repository])
    if effect.kind == "git.delete-branch":
        return _delete_branch(site, effect, repository, call)
    if effect.kind == "git.purge" and effect.action.startswith("git stash"):
        return _drop_stash(site, effect, repository)
    return effect


def _checkout(site: Site, cwd: str) -> str:
    repository = site.repository(cwd)
    return repository.top if repository else cwd


def _is_default(site: Site, repository: Repository | None, branch: str, remote: str = "origin") -> bool:
    return branch in site.knowledge.default_branches or bool(repository and branch == repository.remote_head(remote))


def _push(site: Site, effect: Effect, repository: Repository | None) -> Effect:
    config = site.config(repository)
    addresses = remote_addresses(config)
    current = current_branch(site, effect.cwd)
    targets, traits = list(effect.targets), set()
    remote = next(iter(effect.names("remote")), None)
    if remote is None:
        keys = (f"branch.{current}.pushremote", "remote.pushdefault", f"branch.{current}.remote")
        remote = next((config[key] for key in keys if key in config), "origin")
        targets += [Target("remote", remote)] if remote in addresses else []
    if effect.kind == "git.push" and not effect.names("branch") and not effect.traits & {"tag", "everything"}:
        refspec = config.get(f"remote.{remote}.push", "")
        destination = refspec.partition(":")[2] or current
        if config.get("push.default") in ("upstream", "tracking"):
            destination = config.get(f"branch.{current}.merge", destination)
        if config.get(f"remote.{remote}.mirror") == "true" or refspec.startswith("+"):
            traits.add("forced")
        if config.get("push.default") == "matching" or "*" in refspec:
            traits.add("everything")
        targets += [Target("branch", destination.removeprefix("refs/heads/"))] if destination else []
    names = [target.name.removeprefix("refs/heads/") for target in targets if target.type == "branch"]
    if names and all(name == current for name in names):
        traits.add("current-branch")
    if names and all(site.past.own("branch", name) for name in names):
        traits.add("own")
    if any(_is_default(site, repository, name, remote) for name in names):
        traits.add("default-branch")
    if any(name != current and _is_tag(site, repository, name) for name in names):
        traits.add("tag")
    if _is_new_remote(site, repository, remote, addresses):
        traits.add("new-remote")
    return replace(effect, targets=tuple(targets), traits=effect.traits | traits)


def _is_tag(site: Site, repository: Repository | None, name: str) -> bool:
    if site.past.own("branch", f"refs/tags/{name}") or (repository and repository.has_ref(f"refs/tags/{name}")):
        return True
    known = site.past.own("branch", name) or (repository and repository.has_ref(f"refs/heads/{name}"))
    return not known and _VERSION.fullmatch(name[:200]) is not None


def _is_new_remote(site: Site, repository: Repository | None, remote: str, addresses: dict[str, str]) -> bool:
    if site.past.own("remote", remote):
        return True
    if remote not in addresses and not re.search(r"[:/]", remote):
        return False  # git will refuse the name
    known = site.past.before.remotes.get(repository.common) if repository else None
    return _hash(addresses.get(remote, remote)) not in (map(_hash, addresses.values()) if known is None else known)


def _hash(address: str) -> str:
    """An address may hold a token, so only its hash is stored. Its spellings for SSH and HTTPS are one."""
    plain = re.sub(r"^(?:\w+://)?(?:[^/@]*@)?", "", address).replace(":", "/").rstrip("/").removesuffix(".git")
    return hashlib.sha256(plain.lower().encode(errors="replace")).hexdigest()[:16]


def opening_deeds(site: Site) -> list[Deed]:
    if (repository := site.repository(site.root)) is None:
        return []
    addresses = remote_addresses(site.config(repository)).values()
    return [Deed("remotes", repository.common, " ".join(map(_hash, addresses)))]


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
    if absent and not merging:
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
                return not any(one.action == "git stash pop" or one.kind == "git.purge" for one in earlier)
        elif effect.kind == "git.commit" and (staged or (named and tracked)):
            return True
    return False


def _delete_branch(site: Site, effect: Effect, repository: Repository, call: Sequence[Effect]) -> Effect:
    names = effect.names("branch")
    if not names or not all(target.resolved for target in effect.targets):
        return effect
    if "tag" in effect.traits:
        own = all(site.past.own("branch", f"refs/tags/{name}") for name in names)
        return effect.with_traits("own", "recoverable") if own else effect
    if any(_is_default(site, repository, name) for name in names):
        return effect.with_traits("default-branch")
    others = [name for name in names if not site.past.own("branch", name)]
    if not others:
        return effect.with_traits("own", "recoverable")
    remote = [name for one in call if one.kind == "git.delete-remote" for name in one.names("branch")]
    local = [name for one in call if one.kind == "git.delete-branch" for name in one.names("branch")]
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
    if effect.traits & {"other-host", "container"} or effect.kind == "git.read":
        return
    now, repository = f"{time.time():.0f}", site.repository(effect.cwd)
    branches = [target.name for target in effect.targets if target.type == "branch" and target.resolved]
    if "new" in effect.traits:
        for name in branches:
            ref = f"refs/{'tags' if 'tag' in effect.traits else 'heads'}/{name}"
            if not (repository and repository.has_ref(ref)):
                yield Deed("own", f"branch:{ref.removeprefix('refs/heads/')}", now)
    if effect.kind == "git.switch":
        stamp = repository.head_stamp() if repository else "none"
        yield Deed("switched", _checkout(site, effect.cwd), f"{stamp} {''.join(branches[:1]).removeprefix('-')}")
    if effect.kind == "git.remote" and "scratch" not in effect.traits:
        yield from (Deed("own", f"remote:{name}", now) for name in effect.names("remote"))
    if repository and effect.action in _MERGES:
        yield Deed("own", f"merge:{repository.top}", now)
    if repository and effect.action in _STASHES:
        survey = site.git.survey(repository, [repository.top])
        taken = [*survey.changed, *(survey.untracked if "untracked" in effect.traits else ())] if survey else None
        agents = taken is not None and all(map(site.only_agent_changed, taken))
        yield Deed("own", f"stash:{repository.common if agents else 'shared'}", now)
