"""remit rules suggest, remit rules import"""

import os
import textwrap
from collections.abc import Sequence
from pathlib import Path

import click

from ..config.folders import Folders
from ..config.setup import Setups
from ..errors import DocumentError, RemitError
from ..harnesses.harness import Installation
from ..harnesses.recording import Skipped
from ..harnesses.registry import HARNESSES
from ..store.redaction import one_line
from ..teaching.imports import policies_for
from ..teaching.questions import questions_in, questions_in_log
from ..teaching.suggestions import habits, suggestions
from ..teaching.taught import TaughtPack, as_yaml, in_project
from ..teaching.widths import PolicyEntry, WidthError
from .allow import keep
from .context import current_project, effects_in, stored
from .output import print_json, say

dry_run_option = click.option("--dry-run", is_flag=True, help="Only show the rules.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, and keep nothing.")


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--transcripts", is_flag=True, help="Read your agents' past conversations, not remit's log.")
@dry_run_option
@json_option
def suggest(paths: tuple[Path, ...], transcripts: bool, dry_run: bool, as_json: bool) -> None:
    """Offer narrow rules for the questions that you keep approving. PATHS are transcripts, as for `remit replay`."""
    folders = Folders.of()
    if paths or transcripts:
        from .replay import find_recordings

        conversations = questions_in(find_recordings(paths, Skipped()), folders, os.environ)
        questions = [one for asked in conversations for one in asked]
    else:
        with stored() as database:
            questions = questions_in_log(database)
    taught = TaughtPack(folders)
    found = [(one, in_project(one.policies, one.root)) for one in suggestions(questions)]
    found = [(one, policies) for one, policies in found if not all(map(taught.find, policies))]
    if as_json:
        print_json([{"saved": o.saved, "asked": o.asked, "example": o.example, "policies": p} for o, p in found])
        return
    for one, policies in found:
        say(f"\nWould have saved {one.saved} of {len(questions)} questions, such as: {one_line(one.example)[:200]}")
        _offer(policies, dry_run)
    if not found:
        say(f"There is no new rule to suggest from {len(questions)} questions.")
    for times, decision in [] if paths or transcripts else habits(questions):
        say(f"\nYou approved this {times} times, but it can do harm when it comes at the wrong time:")
        say(f"  {one_line(decision.summary)[:200]}\n  To keep a rule all the same, see `remit why {decision.id}`.")


@click.command("import")
@dry_run_option
@json_option
def import_rules(dry_run: bool, as_json: bool) -> None:
    """Offer a rule for each of your agent's own permissions. None of them allows a loss."""
    folders, root = Folders.of(), current_project()
    setup, taught = Setups(folders).of(str(root)), TaughtPack(folders)
    if setup.problem:
        raise DocumentError(setup.problem)
    installation = Installation("project", root, folders, os.environ)
    rules = [rule for harness in HARNESSES.values() for rule in harness.own_rules(installation)]
    if not rules:
        raise RemitError("found no permission rules in an agent's settings, here or in your home folder")
    rows: list[tuple[str, list[PolicyEntry], str]] = []
    for rule in rules:
        subject = one_line(f"{rule.verdict} {rule.text}, in {rule.file}")
        try:
            policies = policies_for(rule, lambda call: effects_in(root, setup.packs, call), str(root))
        except WidthError as error:
            rows.append((subject, [], str(error)))
            continue
        policies = policies if rule.everywhere else in_project(policies, str(root))
        rows.append((subject, [], "remit has it") if all(map(taught.find, policies)) else (subject, policies, ""))
    if as_json:
        print_json([{"rule": subject, "policies": policies, "leftOut": why or None} for subject, policies, why in rows])
        return
    for subject, policies, why in sorted(rows, key=lambda row: bool(row[1])):
        say(f"left out: {subject}: {why}" if why else f"\n{subject}")
        if policies:
            _offer(policies, dry_run)


def _offer(policies: Sequence[PolicyEntry], dry_run: bool) -> None:
    say(textwrap.indent(as_yaml({"policies": list(policies)}), "  ").rstrip())
    if not dry_run and click.confirm("Keep it?"):
        say(f"Kept in {keep(policies)[0]}.")
