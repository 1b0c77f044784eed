"""remit approve, revoke, status, report list, report show, report cancel"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from ..config.folders import Folders
from ..config.settings import load_settings
from ..errors import RemitError
from ..store.database import open_database
from ..store.event_log import timestamp
from ..store.reports import State, ensure_task
from ..understanding.approval import Approvals
from ..understanding.exports import Exports
from ..understanding.listing import Listed, Listing, TaskStatus
from ..understanding.report import PROSE, SECTIONS, digest_lines, report_text
from ..understanding.switches import Switches
from ..understanding.words import known_words
from .context import audit, current_project, stored
from .output import json_option, print_json, print_table, say
from .state import gate_state

_NO_REPORTS = "This project has no Understanding Report."
_ONLY_A_FILE = "only a file: counts after `remit approve`"

task_option = click.option("--task-id", metavar="ID", help="The task, or the start of its id.")
report_option = click.option("--report-id", metavar="ID", help="The report: a task's id, a file's name or a path.")


@click.command()
@task_option
@report_option
def approve(task_id: str | None, report_id: str | None) -> None:
    """Approve the agent's Understanding Report, so that it can make changes.

    With both options, the report is approved for that task.

    \b
    Examples:
      remit approve
      remit approve --task-id 3f2a
    """
    name, chosen = _choose(task_id, report_id, "awaiting_confirmation", "expired", "revoked")
    with _approvals(name) as approvals:
        problem = approvals.approve(chosen.report, "cli")
    audit("approve", f"the report of task {name}", root=current_project())
    say(f"{'Approved' if chosen.imported else 'Imported and approved'} the report of task {name}. {problem}".strip())
    for line in [chosen.report["currentUnderstanding"], *digest_lines(report_text(chosen.report)).split("\n")]:
        say(f"  {' '.join(line.split())}")


@click.command()
@task_option
@report_option
def revoke(task_id: str | None, report_id: str | None) -> None:
    """Take back the approval of a report, so that changes wait again."""
    name, chosen = _choose(task_id, report_id, "approved")
    with _approvals(name) as approvals:
        problem = approvals.revoke(chosen.report)
    audit("revoke", f"the report of task {name}", root=current_project())
    say(f"Revoked the approval of task {name}. {problem}".strip())


@click.command()
@task_option
@click.option("--line", "short", is_flag=True, help="Print only the state, for a status line.")
@json_option
def status(task_id: str | None, short: bool, as_json: bool) -> None:
    """Show whether remit is on here, and where each of this project's tasks stands with its report."""
    if short and as_json:
        raise click.UsageError("give only one of --line and --json")
    gate = gate_state(current_project())
    if not as_json:
        say(gate.line if short else f"{gate.line}. {gate.meaning}")
    if short:
        return
    tasks = [task for task in _listing().tasks.values() if task.name.startswith(task_id or "")]
    if _switches().pause() == "endless":
        click.echo("remit: the pause file has no valid expiresAt, so the pause has no end", err=True)
    if as_json:
        until = gate.paused_until and timestamp(gate.paused_until)
        state = {"state": gate.name, "harnesses": gate.harnesses, "pausedUntil": until}
        print_json({**state, "tasks": [_task_json(task) for task in tasks]})
    elif not tasks:
        say(f"No report is known for {task_id}." if task_id else _NO_REPORTS)
    else:
        rows = ((task.name, task.state.replace("_", " "), _gist(task.latest)) for task in tasks)
        print_table(("task", "state", "report"), rows)


@click.group()
def report() -> None:
    """List, show and call off Understanding Reports."""


@report.command("list")
@json_option
def list_reports(as_json: bool) -> None:
    """List every snapshot of this project's reports."""
    reports = _listing().reports
    if as_json:
        print_json([_listed_json(one) for one in reports])
    elif not reports:
        say(_NO_REPORTS)
    else:
        rows = ((one.task, one.report["mode"], _status(one), Path(one.path).name) for one in reports)
        print_table(("task", "mode", "status", "file"), rows)


@report.command()
@click.argument("report_id", metavar="ID")
@json_option
def show(report_id: str, as_json: bool) -> None:
    """Show one report. ID is a task's id, a file's name or a path."""
    found = _listing().named(report_id)
    if as_json:
        print_json(found.report)
        return
    facts = [("task", found.task), ("status", _status(found)), ("mode", found.report["mode"])]
    print_table(("", ""), [*facts, ("risk", found.report["riskLevel"]), ("file", found.path)])
    for key in SECTIONS:
        if value := found.report.get(key):
            say(f"\n## {known_words().section_titles[key]}")
            say(value if key in PROSE else "\n".join(f"- {item}" for item in value))


@report.command()
@task_option
def cancel(task_id: str | None) -> None:
    """Call "grill me" off, so that changes no longer wait for a report."""
    root = current_project()
    if load_settings(Folders.of(), root).understanding == "always" or _switches().mode:
        raise RemitError("your settings want a report for every task; see `understanding` in `remit config`")
    name = _listing().waiting(task_id or _switches().task)
    with _approvals(name) as approvals:
        approvals.cancel("cli")
    audit("report.cancel", f"the report of task {name}", root=root)
    say(f"Called off the report of task {name}. Changes no longer wait.")


def _switches() -> Switches:
    return Switches(os.environ, str(Path.cwd()))


def _exports() -> Exports:
    return Exports.of(current_project(), _switches().report_folder)


def _listing() -> Listing:
    exports = _exports()
    with stored() as database:
        return Listing(database, exports, load_settings(Folders.of(), exports.root))


@contextmanager
def _approvals(task: str) -> Iterator[Approvals]:
    exports = _exports()
    open_database(Folders.of()).close()  # an import can be the first thing that remit ever stores
    with stored() as database:
        yield Approvals(database, exports, ensure_task(database, str(exports.root), task))


def _choose(task_id: str | None, report_id: str | None, *states: State) -> tuple[str, Listed]:
    listing = _listing()
    if report_id:
        chosen = listing.named(report_id)
        return listing.task_name(task_id) if task_id else chosen.task, chosen
    name = task_id or _switches().task
    chosen = listing.of_task(name) if name else listing.only(*states)
    return chosen.task, chosen


def _status(listed: Listed) -> str:
    said: str = listed.report["approvalStatus"]
    return said if listed.imported else f"{said} ({_ONLY_A_FILE})"


def _gist(latest: Listed | None) -> str:
    if latest is None:
        return "none yet"
    gist = " ".join(latest.report["currentUnderstanding"].split())
    gist = gist if len(gist) <= 70 else gist[:69] + "…"
    return gist if latest.imported else f"{gist} ({_ONLY_A_FILE})"


def _listed_json(listed: Listed) -> dict[str, Any]:
    keys = ("taskId", "mode", "riskLevel", "approvalStatus", "createdAt", "approvedAt", "approvedBy")
    return {**{key: listed.report.get(key) for key in keys}, "path": listed.path, "imported": listed.imported}


def _task_json(task: TaskStatus) -> dict[str, Any]:
    return {
        "taskId": task.name,
        "state": task.state,
        "expiresAt": task.expires and timestamp(task.expires),
        "report": task.latest and _listed_json(task.latest),
    }
