"""remit doctor"""

import json
import os
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

import click

from ..config.folders import Folders
from ..config.settings import PROJECT_FILE
from ..config.setup import Setups
from ..errors import RemitError
from ..harnesses.harness import Harness, Installation, Scope
from ..harnesses.launcher import TIMEOUT_SECONDS
from ..harnesses.registry import HARNESSES
from ..judge.choose import judge_health
from ..service import unknown_host
from ..service.protocol import PROBE_VARIABLE
from ..store.conversations import last_heard_from
from ..store.pause import paused_until
from .context import current_project, stored
from .output import coloured, json_option, print_json, print_table

_SCOPES: tuple[Scope, ...] = ("project", "user")


class Diagnosis(NamedTuple):
    status: Literal["ok", "note", "problem"]
    subject: str
    text: str


@click.command()
@json_option
def doctor(as_json: bool) -> None:
    """Check that remit is really on here, and say how to fix what is not. Exits with 1 on a problem."""
    folders, root = Folders.of(), current_project()
    lines = [*_hooks(folders, root), *_configuration(folders, root), *_activity(folders)]
    if as_json:
        print_json([line._asdict() for line in lines])
    else:
        print_table(["", "", ""], [(coloured(line.status), line.subject, line.text) for line in lines])
    raise SystemExit(any(line.status == "problem" for line in lines))


def _hooks(folders: Folders, root: Path) -> list[Diagnosis]:
    installations = [Installation(scope, root, folders, os.environ) for scope in _SCOPES]
    if Path.cwd() != root:
        installations.append(Installation("project", Path.cwd(), folders, os.environ))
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
        commands = set(harness.installed(installation))
        problems = harness.problems(installation) if commands else []
    except RemitError as error:
        commands, problems = set(), [str(error)]
    yield from (_probe(harness, command, installation, subject) for command in commands)
    yield from (Diagnosis("problem", harness.name, problem) for problem in problems)


def _probe(harness: Harness, command: str, installation: Installation, subject: str) -> Diagnosis:
    """Send the hook a call that it must refuse. The call is only checked, never run."""
    if not installation.folders.launcher.exists():
        return Diagnosis("problem", subject, f"{installation.folders.launcher} is missing: run `remit init`")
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


def _activity(folders: Folders) -> Iterator[Diagnosis]:
    if until := paused_until(folders):
        yield Diagnosis("note", "pause", f"paused until {_when(until)}: `remit pause off` ends it")
    for damaged in sorted(folders.state.glob("remit.db.damaged-*[0-9]")):
        yield Diagnosis("note", "database", f"a damaged database was set aside as {damaged}")
    if (told := folders.state / unknown_host.TOLD_FILE).exists():
        text = f"one that remit does not know ran its hooks at {_when(told.stat().st_mtime)}, and is not fully checked"
        yield Diagnosis("note", "agents", text)
    try:
        with stored() as database:
            rows = last_heard_from(database)
    except RemitError as error:
        yield Diagnosis("problem", "database", f"{error}. Until it opens, remit allows nothing")
        return
    rows.pop(unknown_host.NAME, None)
    yield from (Diagnosis("ok", harness, f"last called remit at {_when(at)}") for harness, at in rows.items())
    if not rows:
        yield Diagnosis("note", "agents", "none has called remit yet. An agent reads its hooks when it starts")


def _when(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(seconds))
