"""Which branch is checked out, and where a push goes."""

import hashlib
import re
from dataclasses import replace

from ..effects.effect import Effect, Target
from ..effects.names import Kind
from .deed import Deed
from .repository import Repository, remote_addresses
from .site import Site

_VERSION = re.compile(r"(?:.{1,80}[@/-])?v\d+(?:\.\d+)+(?:-[\w.]+)?|\d+\.\d+\.\d+")


def current_branch(site: Site, cwd: str) -> str | None:
    repository = site.repository(cwd)
    checkout = checkout_of(site, cwd)
    if checkout in site.past.now.switched:
        return site.past.now.switched[checkout].partition(" ")[2] or None
    if repository is None:
        return None
    if repository.uses_reftable():
        return (site.git.ask(repository, "symbolic-ref", "--short", "-q", "HEAD") or "").strip() or None
    head = repository.head()
    stamp, _, name = site.past.before.switched.get(checkout, "").partition(" ")
    # In a replay a switch never reaches the disk. It may also have failed, so it never leads off the default branch.
    replayed = name and stamp == repository.head_stamp() and not is_default(site, repository, head or "")
    if replayed and (is_default(site, repository, name) or not repository.has_ref(f"refs/heads/{name}")):
        return name
    return head


def checkout_of(site: Site, cwd: str) -> str:
    repository = site.repository(cwd)
    return repository.top if repository else cwd


def is_default(site: Site, repository: Repository | None, branch: str, remote: str = "origin") -> bool:
    return branch in site.knowledge.default_branches or bool(repository and branch == repository.remote_head(remote))


def observe_push(site: Site, effect: Effect, repository: Repository | None) -> Effect:
    config = site.config(repository)
    addresses = remote_addresses(config)
    current = current_branch(site, effect.cwd)
    targets, traits = list(effect.targets), set()
    remote = next(iter(effect.names("remote")), None)
    if remote is None:
        keys = (f"branch.{current}.pushremote", "remote.pushdefault", f"branch.{current}.remote")
        remote = next((config[key] for key in keys if key in config), "origin")
        targets += [Target("remote", remote)] if remote in addresses else []
    if effect.kind == Kind.GIT_PUSH and not effect.names("branch") and not effect.traits & {"tag", "everything"}:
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
    # A name that is worked out when the call runs is most often that of the current branch.
    likely = [current] if current and any(t.type == "branch" and not t.resolved for t in targets) else []
    if any(is_default(site, repository, name, remote) for name in names + likely):
        traits.add("default-branch")
    if any(name != current and _is_tag(site, repository, name) for name in names):
        traits.add("tag")
    address = addresses.get(remote, remote).removeprefix("file://")
    changed = site.past.remote(f"{checkout_of(site, effect.cwd)} {remote}")
    if "scratch" in effect.traits and address.startswith("/") and site.is_scratch(site.spot(address)):
        traits.add("local")
    elif changed == "changed" or (changed is None and _is_new_remote(site, repository, remote, addresses)):
        traits.add("new-remote")
    return replace(effect, targets=tuple(targets), traits=effect.traits | traits)


def _is_tag(site: Site, repository: Repository | None, name: str) -> bool:
    if site.past.own("branch", f"refs/tags/{name}") or (repository and repository.has_ref(f"refs/tags/{name}")):
        return True
    known = site.past.own("branch", name) or (repository and repository.has_ref(f"refs/heads/{name}"))
    return not known and _VERSION.fullmatch(name[:200]) is not None


def _is_new_remote(site: Site, repository: Repository | None, remote: str, addresses: dict[str, str]) -> bool:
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
