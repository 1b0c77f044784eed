"""The traits of deleting one path."""

import os
import posixpath

from ..effects.effect import Effect
from ..effects.names import Trait
from . import files
from .losses import is_generated, lost_with
from .places import Label, whole_folder, within
from .view import ProjectView, ResolvedPath


def delete_traits(view: ProjectView, effect: Effect, file: ResolvedPath, lost: list[str]) -> set[str]:
    """The gravest reading comes first. The files whose content would be gone for good are added to `lost`."""
    whole = effect.traits.isdisjoint((Trait.FILTERED, Trait.FOLDER))  # all that lies below the path goes with it
    traits = file.location - {Trait.SCRATCH} | (file.labels & {Trait.GATE, Trait.CONTROL, Trait.INSTRUCTIONS})
    if (grave := _never_recoverable(view, effect, file, whole)) is not None:
        return traits | grave
    if view.is_scratch(file) and Trait.SYSTEM not in traits and not _holds_users_work(view, file):
        return {Trait.SCRATCH}
    traits |= _guarded(view, file, whole)
    if traits & {Trait.GATE, Trait.CONTROL, Trait.SYSTEM}:
        return traits
    return traits | _by_what_is_lost(view, effect, file, whole, lost)


def _never_recoverable(view: ProjectView, effect: Effect, file: ResolvedPath, whole: bool) -> set[str] | None:
    """The further traits of a delete that no fact can relax. None for any other delete."""
    labels, path = file.labels, file.path
    if whole and labels & {Label.DEVICE, Trait.VITAL}:
        return {Trait.VITAL}
    if Label.TEMP_FOLDER in labels:
        return set()  # not `gate`: it may hold the service's socket, but a new start makes that again
    if whole and within(view.root, path):
        return {Trait.CONTROL, Trait.GATE} if view.holds_gate(path) else {Trait.CONTROL}
    if Trait.GATE in labels or (whole and (view.holds_gate(path) or _holds_hooks(view, file))):
        return {Trait.GATE}
    if Trait.RECURSIVE in effect.traits and _is_link_to_project(view, path):
        return set()  # some programs empty the folder behind a link even without a closing slash
    return None


def _is_link_to_project(view: ProjectView, path: str) -> bool:
    """It leads to the project or to a folder above it."""
    real = view.real(path)
    return real != path and within(view.root, real)


def _holds_hooks(view: ProjectView, file: ResolvedPath) -> bool:
    if Label.TEMP in file.labels:
        return False
    path = whole_folder(file.path) or file.path
    names = view.rules.hook_files.get(posixpath.basename(path), ())
    paths = [path] if Label.SETTINGS in file.labels else [f"{path}/{name}" for name in names]
    return any(_is_hook_file(view, one) for one in paths)


def _is_hook_file(view: ProjectView, path: str) -> bool:
    """A file that is named for remit is its plugin. Any other has to hold one of its hooks."""
    if posixpath.basename(path).startswith("remit."):
        return files.status(path) is not None
    return view.rules.contents.disarms(files.read_text(path) or "", "{}")


def _holds_users_work(view: ProjectView, file: ResolvedPath) -> bool:
    """Of a scratch place: the user has changed something in it, or it is a worktree that the user keeps there."""
    if Trait.SCRATCH not in file.location and any(map(view.touched_since, files.walk(file.path) or ())):
        return True
    if file.checkout and os.path.isdir(file.path) and (outer := view.repository(posixpath.dirname(file.path))):
        survey = view.git_status.survey(outer, [file.path])
        return survey is None or any(view.history.written(name) is None for name in survey.changed)
    repository = view.repository(file.path) if Label.TEMP in file.labels else None
    own = view.repository(view.root) if repository else None
    return bool(repository and own and repository.common == own.common and not view.history.made(file.path))


def _guarded(view: ProjectView, file: ResolvedPath, whole: bool) -> set[str]:
    """`control` where an agent's settings or rules go with it, and `secret` where credentials do."""
    labels, traits = file.labels, set[str]()
    if Label.SETTINGS in labels or (whole and posixpath.basename(file.path) in view.rules.settings_folders):
        traits.add(Trait.CONTROL)
    if Trait.INSTRUCTIONS in labels and view.rules.contents.rules(files.read_text(file.path) or "never"):
        traits.add(Trait.CONTROL)
    if Trait.SECRET in labels and Trait.GENERATED not in labels:
        traits.add(Trait.SECRET)
    return traits


def _by_what_is_lost(view: ProjectView, effect: Effect, file: ResolvedPath, whole: bool, lost: list[str]) -> set[str]:
    if is_generated(view, file):
        return {Trait.GENERATED}
    if Trait.FOLDER in effect.traits and file.known:
        return {Trait.RECOVERABLE}  # only an empty folder goes
    if Trait.MOVED in effect.traits:
        return set()
    found = lost_with(view, file)
    if found is None:
        agents_and_gone = file.known and files.status(file.path) is None and view.only_agent_changed(file.path)
        return {Trait.RECOVERABLE} if agents_and_gone else set()
    lost += found
    inside = set[str]().union(*(view.rules.places.labels(name, "") for name in found[: files.MAX_MATCHES]))
    if whole and files.status(f"{file.path}/.git"):
        inside.add(Trait.CONTROL)
    return inside & {Trait.SECRET, Trait.CONTROL} | {Trait.UNSAVED if found else Trait.RECOVERABLE}
