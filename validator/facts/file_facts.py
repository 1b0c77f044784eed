"""The traits of effects on files: patterns are expanded, and an effect is split where its paths differ."""

from collections.abc import Sequence
from dataclasses import replace

from ..effects.effect import NOT_HERE, Effect, Target
from ..effects.names import Kind
from . import files
from .losses import count
from .path_traits import path_traits
from .places import is_pattern, whole_folder, within
from .site import Site, Spot


def observe_files(site: Site, effect: Effect) -> list[Effect]:
    """One effect for each group of paths with the same traits."""
    others = tuple(target for target in effect.targets if target.type != "path")
    targets = [target for target in effect.targets if target.type == "path"]
    if not targets:
        return [effect]
    follow = effect.kind != Kind.FILE_DELETE
    beside = [] if follow else [site.real(target.name, follow) for target in targets if target.resolved]
    groups: dict[frozenset[str], tuple[list[Target], list[str]]] = {}
    for target in targets:
        lost: list[str] = []
        if NOT_HERE & effect.traits:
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
        replace(effect, targets=(*paths, *others), traits=effect.traits | traits, note=_note(traits, lost))
        for traits, (paths, lost) in groups.items()
    ]


def _note(traits: frozenset[str], lost: Sequence[str]) -> str:
    if {"control", "gate"} <= traits:
        return "it holds remit's hooks; an edit that is seen to keep them can pass"
    if "unsaved" not in traits or not lost:
        return ""
    return f"loses work in {count(len(set(lost)), 'file')} that git does not hold"


def _remote(site: Site, effect: Effect, target: Target) -> set[str]:
    """On another machine only the name says anything."""
    name = (whole_folder(target.name) or target.name)[: files.MAX_PATH]
    labels = site.knowledge.places.labels(name, "")
    traits = set(labels & {"secret"})
    if effect.kind in (Kind.FILE_READ, Kind.FILE_LIST):
        return traits
    if "temp" in labels or ("sink" in labels and effect.kind == Kind.FILE_WRITE):
        return {"scratch"}
    if "device" in labels or ("vital" in labels and effect.kind != Kind.FILE_WRITE and "filtered" not in effect.traits):
        traits.add("vital")
    return traits | ({"elsewhere", *(labels & {"system"})} if "other-host" in effect.traits else set())


def _traits(site: Site, effect: Effect, spot: Spot, beside: Sequence[str], lost: list[str]) -> set[str]:
    if effect.kind == Kind.FILE_LIST:
        return spot.place
    folder = whole_folder(spot.path) if not spot.known else None
    if folder and effect.kind in (Kind.FILE_DELETE, Kind.FILE_PERMIT):
        whole = site.spot(folder, "$" not in folder)
        if not site.knowledge.can_be_project(whole.path) or within(site.root, whole.path):
            return path_traits(site, effect, whole, (), lost)
    matches = site.expand(spot.path) if not spot.known and spot.path[:1] == "/" and is_pattern(spot.path) else None
    if not matches:
        return path_traits(site, effect, spot, beside, lost)
    each = [
        path_traits(site, effect, site.spot(path, follow=effect.kind != Kind.FILE_DELETE), matches, lost)
        for path in matches
    ]
    relaxing = {"scratch", "generated", "recoverable"}
    traits = set().union(*each) - relaxing
    if all(one & relaxing for one in each):
        traits |= set.intersection(*each) & relaxing or ({"recoverable"} if effect.kind == Kind.FILE_DELETE else set())
    return traits
