"""The traits of effects on files: patterns are expanded, and an effect is split where its paths differ."""

from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase

from ..effects.effect import NOT_HERE, Effect, Target
from ..effects.names import Detail, Family, Kind, Trait
from ..shell.scope import OUTPUT
from . import files
from .losses import expect_questions
from .notes import name_files
from .path_traits import path_traits
from .places import Label, is_pattern, lineage, whole_folder, within
from .unresolved import possible_paths
from .view import ProjectView, ResolvedPath


def observe_files(view: ProjectView, effect: Effect) -> list[Effect]:
    """One effect for each group of paths with the same traits."""
    others = tuple(target for target in effect.targets if target.type != "path")
    targets = [target for target in effect.targets if target.type == "path"]
    if not targets:
        return [effect]
    targets += _moved_into_patterns(view, targets)
    follow = follows_links(effect)
    groups: dict[frozenset[str], tuple[list[Target], list[str]]] = {}
    for target in targets:
        lost: list[str] = []
        if NOT_HERE & effect.traits:
            traits = _remote(view, effect, target)
        else:
            file = view.resolve(target.name, target.resolved, follow)
            traits = _traits(view, effect, file, lost)
            if not target.resolved and effect.kind == Kind.FILE_WRITE and Trait.REPLACE in effect.traits:
                traits = _of_unresolved_overwrite(view, effect, target, traits, lost)
            target = _with_its_real_path(view, effect, target, file)
        group = groups.setdefault(frozenset(traits), ([], []))
        group[0].append(target)
        group[1].extend(lost)
    return [
        replace(effect, targets=(*paths, *others), traits=effect.traits | traits, note=_note(view, traits, lost))
        for traits, (paths, lost) in groups.items()
    ]


def _of_unresolved_overwrite(
    view: ProjectView, effect: Effect, target: Target, traits: set[str], lost: list[str]
) -> set[str]:
    """It is a loss if any file that the name can stand for holds unsaved work, and sure only in a known folder."""
    read = target.name in view.history.read_unresolved and OUTPUT.text not in target.name
    if read and Detail.EMPTIES_INPUT not in effect.details:
        return traits  # an edit, whichever file it is
    for name in target.maybe or [target.name]:
        paths = possible_paths(view, name) if Trait.SCRATCH not in traits or target.maybe else []
        expect_questions(view, paths or ())
        each = [path_traits(view, effect, view.resolve(path), lost) for path in paths or ()]
        if paths is None or any(Trait.UNSAVED in one for one in each):
            traits = traits - {Trait.SCRATCH} | {Trait.UNSAVED}
        elif not name.startswith("/"):
            traits = traits | {Trait.GUESS}
    return traits - {Trait.GUESS} if Trait.UNSAVED in traits else traits


def _moved_into_patterns(view: ProjectView, targets: Sequence[Target]) -> list[Target]:
    """A pattern also matches the user's files that the call moves there first."""
    if not (moved := view.history.this_call.moved_in):
        return []
    patterns = {view.real(one.pattern or one.name, follow=False).replace("/**/", "/*") for one in targets}
    return [
        Target("path", view.as_given(name))
        for name in sorted(moved)
        if any(fnmatchcase(up, pattern) for pattern in filter(is_pattern, patterns) for up in lineage(name))
    ]


def follows_links(effect: Effect) -> bool:
    """Whether it reaches what a link leads to, where that is the last part of its path."""
    return effect.kind.startswith(Family.FILE) and (effect.kind != Kind.FILE_DELETE or Detail.ENTERS in effect.details)


def _with_its_real_path(view: ProjectView, effect: Effect, target: Target, file: ResolvedPath) -> Target:
    """The user's words may use either name. Where the one in the call would mislead, only the real one is kept."""
    real = view.as_given(file.path)
    if real == target.name or len(target.name) > files.MAX_PATH:
        return target
    leaves_project = within(target.name, view.root) != within(file.path, view.root) and not file.checkout
    empties_folder = effect.kind == Kind.FILE_DELETE and file.path != view.real(target.name, follow=False)
    return replace(target, name=real) if leaves_project or empties_folder else replace(target, real=real)


def _note(view: ProjectView, traits: frozenset[str], lost: Sequence[str]) -> str:
    if {Trait.CONTROL, Trait.GATE} <= traits:
        return "it holds remit's hooks; an edit that is seen to keep them can pass"
    if Trait.UNSAVED not in traits:
        return ""
    if not lost:
        return "it may be any file"
    return f"git does not hold the work in {name_files(view, lost)}"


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


def _traits(view: ProjectView, effect: Effect, file: ResolvedPath, lost: list[str]) -> set[str]:
    if effect.kind == Kind.FILE_LIST:
        return file.location
    matches = None
    if not file.known:
        if whole := _vast_folder(view, effect, file.path):
            return path_traits(view, effect, whole, lost)
        matches = view.expand(file.path) if file.path.startswith("/") and is_pattern(file.path) else None
    return _of_matches(view, effect, matches, lost) if matches else path_traits(view, effect, file, lost)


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
    found = [view.resolve(path, follow=follows_links(effect)) for path in matches]
    expect_questions(view, (file.path for file in found))
    each = [path_traits(view, effect, file, lost) for file in found]
    relaxing = {Trait.SCRATCH, Trait.GENERATED, Trait.RECOVERABLE}
    traits = set[str]().union(*each) - relaxing
    if all(one & relaxing for one in each):
        traits |= set.intersection(*each) & relaxing or ({Trait.RECOVERABLE} if deletes else set())
    return traits
