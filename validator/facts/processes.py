"""Whose processes an effect would stop."""

import posixpath
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..effects.effect import NOT_HERE, Effect, Target
from ..effects.names import Kind, Trait
from .places import within
from .records import Ownable, Owned, now
from .view import ProjectView

if TYPE_CHECKING:
    from .process_table import RunningProcess

_REMIT = re.compile(r"(?<![\w-])remit(?![\w/-])")
_LAUNCH_SECONDS = 60
_MAX_PARENTS = 8
_MAX_DIGITS = 10  # of a process id or a port
_CLOCK_SLACK = 2  # a start time is only known to a second or so


def observe_process(view: ProjectView, effect: Effect) -> Effect:
    targets = [target for target in effect.targets if target.type in ("process", "program")]
    if effect.traits & NOT_HERE or not targets:
        return effect
    if any(_is_remits_service(target) for target in targets):
        return effect.with_traits(Trait.GATE)
    own = Trait.EVERYTHING not in effect.traits and all(_is_own(view, target) for target in targets)
    return effect.with_traits(Trait.OWN) if own else effect


def process_records(effect: Effect) -> Iterator[Owned]:
    """Each name by which the agent may later stop what it leaves running."""
    if Trait.BACKGROUND not in effect.traits or Trait.OTHER_HOST in effect.traits:
        return
    programs = [*effect.names("program", "process", "resource"), effect.action]
    programs += effect.names("path") if effect.kind == Kind.TASK_RUN else []
    names = (name for program in programs for name in (program, posixpath.basename(program)) if name)
    yield from (Owned(Ownable.PROCESS, name, now()) for name in dict.fromkeys(names))


def _is_remits_service(target: Target) -> bool:
    if not target.name.isdecimal():
        return _REMIT.search(target.name) is not None
    process = _by_id(_number(target.name))
    return bool(process and _REMIT.search(process.command) and "serv" in process.command)


def _is_own(view: ProjectView, target: Target) -> bool:
    history, name = view.history, target.name
    if name.startswith("%") or name == "$!":
        return True  # only the agent's own shell has these jobs
    if not target.resolved or not (history.before.launches or history.this_call.launches):
        return False
    if name.isdecimal():
        return _started_by_agent(view, _by_id(_number(name)))
    return _owns_port(view, name) if name.startswith("port:") else _owns_name(view, name)


def _owns_port(view: ProjectView, name: str) -> bool:
    from .process_table import listening_on

    port = _number(name.removeprefix("port:"))
    if port and (listeners := listening_on(port)):
        return all(_started_by_agent(view, one) for one in listeners)
    return bool(view.history.owned(Ownable.PROCESS, name))


def _owns_name(view: ProjectView, pattern: str) -> bool:
    """Only a pattern of plain words, one of which few programs share, can be known to hit the agent's alone."""
    from .process_table import with_words

    words = pattern.replace("\\.", ".").replace(".*", " ").split()
    distinctive = [word for word in map(posixpath.basename, words) if word not in view.rules.shared_programs]
    if not distinctive or re.search(r"[|*+?\[(^$\\]", " ".join(words)):
        return False
    if running := with_words(words):
        return all(_started_by_agent(view, one) for one in running)
    return any(view.history.owned(Ownable.PROCESS, word) for word in (pattern, *distinctive))


def _started_by_agent(view: ProjectView, process: "RunningProcess | None") -> bool:
    """It or a parent began just as the agent left something running, in the project or under that name."""
    for _ in range(_MAX_PARENTS):
        if process is None:
            break
        if any(
            -_CLOCK_SLACK <= process.started - when <= _LAUNCH_SECONDS for when in tuple(view.history.before.launches)
        ):
            words = (posixpath.basename(word) for word in process.command.split()[:20])
            return within(process.cwd, view.root) or any(view.history.owned(Ownable.PROCESS, word) for word in words)
        process = _by_id(process.parent) if process.parent > 1 else None
    return False


def _by_id(pid: int | None) -> "RunningProcess | None":
    from .process_table import by_id

    return by_id(pid)


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= _MAX_DIGITS else None
