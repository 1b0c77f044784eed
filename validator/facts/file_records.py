"""What is worth remembering of an effect on files."""

import os
from collections.abc import Iterator, Sequence

from ..effects.effect import NOT_HERE, Effect, Target
from ..effects.names import Detail, Kind, Trait
from . import files
from .contents import before_and_after
from .losses import lost_with
from .places import Label
from .records import Changed, Made, MovedIn, Record, ScriptWritten, SecretCopied, Seen, Shared, now
from .view import ProjectView

MAX_SCRIPT = 32_000
_MAX_LINKS = 50


def file_records(view: ProjectView, effect: Effect, earlier: Sequence[Effect], ask_git: bool) -> Iterator[Record]:
    if NOT_HERE & effect.traits:
        return
    if effect.kind == Kind.FILE_WRITE:
        yield from _write_records(view, effect, _sources(effect, earlier), ask_git)
    elif effect.kind == Kind.FILE_READ and Detail.INDIRECT not in effect.details:
        paths = (view.real(target.name) for target in effect.targets if target.type == "path" and target.resolved)
        yield from (Seen(path) for path in paths if not view.history.seen(path))


def _write_records(view: ProjectView, effect: Effect, sources: Sequence[Effect], ask_git: bool) -> Iterator[Record]:
    secret = any(Trait.SECRET in part.traits for part in sources)
    users = any(_takes_users_work(view, part, target) for part in sources for target in part.targets)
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


def note_link(view: ProjectView, effect: Effect, earlier: Sequence[Effect]) -> None:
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
    if not exists:
        yield Made(path, now()) if _makes_file(view, effect, path) else Changed(path, now())
    elif Trait.SCRATCH in effect.traits or view.only_agent_changed(path):
        yield Changed(path, now())
    elif ask_git and not view.history.shared(path):
        yield Changed(path, now()) if lost_with(view, view.resolve(path)) == [] else Shared(path)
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
