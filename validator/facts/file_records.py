"""What is worth remembering of an effect on files."""

import os
import time
from collections.abc import Iterator, Mapping, Sequence

from ..effects.catalogue import Tier
from ..effects.effect import NOT_HERE, Effect, Target
from ..effects.names import Detail, Family, Kind, Trait
from . import files, marks
from .contents import before_and_after
from .losses import lost_with
from .places import Label, is_pattern
from .records import (
    Changed,
    FileMark,
    Left,
    Made,
    Mark,
    MovedIn,
    NoMark,
    Ran,
    Record,
    ScriptWritten,
    SecretCopied,
    Seen,
    Shared,
    now,
)
from .view import ProjectView

MAX_SCRIPT = 32_000
_MAX_LINKS = 50


def file_records(view: ProjectView, effect: Effect, earlier: Sequence[Effect], ask_git: bool) -> Iterator[Record]:
    if NOT_HERE & effect.traits:
        return
    if effect.kind == Kind.FILE_WRITE:
        yield from _write_records(view, effect, _sources(effect, earlier), ask_git)
    elif effect.kind == Kind.FILE_READ and _shows_text(effect):
        yield from (Seen(path, NoMark.DUE) for path in _paths(view, effect) if not _seen_as_it_is(view, path))


def _shows_text(read: Effect) -> bool:
    return read.details.isdisjoint((Detail.INDIRECT, Detail.COPIED)) and read.traits.isdisjoint(
        (Trait.UNSEEN, Trait.NAMES_ONLY)
    )


def _paths(view: ProjectView, effect: Effect) -> list[str]:
    return [view.real(target.name) for target in effect.targets if target.type == "path" and target.resolved]


def _seen_as_it_is(view: ProjectView, path: str) -> bool:
    return marks.same_time(path, view.history.before.seen.get(path, NoMark.UNKNOWN))


def running_records(view: ProjectView, effects: Sequence[Effect]) -> Iterator[Record]:
    """What changes while a call runs is the agent's doing. So what someone else changed before it is noted first."""
    tier = view.rules.catalogue.tier
    changes = [one for one in effects if tier(one) > Tier.LOOK and Trait.OTHER_HOST not in one.traits]
    if not changes:
        return
    edits, history = any(map(_edits_unnamed_files, changes)), view.history.before
    if edits:
        yield from (Left(path, NoMark.FOREIGN) for path in _changed_by_others(view, history.left))
        yield from (Seen(path, NoMark.FOREIGN) for path in _changed_by_others(view, history.seen))
    yield Ran(time.time_ns(), 0, edits)


def _edits_unnamed_files(effect: Effect) -> bool:
    if effect.kind == Kind.FILE_WRITE and Trait.FOLDER not in effect.traits:
        return any(not one.resolved or is_pattern(one.name) or os.path.isdir(one.name) for one in effect.targets)
    return not effect.kind.startswith(Family.FILE) and effect.kind != Kind.TEST_RUN


def _changed_by_others(view: ProjectView, marked: Mapping[str, Mark]) -> list[str]:
    stale = (path for path, mark in marked.items() if isinstance(mark, FileMark) and not marks.same_time(path, mark))
    return [
        path
        for path in stale
        if not view.changed_in_a_call(path, editing=True) and not marks.same_content(path, marked[path])
    ]


def _write_records(view: ProjectView, effect: Effect, sources: Sequence[Effect], ask_git: bool) -> Iterator[Record]:
    secret = any(Trait.SECRET in part.traits for part in sources)
    users = any(_takes_users_work(view, part, target) for part in sources for target in part.targets)
    if ask_git:  # what a copy holds can be replaced without loss
        yield from (Seen(path, NoMark.DUE) for part in sources if _is_copied(part) for path in _paths(view, part))
    for target in effect.targets:
        if target.type != "path":
            continue
        path = view.real(target.name)
        if secret:
            yield SecretCopied(path)
        if users:
            yield MovedIn(path)
        elif target.resolved and not path.startswith("/dev/"):
            yield from _own_write_records(view, effect, path, ask_git)


def _is_copied(source: Effect) -> bool:
    return source.kind == Kind.FILE_READ and Detail.COPIED in source.details


def note_in_call(view: ProjectView, effect: Effect, earlier: Sequence[Effect]) -> None:
    """What only the later effects of the same call need to know."""
    if Trait.MOVED in effect.traits:
        view.history.moving = effect.step
    if Trait.MOVED in effect.traits or _is_copied(effect):
        for path in _paths(view, effect):
            view.history.copies.setdefault(path, []).append(effect)
    if effect.kind == Kind.FILE_READ and _shows_text(effect):
        view.history.read_unresolved.update(one.name for one in effect.targets if not one.resolved)
    _note_link(view, effect, earlier)


def _note_link(view: ProjectView, effect: Effect, earlier: Sequence[Effect]) -> None:
    """Later effects of the same call reach through a new link."""
    if Detail.LINKS not in effect.details or len(view.history.links) >= _MAX_LINKS:
        return
    sources = [name for part in _sources(effect, earlier) for name in part.names("path")]
    if len(sources) == len(effect.targets) == 1:
        view.history.links[view.real(effect.targets[0].name, follow=False)] = view.real(sources[0])


def _sources(effect: Effect, earlier: Sequence[Effect]) -> list[Effect]:
    """The reads and moves of the same command that come just before a write, as in a copy."""
    sources: list[Effect] = []
    for other in reversed(earlier[-20:] if effect.kind == Kind.FILE_WRITE and effect.content is None else ()):
        if not other.same_command(effect) or (other.kind == Kind.FILE_WRITE and sources):
            break
        if other.kind in (Kind.FILE_READ, Kind.FILE_DELETE):
            sources.append(other)
    return sources


def _takes_users_work(view: ProjectView, part: Effect, source: Target) -> bool:
    if Trait.MOVED not in part.traits or part.traits & {Trait.SCRATCH, Trait.GENERATED}:
        return False
    return lost_with(view, view.resolve(source.name, source.resolved, follow=False)) != []


def _own_write_records(view: ProjectView, effect: Effect, path: str, ask_git: bool) -> Iterator[Record]:
    exists = files.status(path) is not None
    if Trait.FOLDER in effect.traits or os.path.isdir(path):
        if not exists:
            yield Made(path, now())
        return
    knows_it = Trait.REPLACE in effect.traits or effect.previous is not None or view.has_seen(path)
    own = not exists or Trait.SCRATCH in effect.traits or view.only_agent_changed(path)
    if own or (ask_git and not view.history.shared(path) and lost_with(view, view.resolve(path)) == []):
        yield Made(path, now()) if not exists and _makes_file(view, effect, path) else Changed(path, now())
        if Trait.BACKGROUND not in effect.traits:
            yield Left(path, NoMark.DUE)
    elif ask_git:
        yield from [] if view.history.shared(path) else [Shared(path)]
        yield from [Seen(path, NoMark.DUE)] if knows_it else []
    if (text := _script_text(view, effect, path, exists)) is not None:
        yield ScriptWritten(path, text)


def _makes_file(view: ProjectView, effect: Effect, path: str) -> bool:
    """Of a path that is not on the disk. In a replay the file may have been there, as an edit to it shows."""
    changed_before = view.history.written(path) is not None and not view.history.made(path)
    edits = effect.previous is not None or (effect.content and effect.traits.isdisjoint((Trait.REPLACE, Trait.APPEND)))
    return not changed_before and not edits


def _script_text(view: ProjectView, effect: Effect, path: str, exists: bool) -> str | None:
    """A script's new text, kept because in a replay it never reaches the disk. Empty text withdraws what was kept."""
    kept = view.history.text(path)
    whole = Trait.REPLACE in effect.traits or (kept is not None and not exists)
    texts = before_and_after(effect, kept) if whole else None
    if texts is None or (texts[0] != (kept or "") and Trait.REPLACE not in effect.traits):
        return "" if kept else None
    if _is_script_to_keep(view, path, texts[1]):
        return texts[1]
    return "" if kept else None


def _is_script_to_keep(view: ProjectView, path: str, text: str) -> bool:
    labels = view.rules.places.labels(path[: files.MAX_PATH], "")
    script = (Label.SCRIPT in labels or text.startswith("#!")) and len(text) <= MAX_SCRIPT
    return script and Trait.SECRET not in labels and not view.rules.contents.credentials(text)
