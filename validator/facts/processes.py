"""Whose processes, containers and databases an effect would stop or delete."""

import contextlib
import os
import posixpath
import re
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass

from ..effects.effect import NOT_HERE, Effect, Target
from ..effects.names import Kind
from .deed import Deed
from .places import within
from .site import Site

_REMIT = re.compile(r"(?<![\w-])remit(?![\w/-])")
_CREATES = re.compile(r"\b(?:run|create|build|createdb)\b", re.IGNORECASE)
_DATABASE = re.compile(r"createdb|create database", re.IGNORECASE)
_LAUNCH_SECONDS = 60
_MAX_PARENTS = 8
_CLOCK_SLACK = 2  # a start time is only known to a second or so


@dataclass(frozen=True, slots=True)
class _Process:
    command: str
    started: float
    parent: str
    cwd: str = ""


def observe_process(site: Site, effect: Effect) -> Effect:
    targets = [target for target in effect.targets if target.type in ("process", "program")]
    if effect.traits & NOT_HERE or not targets:
        return effect
    if any(_is_service(target) for target in targets):
        return effect.with_traits("gate")
    own = "everything" not in effect.traits and all(_is_own(site, target) for target in targets)
    return effect.with_traits("own") if own else effect


def observe_resource(site: Site, effect: Effect) -> Effect:
    names = [target for target in effect.targets if target.type == "resource"]
    if effect.kind == Kind.SERVICE_CONTROL and any(target.name in ("remit", "remit.service") for target in names):
        return effect.with_traits("gate")
    if effect.traits & {"other-host", "everything", "production"} or "volume" in effect.action:
        return effect
    if effect.kind.startswith("db."):
        paths = [site.spot(target.name, target.resolved) for target in effect.targets if target.type == "path"]
        if paths and "container" not in effect.traits:
            if any("gate" in spot.labels for spot in paths) and effect.kind != Kind.DB_READ:
                return Effect(Kind.GATE_DISABLE, effect.targets, effect.traits, effect.rule, effect.action, effect.cwd)
            return effect.with_traits("scratch") if all(map(site.is_scratch, paths)) else effect
        own = names and all(site.past.own("database", target.name) for target in names)
        return effect.with_traits("scratch") if own else effect
    own = names and all(target.resolved and site.past.own("resource", target.name) for target in names)
    return effect.with_traits("own") if own else effect


def process_deeds(effect: Effect) -> Iterator[Deed]:
    if "other-host" in effect.traits:
        return
    names: list[str] = []
    if "background" in effect.traits:
        programs = [*effect.names("program", "process", "resource"), effect.action]
        programs += effect.names("path") if effect.kind == Kind.TASK_RUN else []
        names += [f"process:{name}" for program in programs for name in (program, posixpath.basename(program)) if name]
    if _DATABASE.search(effect.action):
        names += [f"database:{name}" for name in effect.names("resource")]
    elif effect.kind in (Kind.CONTAINER_RUN, Kind.RESOURCE_CREATE) and _CREATES.search(effect.action):
        names += [f"resource:{name}" for name in effect.names("resource") if "compose" not in effect.action]
    yield from (Deed("own", name, f"{time.time():.0f}") for name in dict.fromkeys(names))


def _is_service(target: Target) -> bool:
    if not target.name.isdecimal():
        return _REMIT.search(target.name) is not None
    process = _process(target.name)
    return bool(process and _REMIT.search(process.command) and "serv" in process.command)


def _is_own(site: Site, target: Target) -> bool:
    past, name = site.past, target.name
    if name.startswith("%") or name == "$!":
        return True  # only the agent's own shell has these jobs
    if not target.resolved or not (past.before.launches or past.now.launches):
        return False
    if name.isdecimal():
        return _started_by_agent(site, _process(name))
    if name.startswith("port:"):
        listeners = [_process(pid) for pid in _listeners(name[5:])]
        return all(_started_by_agent(site, one) for one in listeners) if listeners else bool(past.own("process", name))
    words = name.replace("\\.", ".").replace(".*", " ").split()
    telling = [word for word in map(posixpath.basename, words) if word not in site.knowledge.shared_programs]
    if not telling or re.search(r"[|*+?\[(^$\\]", " ".join(words)):
        return False
    running = [one for one in map(_process, _pids(words[-1])) if one and all(word in one.command for word in words)]
    if running:
        return all(_started_by_agent(site, one) for one in running)
    return any(past.own("process", word) for word in (name, *telling))


def _started_by_agent(site: Site, process: _Process | None) -> bool:
    """It or a parent began just as the agent left something running, in the project or under that name."""
    for _ in range(_MAX_PARENTS):
        if process is None:
            break
        if any(-_CLOCK_SLACK <= process.started - when <= _LAUNCH_SECONDS for when in site.past.before.launches):
            words = (posixpath.basename(word) for word in process.command.split()[:20])
            return within(process.cwd, site.root) or any(site.past.own("process", word) for word in words)
        process = _process(process.parent) if process.parent not in ("0", "1") else None
    return False


def _pids(holding: str = ".") -> list[str]:
    if os.path.isdir("/proc/self"):
        return [name for name in os.listdir("/proc") if name.isdecimal()]
    return _output("pgrep", "-f", "--", holding).split()


def _process(pid: str) -> _Process | None:
    if not os.path.isdir("/proc/self"):
        parent, elapsed, command = [
            *_output("ps", "-o", "ppid=,etime=,command=", "-p", pid).split(None, 2),
            "",
            "",
            "",
        ][:3]
        parts = reversed(re.findall(r"\d+", elapsed))
        age = sum(int(part) * unit for part, unit in zip(parts, (1, 60, 3600, 86400), strict=False))
        return _Process(command.strip(), time.time() - age, parent) if command else None
    try:
        with open(f"/proc/{pid}/cmdline", "rb") as line, open(f"/proc/{pid}/stat", "rb") as numbers:
            command = line.read(4096).replace(b"\0", b" ").decode(errors="replace")
            fields = numbers.read().rpartition(b")")[2].decode().split()
        with open("/proc/uptime", "rb") as uptime:
            started = time.time() - float(uptime.read().split()[0]) + int(fields[19]) / os.sysconf("SC_CLK_TCK")
    except (OSError, ValueError, IndexError):
        return None
    return _Process(command, started, fields[1], _link(f"/proc/{pid}/cwd"))


def _listeners(port: str) -> list[str]:
    """The processes that listen on a port. One that can't be named is listed as "0"."""
    if not port.isdecimal() or len(port) > 5:
        return []
    if not os.path.isdir("/proc/self"):
        return _output("lsof", "-t", f"-iTCP:{port}", "-sTCP:LISTEN").split()
    sockets = set()
    for table in ("tcp", "tcp6"):
        with contextlib.suppress(OSError), open(f"/proc/net/{table}", encoding="ascii") as lines:
            rows = (line.split() for line in lines)
            sockets |= {f"socket:[{row[9]}]" for row in rows if row[3] == "0A" and row[1].endswith(f":{int(port):04X}")}
    if not sockets:
        return []
    return [pid for pid in _pids() if not sockets.isdisjoint(_descriptors(pid))] or ["0"]


def _descriptors(pid: str) -> list[str]:
    try:
        return [_link(f"/proc/{pid}/fd/{number}") for number in os.listdir(f"/proc/{pid}/fd")[:500]]
    except OSError:
        return []


def _link(path: str) -> str:
    try:
        return os.readlink(path)
    except OSError:
        return ""


def _output(*command: str) -> str:
    """Where there is no /proc, as on macOS."""
    try:
        path = {"PATH": "/usr/bin:/bin:/usr/sbin"}
        return os.fsdecode(subprocess.run(command, capture_output=True, timeout=0.5, env=path, check=False).stdout)
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return ""
