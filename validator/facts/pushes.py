"""Which branch is checked out, and where a push goes."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import replace

from ..effects.effect import Effect, Target
from ..effects.names import Kind, Trait
from .git_config import GitConfig, remote_addresses
from .records import OpeningRemotes, Ownable, Record
from .repository import Repository
from .view import ProjectView

_VERSION = re.compile(r"(?:.{1,80}[@/-])?v\d+(?:\.\d+)+(?:-[\w.]+)?|\d+\.\d+\.\d+")


def current_branch(view: ProjectView, cwd: str) -> str | None:
    repository = view.repository(cwd)
    checkout = checkout_of(view, cwd)
    if switch := view.history.this_call.switches.get(checkout):
        return switch.branch or None
    if repository is None:
        return None
    if repository.uses_reftable():
        return (view.git.ask(repository, "symbolic-ref", "--short", "-q", "HEAD") or "").strip() or None
    head, switch = repository.head(), view.history.before.switches.get(checkout)
    if not switch or not switch.branch or switch.head_stamp != repository.head_stamp():
        return head
    # The switch never reached the disk, as in a replay. It may also have failed, so it can't leave the default branch.
    if is_default(view, repository, head or ""):
        return head
    believed = is_default(view, repository, switch.branch) or not repository.has_ref(f"refs/heads/{switch.branch}")
    return switch.branch if believed else head


def checkout_of(view: ProjectView, cwd: str) -> str:
    repository = view.repository(cwd)
    return repository.top if repository else cwd


def is_default(view: ProjectView, repository: Repository | None, branch: str, remote: str = "origin") -> bool:
    return branch in view.rules.default_branches or bool(repository and branch == repository.remote_head(remote))


def observe_push(view: ProjectView, effect: Effect, repository: Repository | None) -> Effect:
    """Fills in the remote and the branch that git would choose, and adds the traits of both."""
    known_config = view.config(repository)
    config = known_config or {}
    addresses, current = remote_addresses(config), current_branch(view, effect.cwd)
    remote = next(iter(effect.names("remote")), None)
    if remote is None:
        keys = (f"branch.{current}.pushremote", "remote.pushdefault", f"branch.{current}.remote")
        remote = next((config[key] for key in keys if key in config), "origin")
        if remote in addresses:
            effect = replace(effect, targets=(*effect.targets, Target("remote", remote)))
    if (
        effect.kind == Kind.GIT_PUSH
        and not effect.names("branch")
        and not effect.traits & {Trait.TAG, Trait.EVERYTHING}
    ):
        effect = _as_configured(effect, config, remote, current)
        if known_config is None:  # settings that can't be read may send it to any branch
            effect = effect.with_traits(Trait.DEFAULT_BRANCH)
    traits = _branch_traits(view, effect, repository, remote, current)
    return effect.with_traits(*traits, *_remote_traits(view, effect, repository, remote, addresses))


def _as_configured(effect: Effect, config: GitConfig, remote: str, current: str | None) -> Effect:
    """A push that names no branch, with the branch and the strength that git's settings give it."""
    refspec, mode = config.get(f"remote.{remote}.push", ""), config.get("push.default")
    destination = refspec.partition(":")[2] or current
    if mode in ("upstream", "tracking"):
        destination = config.get(f"branch.{current}.merge", destination)
    if config.get(f"remote.{remote}.mirror") == "true" or refspec.startswith("+"):
        effect = effect.with_traits(Trait.FORCED)
    if mode == "matching" or "*" in refspec:
        effect = effect.with_traits(Trait.EVERYTHING)
    if not destination:
        return effect
    return replace(effect, targets=(*effect.targets, Target("branch", destination.removeprefix("refs/heads/"))))


def _branch_traits(
    view: ProjectView, effect: Effect, repository: Repository | None, remote: str, current: str | None
) -> Iterator[str]:
    names = [name.removeprefix("refs/heads/") for name in effect.names("branch")]
    if set(names) == {current}:
        yield Trait.CURRENT_BRANCH
    if names and all(view.history.owned(Ownable.BRANCH, name) for name in names):
        yield Trait.OWN
    if any(name != current and _is_tag(view, repository, name) for name in names):
        yield Trait.TAG
    if current and any(target.type == "branch" and not target.resolved for target in effect.targets):
        names.append(current)  # a name that is worked out when the call runs is most often this one
    if any(is_default(view, repository, name, remote) for name in names):
        yield Trait.DEFAULT_BRANCH


def _remote_traits(
    view: ProjectView, effect: Effect, repository: Repository | None, remote: str, addresses: dict[str, str]
) -> set[str]:
    address = addresses.get(remote, remote).removeprefix("file://")
    if Trait.SCRATCH in effect.traits and address.startswith("/") and view.is_scratch(view.resolve(address)):
        return {Trait.LOCAL}
    change = view.history.remote_change(checkout_of(view, effect.cwd), remote)
    new = not change.pushed if change else _is_new_remote(view, repository, remote, addresses)
    return {Trait.NEW_REMOTE} if new else set()


def _is_tag(view: ProjectView, repository: Repository | None, name: str) -> bool:
    if view.history.owned(Ownable.BRANCH, f"refs/tags/{name}") or (
        repository and repository.has_ref(f"refs/tags/{name}")
    ):
        return True
    known = view.history.owned(Ownable.BRANCH, name) or (repository and repository.has_ref(f"refs/heads/{name}"))
    return not known and _VERSION.fullmatch(name[:200]) is not None


def _is_new_remote(view: ProjectView, repository: Repository | None, remote: str, addresses: dict[str, str]) -> bool:
    if remote not in addresses and not re.search(r"[:/]", remote):
        return False  # git will refuse the name
    known = view.history.before.opening_remotes.get(repository.common) if repository else None
    return _hash(addresses.get(remote, remote)) not in (map(_hash, addresses.values()) if known is None else known)


def _hash(address: str) -> str:
    """An address may hold a token, so only its hash is stored. Its spellings for SSH and HTTPS are one."""
    plain = re.sub(r"^(?:\w+://)?(?:[^/@]*@)?", "", address).replace(":", "/").rstrip("/").removesuffix(".git")
    return hashlib.sha256(plain.lower().encode(errors="replace")).hexdigest()[:16]


def opening_records(view: ProjectView) -> list[Record]:
    repository = view.repository(view.root)
    if repository is None:
        return []
    addresses = remote_addresses(view.config(repository) or {}).values()
    return [OpeningRemotes(repository.common, tuple(map(_hash, addresses)))]
