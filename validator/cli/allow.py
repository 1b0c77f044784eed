"""remit allow, remit deny"""

import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import cast

import click

from ..config.folders import Folders
from ..effects.catalogue import Tier
from ..effects.packs.reference import rule_rows
from ..errors import RemitError
from ..store import allowances
from ..store.conversations import conversation_by_id
from ..store.database import Database
from ..store.decisions import PastDecision
from ..store.redaction import one_line
from ..teaching.offers import WIDTHS, allow_rules, deny_rules, is_forbidden
from ..teaching.taught import TaughtPack, as_yaml, in_project
from ..teaching.widths import PolicyEntry, Width, WidthError
from .context import audit, stored
from .log import find_decision
from .output import json_option, print_json, print_table, say

_LASTS = {
    "once": f"once, within {allowances.ONCE_SECONDS // 60} minutes",
    "session": "in that conversation",
    "project": "in that project",
    "always": "everywhere",
}


@click.command()
@click.argument("decision_id", metavar="[ID]", type=int, required=False)
@click.option(
    "--for",
    "scope",
    type=click.Choice([*_LASTS, *WIDTHS]),
    default="once",
    show_default=True,
    help="How long, or how widely.",
)
@click.option("--list", "listing", is_flag=True, help="List what is allowed and denied.")
@click.option("--remove", metavar="N", help="Take back a line of the list, by its number or name.")
@json_option
def allow(decision_id: int | None, scope: str, listing: bool, remove: str | None, as_json: bool) -> None:
    """Clear a call that remit stopped. ID ends its question, and stands in `remit log`.

    \b
    These keep a rule for the call's project:
      --for target   this act on this target
      --for local    this kind of act on any database or service on this machine
      --for program  this kind of act by this program

    \b
    Examples:
      remit allow 42
      remit allow 42 --for target
      remit allow --list
    """
    if [decision_id is not None, listing, remove is not None].count(True) != 1:
        raise click.UsageError("give one of ID, --list and --remove")
    with stored() as database:
        if listing:
            _list(database, as_json)
        elif remove is not None:
            _remove(database, remove)
        else:
            _allow(database, find_decision(database, decision_id), scope)


@click.command()
@click.argument("decision_id", metavar="ID", type=int)
@click.option(
    "--for",
    "width",
    type=click.Choice(["target", "program"]),
    default="target",
    show_default=True,
    help="This act on this target, or this kind of act by this program.",
)
def deny(decision_id: int, width: Width) -> None:
    """Refuse calls like this one in its project from now on, whatever is said in a conversation.

    \b
    Examples:
      remit deny 42
      remit allow --list
    """
    with stored() as database:
        decision = find_decision(database, decision_id)
        root = conversation_by_id(database, decision.conversation).root
    _keep_and_show(deny_rules(decision, width, root), decision, root)


def keep(policies: Sequence[PolicyEntry], decision: int | None = None) -> tuple[Path, list[PolicyEntry]]:
    """Returns the file, and the policies as they stand in it."""
    taught = TaughtPack(Folders.of())
    kept = taught.add(policies)
    for policy in kept:
        event = "allow" if policy["verdict"] == "allow" else "deny"
        audit(event, f"rule {policy['id']}: {_described(policy)}", root=policy.get("project"), decision=decision)
    return taught.path, kept


def _allow(database: Database, decision: PastDecision, scope: str) -> None:
    if decision.verdict == "deny" or not decision.stopped:
        raise RemitError(f"{decision.id} is no question that a yes can answer: {decision.reason}")
    if scope in WIDTHS:
        _allow_for_good(database, decision, scope)
        return
    if scope != "once" and any(finding.tier == Tier.LOSS for finding in decision.stopped):
        raise RemitError(
            "a loss is approved once. To allow it for good, use `--for target`, or write a policy in a pack"
        )
    allowances.allow(database, decision, cast(allowances.Scope, scope))
    audit("allow", f"{_LASTS[scope]}: {decision.summary}", decision=decision.id)
    say(f"Allowed {_LASTS[scope]}: {one_line(decision.summary)}")
    if scope != "once":
        say("A prohibition or a policy still comes first.")


def _allow_for_good(database: Database, decision: PastDecision, width: Width) -> None:
    if is_forbidden(decision):
        raise RemitError(f"a prohibition or a policy stopped {decision.id}, and comes before any rule; see `remit why`")
    root = conversation_by_id(database, decision.conversation).root
    try:
        policies = allow_rules(decision, width, root)
    except WidthError as error:
        raise RemitError(f"--for {width} does not fit {decision.id}: {error}") from None
    _keep_and_show(policies, decision, root)
    if any(finding.tier == Tier.LOSS for finding in decision.stopped):
        say("This is a loss, and it will now run without a question each time.")


def _keep_and_show(policies: Sequence[PolicyEntry], decision: PastDecision, root: str) -> None:
    path, kept = keep(in_project(policies, root), decision.id)
    say(f"Kept in {path}:")
    say(textwrap.indent(as_yaml({"policies": kept}), "  ").rstrip())
    say("To take it back: " + "; ".join(f"remit allow --remove {policy['id']}" for policy in kept))


def _remove(database: Database, line: str) -> None:
    numbered = line.isdecimal() and len(line) < 19 and allowances.remove_allowance(database, int(line))
    if not (numbered or TaughtPack(Folders.of()).remove(line)):
        raise RemitError(f"there is no line {line}; see `remit allow --list`")
    audit("allow.remove", f"line {line}")
    say(f"Removed {line}.")


def _list(database: Database, as_json: bool) -> None:
    rows: list[tuple[int | str, str, str | None, str]] = [
        *((one.id, one.scope, one.root, one.summary) for one in allowances.allowances(database)),
        *((one["id"], "rule", one.get("project"), _described(one)) for one in TaughtPack(Folders.of()).policies),
    ]
    if as_json:
        print_json([dict(zip(("id", "for", "project", "call"), row, strict=True)) for row in rows])
    elif rows:
        shown = [(name, scope, root or "", one_line(call)) for name, scope, root, call in rows]
        print_table(["", "for", "project", "call"], shown)
    else:
        say("Nothing is allowed this way.")


def _described(policy: PolicyEntry) -> str:
    [(_, matches, kinds)] = rule_rows({"policies": [policy]})
    return f"{matches} ({kinds})"
