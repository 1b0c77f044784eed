"""The traits of reading, writing, deleting or changing the permissions of one path."""

import os
import posixpath
from collections.abc import Sequence

from ..effects.effect import Effect
from ..effects.names import Kind
from . import files
from .contents import before_and_after
from .losses import is_generated, lost_with
from .places import whole_folder, within
from .site import Site, Spot

_GUARDED = frozenset({"secret", "control", "settings", "instructions", "startup"})


def path_traits(site: Site, effect: Effect, spot: Spot, beside: Sequence[str], lost: list[str]) -> set[str]:
    """The files whose content would be gone for good are added to `lost`."""
    if effect.kind == Kind.FILE_READ:
        return _read(site, spot)
    if effect.kind == Kind.FILE_WRITE:
        return _written(site, effect, spot, lost)
    return _deleted(site, effect, spot, beside, lost) if effect.kind == Kind.FILE_DELETE else _permitted(site, spot)


def _read(site: Site, spot: Spot) -> set[str]:
    if "secret" not in spot.labels or ("environment" in spot.labels and os.path.isdir(spot.path)):
        return spot.place
    own = site.made_by_agent(spot.path) and not site.past.secret(spot.path)
    return spot.place if own else spot.place | {"secret"}


def _permitted(site: Site, spot: Spot) -> set[str]:
    traits = spot.place - {"scratch"} | (spot.labels & {"secret", "gate", "vital"})
    if "device" in spot.labels:
        traits.add("vital")
    return traits | {"scratch"} if not spot.project and site.is_scratch(spot) else traits


def _written(site: Site, effect: Effect, spot: Spot, lost: list[str]) -> set[str]:
    labels, path = spot.labels, spot.path
    if "sink" in labels:
        return {"scratch"}
    traits = spot.place | (labels & {"gate", "generated"}) | ({"vital"} if "device" in labels else set())
    own = site.made_by_agent(path)
    if own and traits == {"elsewhere"} and labels.isdisjoint(_GUARDED):
        traits = {"scratch"}
    if "folder" in effect.traits:
        # A worktree of the project is the project, before it exists too.
        ours = effect.action == "git worktree add" and site.spot(effect.cwd).project and "system" not in traits
        return traits - {"elsewhere"} if ours else traits
    if "scratch" in traits and not within(site.root, posixpath.dirname(path)):
        return traits
    exists = files.status(path) is not None
    if "secret" in labels:
        fresh = spot.known and not exists and "replace" in effect.traits
        if not ("environment" in labels and (fresh or own)):
            traits.add("secret")
    traits |= _controls(site, effect, spot) | (labels & {"startup"})
    if effect.content and _leaks(site, effect, spot):
        traits.add("leak")
    blind = exists and "replace" in effect.traits and not site.past.seen(path) and "scratch" not in traits
    if blind and os.path.isfile(path) and os.path.getsize(path) and not is_generated(site, spot):
        lost += (found := lost_with(site, spot) or [])
        traits |= {"unsaved"} if found else set()
    return traits


def _controls(site: Site, effect: Effect, spot: Spot) -> set[str]:
    traits = set(spot.labels & {"control"})
    if spot.labels.isdisjoint(("settings", "editor-settings", "instructions")):
        return traits
    contents = site.knowledge.contents
    on_disk = files.read_text(spot.path)
    texts = before_and_after(effect, on_disk)
    if "instructions" not in spot.labels and texts and contents.unguards(*texts):
        traits |= {"control", "unguarded"}
    if "editor-settings" in spot.labels:
        return traits
    if "settings" in spot.labels:
        # Where the new text is not shown, it may lack remit's hooks.
        return traits | {"control"} | ({"gate"} if contents.disarms(*(texts or (on_disk or "", "{}"))) else set())
    # Where the new text is not shown, it may hold any rule.
    changes_rules = texts is None or contents.rules(texts[0]) != contents.rules(texts[1])
    return traits | ({"instructions", "control"} if changes_rules else {"instructions"})


def _leaks(site: Site, effect: Effect, spot: Spot) -> bool:
    found = site.knowledge.contents.credentials(effect.content or "")
    repository = site.repository(posixpath.dirname(spot.path)) if found else None
    if repository is None:
        return False
    there = (effect.previous or "") + (files.read_text(spot.path) or "")
    if all(value in there for value in found):
        return False
    if "secret" in spot.labels:
        return bool(site.git.tracked(repository, [spot.path]))
    return not site.git.ignores(repository, spot.path)


def _deleted(site: Site, effect: Effect, spot: Spot, beside: Sequence[str], lost: list[str]) -> set[str]:
    labels, path = spot.labels, spot.path
    whole = "filtered" not in effect.traits and "folder" not in effect.traits
    traits = spot.place - {"scratch"} | (labels & {"gate", "control", "instructions"})
    if whole and ("device" in labels or "vital" in labels):
        return traits | {"vital"}
    if "temp-folder" in labels:
        return traits  # it may hold the service's socket, which a new start makes again
    if whole and within(site.root, path):
        return traits | {"control"} | ({"gate"} if site.holds_gate(path) else set())
    if whole and site.holds_gate(path):
        return traits | {"gate"}
    if "gate" in labels or (whole and "temp" not in labels and _holds_hooks(site, spot)):
        return traits | {"gate"}
    if "recursive" in effect.traits and within(site.root, site.real(path)) and site.real(path) != path:
        return traits  # with a closing slash, which is not kept here, it empties the folder behind the link
    if site.is_scratch(spot) and "system" not in traits and not _holds_users_work(site, spot):
        return {"scratch"}
    if "settings" in labels or (whole and _holds_settings(site, path)):
        traits.add("control")
    if "instructions" in labels and site.knowledge.contents.rules(files.read_text(path) or "never"):
        traits.add("control")
    if "secret" in labels and "generated" not in labels:
        traits.add("secret")
    if traits & {"gate", "control", "system"}:
        return traits
    if is_generated(site, spot):
        return traits | {"generated"}
    if "folder" in effect.traits and spot.known:
        return traits | {"recoverable"}  # only an empty folder goes
    if "moved" in effect.traits:
        return traits
    found = lost_with(site, spot, beside)
    if found is None:
        gone = spot.known and files.status(path) is None and site.only_agent_changed(path)
        return traits | {"recoverable"} if gone else traits
    lost += found
    inside = set().union(*(site.knowledge.places.labels(name, "") for name in found[: files.MAX_MATCHES]))
    if whole and files.status(f"{path}/.git"):
        inside.add("control")
    return traits | (inside & {"secret", "control"}) | {"unsaved" if found else "recoverable"}


def _holds_users_work(site: Site, spot: Spot) -> bool:
    """A worktree that the user keeps in a temp folder, or a folder of the agent's with the user's changes in it."""
    if spot.project and any(map(site.touched_since, files.walk(spot.path) or ())):
        return True
    if spot.project and os.path.isdir(spot.path) and (outer := site.repository(posixpath.dirname(spot.path))):
        survey = site.git.survey(outer, [spot.path], ignored=True)
        return survey is None or any(site.past.written(name) is None for name in survey.changed)
    repository = site.repository(spot.path) if "temp" in spot.labels else None
    own = site.repository(site.root) if repository else None
    return bool(repository and own and repository.common == own.common and not site.past.made(spot.path))


def _holds_settings(site: Site, folder: str) -> bool:
    name = posixpath.basename(folder)
    return name.startswith(".") and name in site.knowledge.hook_files


def _holds_hooks(site: Site, spot: Spot) -> bool:
    path = whole_folder(spot.path) or spot.path
    names = site.knowledge.hook_files.get(posixpath.basename(path), ())
    paths = [path] if "settings" in spot.labels else [f"{path}/{name}" for name in names]
    if path.endswith("/.config"):
        paths += [f"{path}/opencode/{name}" for name in site.knowledge.hook_files["opencode"]]
    return any(
        files.status(name)
        if name.endswith(".js")
        else site.knowledge.contents.disarms(files.read_text(name) or "", "{}")
        for name in paths
    )
