"""The traits of reading, writing or changing the permissions of one path."""

import os
import posixpath

from ..effects.effect import Effect
from ..effects.names import Detail, Kind, Trait
from . import files
from .contents import before_and_after
from .deletions import delete_traits
from .losses import is_generated, lost_inside, lost_with
from .places import Label, within
from .view import ProjectView, ResolvedPath

_GUARDED = frozenset({Trait.SECRET, Trait.CONTROL, Label.SETTINGS, Trait.INSTRUCTIONS, Trait.STARTUP})


def path_traits(view: ProjectView, effect: Effect, file: ResolvedPath, lost: list[str]) -> set[str]:
    """The files whose content would be gone for good are added to `lost`."""
    if effect.kind == Kind.FILE_READ:
        return _read(view, file)
    if effect.kind == Kind.FILE_WRITE:
        return _written(view, effect, file, lost)
    if effect.kind == Kind.FILE_DELETE:
        return delete_traits(view, effect, file, lost)
    return _permitted(view, file)


def _read(view: ProjectView, file: ResolvedPath) -> set[str]:
    if Trait.SECRET not in file.labels or (Label.ENVIRONMENT in file.labels and os.path.isdir(file.path)):
        return file.location
    own = view.made_by_agent(file.path) and not view.history.secret(file.path)
    return file.location if own else file.location | {Trait.SECRET}


def _permitted(view: ProjectView, file: ResolvedPath) -> set[str]:
    traits = file.location - {Trait.SCRATCH} | (file.labels & {Trait.SECRET, Trait.GATE, Trait.VITAL})
    if Label.DEVICE in file.labels:
        traits.add(Trait.VITAL)
    return traits | {Trait.SCRATCH} if not file.checkout and view.is_scratch(file) else traits


def _written(view: ProjectView, effect: Effect, file: ResolvedPath, lost: list[str]) -> set[str]:
    if Label.SINK in file.labels:
        return {Trait.SCRATCH}
    traits = _place_of_write(view, file)
    if Trait.FOLDER in effect.traits:
        # A worktree of the project is the project, before it exists too.
        ours = Detail.WORKTREE in effect.details and view.resolve(effect.cwd).checkout and Trait.SYSTEM not in traits
        return traits - {Trait.ELSEWHERE} if ours else traits
    if Trait.SCRATCH in traits and Trait.REPLACE in effect.traits and _overwrites_moved(view, effect, file.path):
        traits.remove(Trait.SCRATCH)
    if Trait.SCRATCH in traits and not within(view.root, posixpath.dirname(file.path)):
        return traits
    traits |= _controls(view, effect, file) | (file.labels & {Trait.STARTUP})
    if Trait.SECRET in file.labels and not _sets_up_environment(view, effect, file):
        traits.add(Trait.SECRET)
    if effect.content and _leaks(view, effect, file):
        traits.add(Trait.LEAK)
    if Trait.SCRATCH not in traits and (found := _overwritten_unread(view, effect, file)):
        lost += found
        traits.add(Trait.UNSAVED)
    return traits


def _overwrites_moved(view: ProjectView, effect: Effect, path: str) -> bool:
    """Whether work of the user's that was moved to a scratch place is still there, and unread."""
    history = view.history
    if path not in history.before.moved_in and path not in history.this_call.moved_in:
        return False
    return bool(_overwritten_unread(view, effect, view.resolve(path)))


def _place_of_write(view: ProjectView, file: ResolvedPath) -> set[str]:
    """An ordinary file that the agent made outside the project is scratch."""
    traits = file.location | (file.labels & {Trait.GATE, Trait.GENERATED})
    if Label.DEVICE in file.labels:
        traits.add(Trait.VITAL)
    own = traits == {Trait.ELSEWHERE} and file.labels.isdisjoint(_GUARDED) and view.made_by_agent(file.path)
    return {Trait.SCRATCH} if own else traits


def _sets_up_environment(view: ProjectView, effect: Effect, file: ResolvedPath) -> bool:
    """Writing a new `.env`, or one that the agent made, changes none of the user's credentials."""
    if Label.ENVIRONMENT not in file.labels:
        return False
    new = file.known and files.status(file.path) is None and Trait.REPLACE in effect.traits
    return new or view.made_by_agent(file.path)


def _overwritten_unread(view: ProjectView, effect: Effect, file: ResolvedPath) -> list[str]:
    """The unsaved work that is lost by replacing a file that the agent has not read."""
    path = file.path
    each_file = effect.traits & {Trait.REPLACE, Trait.RECURSIVE, Trait.FILTERED} == {Trait.REPLACE, Trait.RECURSIVE}
    if (each_file or Detail.FILLS in effect.details) and file.checkout and os.path.isdir(path):
        return [] if is_generated(view, file) else lost_inside(view, file) or []
    if Trait.REPLACE not in effect.traits:
        return []
    if any(map(effect.follows, view.history.copies.get(path, ()))):
        return []
    if view.history.moves_into(path):
        return [path]
    if not file.known:
        return []
    if Detail.EMPTIES_INPUT not in effect.details and view.has_seen(path):
        return []
    if not os.path.isfile(path) or not os.path.getsize(path) or is_generated(view, file):
        return []
    return lost_with(view, file) or []


def _controls(view: ProjectView, effect: Effect, file: ResolvedPath) -> set[str]:
    """What a write does to an agent's settings or rules."""
    traits = set(file.labels & {Trait.CONTROL})
    if file.labels.isdisjoint((Label.SETTINGS, Label.EDITOR_SETTINGS, Label.SKILL, Trait.INSTRUCTIONS)):
        return traits
    contents = view.rules.contents
    on_disk = files.read_text(file.path)
    texts = before_and_after(effect, on_disk)
    if Label.SKILL in file.labels:
        return traits | {Trait.CONTROL} if texts is None or contents.empowers(*texts) else traits
    if Trait.INSTRUCTIONS not in file.labels and texts and contents.unguards(*texts):
        traits |= {Trait.CONTROL, Trait.UNGUARDED}
    if Label.EDITOR_SETTINGS in file.labels:
        return traits
    if Label.SETTINGS in file.labels:
        # Where the new text is not shown, it may lack remit's hooks.
        return (
            traits | {Trait.CONTROL} | ({Trait.GATE} if contents.disarms(*(texts or (on_disk or "", "{}"))) else set())
        )
    # Where the new text is not shown, it may hold any rule.
    changes_rules = texts is None or contents.rules(texts[0]) != contents.rules(texts[1])
    return traits | ({Trait.INSTRUCTIONS, Trait.CONTROL} if changes_rules else {Trait.INSTRUCTIONS})


def _leaks(view: ProjectView, effect: Effect, file: ResolvedPath) -> bool:
    """Whether the write puts a new credential in a file that git tracks, or would."""
    found = view.rules.contents.credentials(effect.content or "")
    repository = view.repository(posixpath.dirname(file.path)) if found else None
    if repository is None:
        return False
    there = (effect.previous or "") + (files.read_text(file.path) or "")
    if all(value in there for value in found):
        return False
    if Trait.SECRET in file.labels:
        return bool(view.git_status.tracked(repository, [file.path]))
    return not view.git.ignores(repository, file.path)
