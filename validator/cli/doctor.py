"""remit doctor"""

import json
import os
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import click
import psutil

from ..config.folders import Folders
from ..config.settings import PROJECT_FILE, load_settings
from ..config.setup import Setups
from ..conversation.remembered import reading_of
from ..errors import RemitError
from ..harnesses.harness import Harness, Installation, Scope
from ..harnesses.launcher import TIMEOUT_SECONDS
from ..harnesses.refusals import CANNOT_RUN
from ..harnesses.registry import HARNESSES
from ..judge.choose import judge_health
from ..service import unknown_host
from ..service.protocol import PROBE_VARIABLE
from ..store.conversations import last_heard_from
from ..store.decisions import tools_called
from ..store.exports import export_mark
from ..store.pause import paused_until
from ..store.redaction import one_line
from .context import current_project, stored
from .diagnosis import Diagnosis, when
from .host_checks import check_contact, check_version
from .output import coloured, json_option, print_json, print_table

_SCOPES: tuple[Scope, ...] = ("project", "user", "managed")
_NETWORK_FILE_SYSTEMS = ("nfs", "cifs", "smb", "afp", "afs", "9p", "ceph", "lustre", "fuse.sshfs", "fuse.glusterfs")


@click.command()
@json_option
def doctor(as_json: bool) -> None:
    """Check that remit is really on here, and say how to fix what is not. Exits with 1 on a problem."""
    folders, root = Folders.of(), current_project()
    installations = [Installation(scope, root, folders, os.environ) for scope in _SCOPES]
    if Path.cwd() != root:
        installations.append(Installation("project", Path.cwd(), folders, os.environ))
    lines = [
        *_hooks(installations),
        *_configuration(folders, root),
        *_state_folder(folders),
        *_export(folders),
        *_activity(folders, root, installations),
    ]
    if as_json:
        print_json([line._asdict() for line in lines])
    else:
        print_table(["", "", ""], [(coloured(line.status), line.subject, line.text) for line in lines])
    raise SystemExit(any(line.status == "problem" for line in lines))


def _hooks(installations: Sequence[Installation]) -> list[Diagnosis]:
    lines = [
        line
        for harness in HARNESSES.values()
        for installation in installations
        for line in _diagnose(harness, installation)
    ]
    return list(dict.fromkeys(lines)) or [
        Diagnosis("problem", "hooks", "no agent has remit's hooks here: run `remit init`")
    ]


def _diagnose(harness: Harness, installation: Installation) -> Iterator[Diagnosis]:
    subject = f"{harness.name} ({installation.scope})"
    try:
        commands = _commands(harness, installation)
        problems = harness.problems(installation) if commands else []
    except RemitError as error:
        commands, problems = set(), [str(error)]
    yield from (_probe(harness, command, installation, subject) for command in commands)
    yield from (Diagnosis("problem", harness.name, problem) for problem in problems)


def _commands(harness: Harness, installation: Installation) -> set[str]:
    if not harness.takes(installation):
        return set()
    return {*harness.installed(installation), *([harness.command()] if harness.by_plugin(installation) else [])}


def _probe(harness: Harness, command: str, installation: Installation, subject: str) -> Diagnosis:
    """Send the hook a call that it must refuse. The call is only checked, never run."""
    if not installation.launcher.exists():
        return Diagnosis("problem", subject, f"{installation.launcher} is missing: run `remit init`")
    try:
        done = subprocess.run(
            ["sh", "-c", command],
            input=json.dumps(harness.probe(str(installation.project))),
            env={**os.environ, PROBE_VARIABLE: "1"},
            capture_output=True,
            text=True,
            timeout=TIMEOUT_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return Diagnosis("problem", subject, "the hook did not answer in time: run `remit serve --stop`, and try again")
    if CANNOT_RUN in done.stdout:  # with failOpenOnError off, that answer is a refusal too
        return Diagnosis("problem", subject, "the hook starts, but its Python can't run remit: run `remit init`")
    if json.dumps(harness.refusal_word) in done.stdout:
        return Diagnosis("ok", subject, "the hook refused a test call")
    if "moved or removed" in done.stdout:
        return Diagnosis("problem", subject, "the hook points to a Python or a remit that has moved: run `remit init`")
    said = (done.stdout + done.stderr).strip()[:200] or "nothing"
    return Diagnosis("problem", subject, f"the hook let a test call through, and said {said}: run `remit init`")


def _configuration(folders: Folders, root: Path) -> Iterator[Diagnosis]:
    setup = Setups(folders).of(str(root))
    settings = setup.settings
    yield (
        Diagnosis("problem", "config", setup.problem)
        if setup.problem
        else Diagnosis("ok", "config", "settings and packs load")
    )
    yield from (Diagnosis("note", "config", line) for line in setup.ignored)
    for number, words in setup.remembered:
        if not reading_of(words, str(root), str(folders.home)):
            fix = "reword it, and see `remit remember --list`"
            yield Diagnosis("problem", "config", f"remembered line {number} is read as no grant or prohibition: {fix}")
    for path in (folders.settings, root / PROJECT_FILE):
        if (misnamed := path.with_suffix(".yml")).exists():
            yield Diagnosis("problem", "config", f"{misnamed} is not read: rename it to {path.name}")
    if settings.shadow:
        yield Diagnosis("note", "config", "shadow is on: remit records its verdicts and acts on none")
    if settings.mode == "heuristic":
        yield Diagnosis(
            "note", "judge", "validate.mode is heuristic, so only plain orders grant, and hints are not read"
        )
    elif problem := judge_health(settings.model, folders.state):
        yield Diagnosis("problem", "judge", problem)
    else:
        yield Diagnosis("ok", "judge", "the model loads and answers")


def _state_folder(folders: Folders) -> Iterator[Diagnosis]:
    state = folders.state.resolve()
    above = [one for one in psutil.disk_partitions(all=True) if state.is_relative_to(one.mountpoint)]
    mount = max(reversed(above), key=lambda one: len(one.mountpoint), default=None)
    if mount and mount.fstype.startswith(_NETWORK_FILE_SYSTEMS):
        risk = f"{state} is on a network file system ({mount.fstype}), where SQLite and sockets are not safe"
        yield Diagnosis("problem", "state", f"{risk}: set XDG_STATE_HOME to a folder on this machine")


def _export(folders: Folders) -> Iterator[Diagnosis]:
    with suppress(RemitError), stored() as database:  # broken settings and a broken database have their own lines
        if endpoint := load_settings(folders).audit_endpoint:
            mark = export_mark(database, endpoint)
            sent = f"has the calls up to {mark.decision}" if mark.decision else "has been sent no call yet"
            text = f"{endpoint}: {mark.problem}" if mark.problem else f"{endpoint} {sent}"
            yield Diagnosis("problem" if mark.problem else "ok", "audit", one_line(text))


def _activity(folders: Folders, root: Path, installations: Sequence[Installation]) -> Iterator[Diagnosis]:
    if until := paused_until(folders):
        yield Diagnosis("note", "pause", f"paused until {when(until)}: `remit pause off` ends it")
    for damaged in sorted(folders.state.glob("remit.db.damaged-*[0-9]")):
        yield Diagnosis("note", "database", f"a damaged database was set aside as {damaged}")
    if (told := folders.state / unknown_host.TOLD_FILE).exists():
        text = f"one that remit does not know ran its hooks at {when(told.stat().st_mtime)}, and is not fully checked"
        yield Diagnosis("note", "agents", text)
    try:
        with stored() as database:
            rows, tools = last_heard_from(database), tools_called(database)
    except RemitError as error:
        yield Diagnosis("problem", "database", f"{error}. Until it opens, remit allows nothing")
        return
    rows.pop(unknown_host.NAME, None)
    yield from (Diagnosis("ok", harness, f"last called remit at {when(at)}") for harness, at in rows.items())
    if not rows:
        yield Diagnosis("note", "agents", "none has called remit yet. An agent reads its hooks when it starts")
    for harness in HARNESSES.values():
        with suppress(RemitError):  # named among the hooks
            if having := [one for one in installations if _commands(harness, one)]:
                yield check_version(harness)
                yield from check_contact(harness, having, rows.get(harness.name, 0.0))
    packs = Setups(folders).of(str(root)).packs
    for name in dict.fromkeys(harness for harness, _ in tools):
        sent = [tool for harness, tool in tools if harness == name and not tool.startswith("mcp__")]
        if unknown := [tool for tool in sent if not packs.tools(tool)]:
            text = f"no pack knows its tools {', '.join(unknown)}, so remit guesses by their names and approves none"
            yield Diagnosis("note", name, one_line(text))
