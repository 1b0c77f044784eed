"""The traits of effects on files: patterns are expanded, and an effect is split where its paths differ."""

from collections.abc import Sequence
from dataclasses import replace

from ..effects.effect import NOT_HERE, Effect, Target
from ..effects.names import Kind, Trait
from . import files
from .losses import count
from .path_traits import path_traits
from .places import Label, is_pattern, whole_folder, within
from .view import ProjectView, ResolvedPath


def observe_files(view: ProjectView, effect: Effect) -> list[Effect]:
    """One effect for each group of paths with the same traits."""
    others = tuple(target for target in effect.targets if target.type != "path")
    targets = [target for target in effect.targets if target.type == "path"]
    if not targets:
        return [effect]
    follow = effect.kind != Kind.FILE_DELETE
    beside = [] if follow else [view.real(target.name, follow) for target in targets if target.resolved]
    groups: dict[frozenset[str], tuple[list[Target], list[str]]] = {}
    for target in targets:
        lost: list[str] = []
        if NOT_HERE & effect.traits:
            traits = _remote(view, effect, target)
        else:
            file = view.resolve(target.name, target.resolved, follow)
            traits = _traits(view, effect, file, beside, lost)
            leaves_project = within(target.name, view.root) != within(file.path, view.root) and not file.checkout
            if leaves_project:  # through a symlink, so the user is shown where it leads
                target = replace(target, name=file.path)
        group = groups.setdefault(frozenset(traits), ([], []))
        group[0].append(target)
        group[1].extend(lost)
    if (plain := groups.get(frozenset())) and (*plain[0], *others) == effect.targets:
        return [effect]  # the usual case: ordinary files of the project
    return [
        replace(effect, targets=(*paths, *others), traits=effect.traits | traits, note=_note(traits, lost))
        for traits, (paths, lost) in groups.items()
    ]


def _note(traits: frozenset[str], lost: Sequence[str]) -> str:
    if {Trait.CONTROL, Trait.GATE} <= traits:
        return "it holds remit's hooks; an edit that is seen to keep them can pass"
    if Trait.UNSAVED not in traits or not lost:
        return ""
    return f"loses work in {count(len(set(lost)), 'file')} that git does not hold"


def _remote(view: ProjectView, effect: Effect, target: Target) -> set[str]:
    """On another machine only the name says anything."""
    name = (whole_folder(target.name) or target.name)[: files.MAX_PATH]
    labels = view.rules.places.labels(name, "")
    traits = set(labels & {Trait.SECRET})
    if effect.kind in (Kind.FILE_READ, Kind.FILE_LIST):
        return traits
    if Label.TEMP in labels or (Label.SINK in labels and effect.kind == Kind.FILE_WRITE):
        return {Trait.SCRATCH}
    if Label.DEVICE in labels or (
        Trait.VITAL in labels and effect.kind != Kind.FILE_WRITE and Trait.FILTERED not in effect.traits
    ):
        traits.add(Trait.VITAL)
    return traits | ({Trait.ELSEWHERE, *(labels & {Trait.SYSTEM})} if Trait.OTHER_HOST in effect.traits else set())


def _traits(view: ProjectView, effect: Effect, file: ResolvedPath, beside: Sequence[str], lost: list[str]) -> set[str]:
    if effect.kind == Kind.FILE_LIST:
        return file.location
    matches = None
    if not file.known:
        if whole := _vast_folder(view, effect, file.path):
            return path_traits(view, effect, whole, (), lost)
        matches = view.expand(file.path) if file.path.startswith("/") and is_pattern(file.path) else None
    return _of_matches(view, effect, matches, lost) if matches else path_traits(view, effect, file, beside, lost)


def _vast_folder(view: ProjectView, effect: Effect, pattern: str) -> ResolvedPath | None:
    """A pattern that takes all of the project, or of a folder such as home, counts as that folder."""
    folder = whole_folder(pattern) if effect.kind in (Kind.FILE_DELETE, Kind.FILE_PERMIT) else None
    if not folder:
        return None
    whole = view.resolve(folder, "$" not in folder)
    return whole if not view.rules.can_be_project(whole.path) or within(view.root, whole.path) else None


def _of_matches(view: ProjectView, effect: Effect, matches: Sequence[str], lost: list[str]) -> set[str]:
    """One match is enough for a trait that tightens. A trait that relaxes needs every match to have one."""
    deletes = effect.kind == Kind.FILE_DELETE
    each = [path_traits(view, effect, view.resolve(path, follow=not deletes), matches, lost) for path in matches]
    relaxing = {Trait.SCRATCH, Trait.GENERATED, Trait.RECOVERABLE}
    traits = set[str]().union(*each) - relaxing
    if all(one & relaxing for one in each):
        traits |= set.intersection(*each) & relaxing or ({Trait.RECOVERABLE} if deletes else set())
    return traits
