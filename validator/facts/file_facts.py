"""The traits of effects on files, path by path, and the deeds that they leave."""

import fnmatch
import os
import posixpath
import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..effects.effect import Effect, Target
from . import files
from .contents import before_and_after
from .deed import Deed
from .losses import count, is_generated, lost_with
from .places import is_pattern, within
from .site import Site, Spot

MAX_SCRIPT = 32_000
_ALL_OF_A_FOLDER = re.compile(r"(?:/(?:\*{1,2}|\.\*|\*\.\*|\.\[[!^]\.\]\*|\.\?\?\*|\?\*)){1,8}\Z")
_NOT_HERE = frozenset({"other-host", "container"})


def whole_folder(pattern: str) -> str | None:
    """The folder that a pattern such as `dir/*` takes all of."""
    match = _ALL_OF_A_FOLDER.search(pattern, max(len(pattern) - 80, 0))
    return (pattern[: match.start()] or "/") if match else None


def observe_files(site: Site, effect: Effect, earlier: Effect | None) -> list[Effect]:
    """One effect for each group of paths with the same traits."""
    others = tuple(target for target in effect.targets if target.type != "path")
    targets = _destinations(effect, earlier) or [target for target in effect.targets if target.type == "path"]
    if not targets:
        return [effect]
    follow = effect.kind != "file.delete"
    beside = [] if follow else [site.real(target.name, follow) for target in targets if target.resolved]
    groups: dict[frozenset[str], tuple[list[Target], list[str]]] = {}
    for target in targets:
        lost: list[str] = []
        if _NOT_HERE & effect.traits:
            traits = _remote(site, effect, target)
        else:
            spot = site.spot(target.name, target.resolved, follow)
            traits = _traits(site, effect, spot, beside, lost)
            if spot.path != target.name and within(target.name, site.root) != within(spot.path, site.root):
                target = target if spot.project else replace(target, name=spot.path)  # a symlink leads out
        group = groups.setdefault(frozenset(traits), ([], []))
        group[0].append(target)
        group[1].extend(lost)
    return [
        replace(effect, targets=(*paths, *others), traits=_merge(effect, traits), note=_note(traits, lost))
        for traits, (paths, lost) in groups.items()
    ]


def _merge(effect: Effect, found: frozenset[str]) -> frozenset[str]:
    return effect.traits | found


def _note(traits: frozenset[str], lost: Sequence[str]) -> str:
    if "unsaved" not in traits or not lost:
        return ""
    return f"loses work in {count(len(set(lost)), 'file')} that git does not hold"


def sources_of(effect: Effect, earlier: Effect | None) -> list[Target]:
    """What a copy or move puts at the destination that this effect writes."""
    if effect.kind != "file.write" or earlier is None or earlier.action != effect.action or effect.content is not None:
        return []
    copied = earlier.kind == "file.read" and "unseen" in earlier.traits
    return [t for t in earlier.targets if t.type == "path"] if copied or "moved" in earlier.traits else []


def _destinations(effect: Effect, earlier: Effect | None) -> list[Target]:
    sources = sources_of(effect, earlier)
    if not sources or len(effect.targets) != 1 or _NOT_HERE & effect.traits:
        return []
    folder = effect.targets[0].name
    names = [posixpath.basename(source.name) for source in sources]
    if not os.path.isdir(folder) or posixpath.basename(folder) in names:
        return []
    return [Target("path", posixpath.join(folder, n), s.resolved) for n, s in zip(names, sources, strict=True)]


def _remote(site: Site, effect: Effect, target: Target) -> set[str]:
    """On another machine only the name says anything."""
    name = (whole_folder(target.name) or target.name)[: files.MAX_PATH]
    labels = site.knowledge.places.labels(name, "")
    traits = set(labels & {"secret"})
    if effect.kind in ("file.read", "file.list"):
        return traits
    if "temp" in labels or ("sink" in labels and effect.kind == "file.write"):
        return {"scratch"}
    if "device" in labels or ("vital" in labels and effect.kind != "file.write" and "filtered" not in effect.traits):
        traits.add("vital")
    return traits | ({"elsewhere", *(labels & {"system"})} if "other-host" in effect.traits else set())


def _traits(site: Site, effect: Effect, spot: Spot, beside: Sequence[str], lost: list[str]) -> set[str]:
    if effect.kind == "file.list":
        return spot.place
    folder = whole_folder(spot.path) if not spot.known else None
    if folder and effect.kind in ("file.delete", "file.permit"):
        whole = site.spot(folder, "$" not in folder)
        if not site.knowledge.can_be_project(whole.path) or within(site.root, whole.path):
            return _deleted(site, effect, whole, (), lost) if effect.kind == "file.delete" else _permitted(site, whole)
    matches = files.expand(spot.path) if not spot.known and spot.path[:1] == "/" and is_pattern(spot.path) else None
    if not matches:
        return _one(site, effect, spot, beside, lost)
    each = [_one(site, effect, site.spot(path, follow=effect.kind != "file.delete"), matches, lost) for path in matches]
    relaxing = {"scratch", "generated", "recoverable"}
    traits = set().union(*each) - relaxing
    if all(one & relaxing for one in each):
        traits |= set.intersection(*each) & relaxing or ({"recoverable"} if effect.kind == "file.delete" else set())
    return traits


def _one(site: Site, effect: Effect, spot: Spot, beside: Sequence[str], lost: list[str]) -> set[str]:
    if effect.kind == "file.read":
        return _read(site, effect, spot)
    if effect.kind == "file.write":
        return _written(site, effect, spot, lost)
    return _deleted(site, effect, spot, beside, lost) if effect.kind == "file.delete" else _permitted(site, spot)


def _read(site: Site, effect: Effect, spot: Spot) -> set[str]:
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
        return traits
    if "scratch" in traits and not within(site.root, posixpath.dirname(path)):
        return traits - {"gate"} if not site.holds_gate(path) and _by_name(site, spot) else traits
    exists = files.status(path) is not None
    if "secret" in labels:
        fresh = spot.known and not exists and "replace" in effect.traits
        if not (spot.project and "environment" in labels and (fresh or own)):
            traits.add("secret")
    traits |= _controls(site, effect, spot) | (labels & {"startup"})
    if effect.content and _leaks(site, effect, spot):
        traits.add("leak")
    blind = exists and "replace" in effect.traits and not site.past.seen(path) and "scratch" not in traits
    if blind and os.path.isfile(path) and os.path.getsize(path) and not is_generated(site, spot):
        lost += (found := lost_with(site, spot) or [])
        traits |= {"unsaved"} if found else set()
    return traits


_GUARDED = frozenset({"secret", "control", "settings", "instructions", "startup"})


def _by_name(site: Site, spot: Spot) -> bool:
    """A `.remit.yaml` in a scratch folder is a fixture, but remit's real folders may lie in /tmp too."""
    return not any(within(spot.path, gate) for gate in site.knowledge.gate_paths)


def _controls(site: Site, effect: Effect, spot: Spot) -> set[str]:
    traits = set(spot.labels & {"control"})
    if spot.labels.isdisjoint(("settings", "instructions")):
        return traits
    contents = site.knowledge.contents
    on_disk = files.read_text(spot.path)
    texts = before_and_after(effect, on_disk)
    if "settings" in spot.labels:
        return {"control", "gate"} if texts and contents.disarms(*texts) else {"control"}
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
    if whole and within(site.root, path):
        return traits | {"control"} | ({"gate"} if site.holds_gate(path) else set())
    if whole and site.holds_gate(path):
        return traits | {"gate"}
    if site.is_scratch(spot) and "system" not in traits and not _is_users_worktree(site, spot):
        if not spot.project and _by_name(site, spot) and "temp" in labels:
            return {"scratch"}
        if not ("gate" in labels or _holds_hooks(site, spot)):
            return {"scratch"}
    if whole and _holds_hooks(site, spot):
        return traits | {"gate"}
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


def _is_users_worktree(site: Site, spot: Spot) -> bool:
    """A checkout that the user keeps in a temp folder holds work like any other."""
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
    if fnmatch.fnmatchcase(path, "*/.config"):
        paths += [f"{path}/opencode/{name}" for name in site.knowledge.hook_files["opencode"]]
    return any(
        files.status(name)
        if name.endswith(".js")
        else site.knowledge.contents.disarms(files.read_text(name) or "", "{}")
        for name in paths
    )


def file_deeds(site: Site, effect: Effect, earlier: Sequence[Effect], ask_git: bool) -> Iterator[Deed]:
    """`earlier` are the parts of the effect before this one, which may be the source of a copy or move."""
    if _NOT_HERE & effect.traits or effect.kind not in ("file.read", "file.write"):
        return
    sources = [(part, source) for part in earlier for source in sources_of(effect, part)]
    for target in effect.targets:
        if target.type != "path":
            continue
        path = site.real(target.name)
        if effect.kind == "file.read":
            if target.resolved and not site.past.seen(path):
                yield Deed("seen", path)
            continue
        if any("secret" in part.traits for part, _ in sources):
            yield Deed("secret", path)
        if any(_takes_users_work(site, part, source, path) for part, source in sources):
            yield Deed("moved-in", path)
        elif target.resolved and not path.startswith("/dev/"):
            yield from _write_deeds(site, effect, path, ask_git)


def _takes_users_work(site: Site, part: Effect, source: Target, destination: str) -> bool:
    if "moved" not in part.traits or part.traits & {"scratch", "generated"}:
        return False
    return lost_with(site, site.spot(source.name, source.resolved, follow=False)) != []


def _write_deeds(site: Site, effect: Effect, path: str, ask_git: bool) -> Iterator[Deed]:
    now = f"{time.time():.0f}"
    exists = files.status(path) is not None
    if "folder" in effect.traits or os.path.isdir(path):
        if not exists:
            yield Deed("made", path, now)
        return
    past = site.past
    if not exists and effect.previous is None and (past.made(path) or past.written(path) is None):
        yield Deed("made" if effect.traits & {"replace", "append"} or not effect.content else "changed", path, now)
    elif not exists or "scratch" in effect.traits or site.only_agent_changed(path):
        yield Deed("changed", path, now)
    elif ask_git and not past.shared(path):
        clean = lost_with(site, site.spot(path)) == []
        yield Deed("changed", path, now) if clean else Deed("shared", path)
    if (text := _script_text(site, effect, path, exists)) is not None:
        yield Deed("text", path, text)


def _script_text(site: Site, effect: Effect, path: str, exists: bool) -> str | None:
    """What a replay needs, where the file never reaches the disk. Empty text withdraws what was kept."""
    kept = site.past.text(path)
    whole = "replace" in effect.traits or (kept is not None and not exists)
    texts = before_and_after(effect, kept) if whole else None
    if texts is None or (texts[0] != (kept or "") and "replace" not in effect.traits):
        return "" if kept else None
    text, labels = texts[1], site.knowledge.places.labels(path[: files.MAX_PATH], "")
    script = ("script" in labels or text.startswith("#!")) and len(text) <= MAX_SCRIPT
    if script and "secret" not in labels and not site.knowledge.contents.credentials(text):
        return text
    return "" if kept else None
