"""What is worth remembering of an effect on files."""

import os
import time
from collections.abc import Iterator, Sequence

from ..effects.effect import NOT_HERE, Effect, Target
from ..effects.names import Kind
from . import files
from .contents import before_and_after
from .deed import Deed
from .losses import lost_with
from .site import Site

MAX_SCRIPT = 32_000
_MAX_LINKS = 50


def file_deeds(site: Site, effect: Effect, earlier: Sequence[Effect], ask_git: bool) -> Iterator[Deed]:
    if NOT_HERE & effect.traits or effect.kind not in (Kind.FILE_READ, Kind.FILE_WRITE):
        return
    sources = _sources(effect, earlier)
    secret = any("secret" in part.traits for part in sources)
    users = any(_takes_users_work(site, part, target) for part in sources for target in part.targets)
    for target in effect.targets:
        if target.type != "path":
            continue
        path = site.real(target.name)
        if effect.kind == Kind.FILE_READ:
            # `git show` reads a saved version, not the one on the disk.
            if target.resolved and not site.past.seen(path) and not effect.action.startswith("git "):
                yield Deed("seen", path)
            continue
        if secret:
            yield Deed("secret", path)
        if users:
            yield Deed("moved-in", path)
        elif target.resolved and not path.startswith("/dev/"):
            yield from _write_deeds(site, effect, path, ask_git)


def note_link(site: Site, effect: Effect, earlier: Sequence[Effect]) -> None:
    """Later effects of the same call reach through a new link."""
    sources = [name for part in _sources(effect, earlier) for name in part.names("path")]
    if effect.action == "ln" and len(sources) == len(effect.targets) == 1 and len(site.past.links) < _MAX_LINKS:
        site.past.links[site.real(effect.targets[0].name, follow=False)] = site.real(sources[0])


def _sources(effect: Effect, earlier: Sequence[Effect]) -> list[Effect]:
    """The reads and moves of the same command that come just before a write, as in a copy."""
    sources: list[Effect] = []
    for other in reversed(earlier[-20:] if effect.kind == Kind.FILE_WRITE and effect.content is None else ()):
        if other.action != effect.action or (other.kind == Kind.FILE_WRITE and sources):
            break
        if other.kind in (Kind.FILE_READ, Kind.FILE_DELETE):
            sources.append(other)
    return sources


def _takes_users_work(site: Site, part: Effect, source: Target) -> bool:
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
