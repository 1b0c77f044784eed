"""remit undo"""

import os
import re
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from typing import Any

import click

from ..config.folders import Folders
from ..config.settings import load_settings
from ..facts.history import History
from ..facts.losses import count
from ..facts.view import ProjectView
from ..store.conversations import conversation_by_id
from ..store.copies import Copies, SpaceLimit
from ..store.decisions import decision_by_id
from ..store.event_log import timestamp
from ..store.redaction import one_line, redact
from ..store.snapshots import last_turn, possible_losses, snapshot_by_id, snapshot_of_decision, snapshots_for
from ..undo.differences import differences
from ..undo.plan import UndoPlan, UndoStep, is_named, plan_copy, plan_undo, push_command
from ..undo.restore import only_undo, restore
from ..undo.snapshot import Gap, Occasion, UndoError, UndoSnapshot
from ..undo.sources import Sources
from ..undo.wording import shown
from .context import audit, current_project, facts, stored
from .output import json_option, print_json, print_table, say

# How many of each, so that prompts and edits don't push the losses off the list.
_LISTED: dict[Occasion, int] = {"loss": 30, "forced": 10, "undo": 5, "change": 10, "turn": 3}
_STEPS_SHOWN = 40
_REFS = {"refs/heads/": "the branch ", "refs/tags/": "the tag "}


@click.command()
@click.argument("label", metavar="[ID]", required=False)
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@click.option("--list", "listing", is_flag=True, help="List what is saved for this project.")
@click.option("--diff", is_flag=True, help="Show what would change in each file.")
@click.option("--dry-run", is_flag=True, help="Show what would be restored, and stop.")
@click.option("-y", "--yes", is_flag=True, help="Don't ask.")
@click.option("--force", is_flag=True, help="Also replace what has changed since. That is saved first.")
@click.option("--to", "folder", type=click.Path(file_okay=False), metavar="FOLDER", help="Put the files there instead.")
@json_option
def undo(
    label: str | None,
    paths: tuple[str, ...],
    listing: bool,
    diff: bool,
    dry_run: bool,
    yes: bool,
    force: bool,
    folder: str | None,
    as_json: bool,
) -> None:
    """Bring back what a call destroyed: the last loss in this project, or that of the verdict ID from `remit log`.

    \b
    Examples:
      remit undo
      remit undo --list
      remit undo 42 notes.txt
      remit undo 42 --to ../rescued
    """
    if listing + diff + dry_run > 1 or (listing and label):
        raise click.UsageError("give at most one of --list, --diff and --dry-run, and no ID with --list")
    folders, root = Folders.of(), str(current_project())
    if not folders.undo.exists():
        if not listing:
            raise UndoError("nothing has been saved yet")
        _print_list([], as_json)
        return
    view, settings = facts().workspace(root, History()).view, load_settings(folders)
    with _store(folders) as copies:
        copies.expire(settings.undo_keep_days)
        with Sources(copies, str(folders.home)) as sources:
            if listing:
                _print_list(list(_latest(sources, view.root)), as_json)
                return
            snapshot = _find(copies, label) if label else _last_loss(sources, view.root)
            plan = _plan(snapshot, sources, paths, folder)
            patch = [redact(line) for line in differences(plan, sources, view)] if diff else None
        if not as_json:
            _print_plan(plan, view, patch)
        replaced, restored = None, False
        if not (diff or dry_run or (plan.conflicts and not force)) and (plan.steps or plan.pushes):
            if not yes:
                click.confirm("Restore?", abort=True, err=True)
            with only_undo(copies), Sources(copies, str(folders.home)) as sources:
                agreed, plan = set(plan.steps), _plan(snapshot, sources, paths, folder)
                if not agreed.issuperset(plan.steps):
                    raise UndoError("nothing was restored, since something changed meanwhile; run it again")
                replaced, restored = restore(plan, sources, view, SpaceLimit.of(settings)), True
            audit("undo", f"{snapshot.label}: {snapshot.summary}", root=snapshot.root, decision=snapshot.decision)
    if as_json:
        print_json({**_as_json(plan), "restored": restored, "undo": replaced and replaced.label, "diff": patch})
    elif restored:
        _print_result(plan, replaced)
    if plan.conflicts and not (force or diff):
        names = ", ".join(_name(step, view) for step in plan.conflicts[:_STEPS_SHOWN])
        advice = "--force saves the present state first, and --to FOLDER restores elsewhere"
        raise UndoError(f"nothing {'would be' if dry_run else 'was'} restored. Changed since: {names}. {advice}")


@contextmanager
def _store(folders: Folders) -> Iterator[Copies]:
    try:
        with closing(Copies(folders)) as copies:
            yield copies
    except sqlite3.Error as error:
        raise UndoError(f"{folders.undo}: {error}") from error


def _find(copies: Copies, label: str) -> UndoSnapshot:
    """For a call that remit saved nothing for, the snapshot of the prompt before it."""
    if not re.fullmatch(r"s?[0-9]{1,18}", label):
        raise click.UsageError(f"{label!r} is no id from `remit log` or `remit undo --list`")
    if label.startswith("s"):
        found = snapshot_by_id(copies, int(label[1:]))
    elif not (found := snapshot_of_decision(copies, int(label))):
        with stored() as database:
            if not (decision := decision_by_id(database, int(label))):
                raise UndoError(f"no verdict has the id {label}")
            root = conversation_by_id(database, decision.conversation).root
        found = last_turn(copies, os.path.realpath(root), decision.at)
    if not found:
        raise UndoError(f"nothing is saved for {label}; see `remit undo --list`")
    return found


def _last_loss(sources: Sources, root: str) -> UndoSnapshot:
    for snapshot in possible_losses(sources.copies, root):
        if plan_undo(snapshot, sources).happened:
            return snapshot
    raise UndoError(f"no loss is left to undo in {root}; `remit undo --list` shows all that is saved")


def _latest(sources: Sources, root: str) -> Iterator[UndoPlan]:
    found = [one for kind, most in _LISTED.items() for one in islice(snapshots_for(sources.copies, root, kind), most)]
    for snapshot in sorted(found, key=lambda one: -one.at):
        try:
            yield plan_undo(snapshot, sources)
        except (UndoError, OSError) as error:
            yield UndoPlan(snapshot, gaps=[Gap("", str(error))])


def _plan(snapshot: UndoSnapshot, sources: Sources, paths: Sequence[str], folder: str | None) -> UndoPlan:
    names = []
    for path in paths:
        above, name = os.path.split(os.path.abspath(path))
        spellings = os.path.join(os.path.realpath(above), name), os.path.realpath(path), path
        known = [one for one in spellings if any(is_named(item, [one]) for item in snapshot.contents.items)]
        if not known:
            raise UndoError(f"{snapshot.label} holds no {path}")
        names.append(known[0])
    if folder is None:
        return plan_undo(snapshot, sources, names)
    return plan_copy(snapshot, sources, names, snapshot.root, os.path.realpath(folder))


def _print_plan(plan: UndoPlan, view: ProjectView, patch: Sequence[str] | None) -> None:
    snapshot = plan.snapshot
    say(f"{snapshot.label}, {_when(snapshot)}: {one_line(snapshot.summary)}")
    # A folder that holds other steps goes without saying.
    folders = {os.path.dirname(step.path) for step in plan.steps if step.path}
    steps = sorted((s for s in plan.steps if s.conflict or s.path not in folders), key=lambda step: not step.conflict)
    for step in steps[:_STEPS_SHOWN]:
        say(f"  {_action(step):<7} {_name(step, view)}" + (" (changed since)" if step.conflict else ""))
    if len(steps) > _STEPS_SHOWN:
        say(f"  and {len(steps) - _STEPS_SHOWN:,} more; --json lists them all")
    for item in plan.pushes:
        say(f"  restore the commits of {item.name.removeprefix('refs/remotes/')}, on this machine")
    for gap in plan.gaps:
        say(f"  can't restore {shown(gap.name, view.root, view.rules.home) or 'the rest'}: {gap.why}")
    if not plan.steps and not plan.pushes:
        say("Nothing that was saved is missing.")
    for line in patch or ():
        click.echo(line)


def _print_result(plan: UndoPlan, replaced: UndoSnapshot | None) -> None:
    done = f"Restored {count(len(plan.steps) + len(plan.pushes), 'item')}."
    say(done + (f" To take this back: remit undo {replaced.label}" if replaced else ""))
    for item in plan.pushes:
        say(f"To put the remote branch back, run:\n  {push_command(item)}")


def _print_list(plans: Sequence[UndoPlan], as_json: bool) -> None:
    if as_json:
        print_json([_as_json(plan) for plan in plans])
    elif plans:
        rows = ((p.snapshot.label, _when(p.snapshot), _state(p), one_line(p.snapshot.summary)[:100]) for p in plans)
        print_table(["id", "saved", "state", "before"], rows)
    else:
        say("Nothing is saved for this project.")


def _as_json(plan: UndoPlan) -> dict[str, Any]:
    snapshot = plan.snapshot
    return {
        "id": snapshot.label,
        "at": timestamp(snapshot.at),
        "call": snapshot.summary,
        "state": _state(plan),
        "changes": [
            {"type": s.item.place, "name": s.path or s.item.name, "action": _action(s), "conflict": s.conflict}
            for s in plan.steps
        ],
        "notSaved": [gap._asdict() for gap in plan.gaps],
        "commands": [push_command(item) for item in plan.pushes],
    }


def _state(plan: UndoPlan) -> str:
    if plan.snapshot.undone:
        return "undone"
    if plan.conflicts:
        return "changed since"
    if plan.gaps and not plan.steps and not plan.pushes:
        return "not all saved" if plan.snapshot.contents.gaps else "can't be restored now"
    return "can be undone" if plan.happened else "nothing missing"


def _action(step: UndoStep) -> str:
    return "restore" if step.item.before else "remove"


def _name(step: UndoStep, view: ProjectView) -> str:
    item = step.item
    if item.place == "stash":
        return f"the stash {item.before or item.name[:10]}"
    if item.place == "ref":
        return next(
            (words + item.name.removeprefix(p) for p, words in _REFS.items() if item.name.startswith(p)), item.name
        )
    name = shown(step.path or item.name, view.root, view.rules.home).replace("\n", "\\n")
    return name if item.place == "file" else f"what was staged of {name}"


def _when(snapshot: UndoSnapshot) -> str:
    return time.strftime("%m-%d %H:%M:%S", time.localtime(snapshot.at))
