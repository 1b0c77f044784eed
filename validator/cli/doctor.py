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
from ..service.protocol import PROBE_VARIABLE
from ..store.conversations import last_heard_from
from ..store.pause import paused_until
from .context import current_project, stored
from .output import coloured, json_option, print_json, print_table

_SCOPES: tuple[Scope, ...] = ("project", "user")


class Line(NamedTuple):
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


def _hooks(folders: Folders, root: Path) -> list[Line]:
    sites = [Installation(scope, root, folders, os.environ) for scope in _SCOPES]
    if Path.cwd() != root:
        sites.append(Installation("project", Path.cwd(), folders, os.environ))
    lines = [line for harness in HARNESSES.values() for site in sites for line in _installation(harness, site)]
    return list(dict.fromkeys(lines)) or [Line("problem", "hooks", "no agent has remit's hooks here: run `remit init`")]


def _installation(harness: Harness, site: Installation) -> Iterator[Line]:
    subject = f"{harness.NAME} ({site.scope})"
    try:
        commands = set(harness.installed(site))
        problems = harness.problems(site) if commands else []
    except RemitError as error:
        commands, problems = set(), [str(error)]
    yield from (_probe(harness, command, site, subject) for command in commands)
    yield from (Line("problem", harness.NAME, problem) for problem in problems)


def _probe(harness: Harness, command: str, site: Installation, subject: str) -> Line:
    """Send the hook a call that it must refuse. The call is only checked, never run."""
    if not site.folders.launcher.exists():
        return Line("problem", subject, f"{site.folders.launcher} is missing: run `remit init`")
    try:
        done = subprocess.run(
            ["sh", "-c", command],
            input=json.dumps(harness.probe(str(site.project))),
            env={**os.environ, PROBE_VARIABLE: "1"},
            capture_output=True,
            text=True,
            timeout=TIMEOUT_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return Line("problem", subject, "the hook did not answer in time: run `remit serve --stop`, and try again")
    if '"deny"' in done.stdout:
        return Line("ok", subject, "the hook refused a test call")
    if "moved or removed" in done.stdout:
        return Line("problem", subject, "the hook points to a Python or a remit that has moved: run `remit init`")
    said = (done.stdout + done.stderr).strip()[:200] or "nothing"
    return Line("problem", subject, f"the hook let a test call through, and said {said}: run `remit init`")


def _configuration(folders: Folders, root: Path) -> Iterator[Line]:
    setup = Setups(folders).of(str(root))
    settings = setup.settings
    yield Line("problem", "config", setup.problem) if setup.problem else Line("ok", "config", "settings and packs load")
    yield from (Line("note", "config", line) for line in setup.ignored)
    for path in (folders.settings, root / PROJECT_FILE):
        if (misnamed := path.with_suffix(".yml")).exists():
            yield Line("problem", "config", f"{misnamed} is not read: rename it to {path.name}")
    if settings.shadow:
        yield Line("note", "config", "shadow is on: remit records its verdicts and acts on none")
    if settings.mode == "heuristic":
        yield Line("note", "judge", "validate.mode is heuristic, so doubt asks")
    elif problem := judge_health(settings.model, folders.state):
        yield Line("problem", "judge", problem)
    else:
        yield Line("ok", "judge", "the model loads and answers")


def _activity(folders: Folders) -> Iterator[Line]:
    if until := paused_until(folders):
        yield Line("note", "pause", f"paused until {_when(until)}: `remit pause off` ends it")
    for damaged in sorted(folders.state.glob("remit.db.damaged-*[0-9]")):
        yield Line("note", "database", f"a damaged database was set aside as {damaged}")
    try:
        with stored() as database:
            rows = last_heard_from(database)
    except RemitError as error:
        yield Line("problem", "database", f"{error}. Until it opens, remit allows nothing")
        return
    yield from (Line("ok", harness, f"last called remit at {_when(at)}") for harness, at in rows.items())
    if not rows:
        yield Line("note", "agents", "none has called remit yet. An agent reads its hooks when it starts")


def _when(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(seconds))
