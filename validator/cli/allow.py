"""remit allow"""

import click

from ..errors import RemitError
from ..store import allowances
from ..store.database import Database
from ..store.redaction import one_line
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
@click.option("--for", "scope", type=click.Choice(list(_LASTS)), default="once", show_default=True, help="How long.")
@click.option("--list", "listing", is_flag=True, help="List what is allowed.")
@click.option("--remove", type=click.IntRange(1, 2**62), metavar="N", help="Take back line N of the list.")
@json_option
def allow(decision_id: int | None, scope: allowances.Scope, listing: bool, remove: int | None, as_json: bool) -> None:
    """Clear a call that remit stopped. ID comes from `remit log` or `remit why`.

    \b
    Examples:
      remit allow 42
      remit allow 42 --for project
      remit allow --list
    """
    if [decision_id is not None, listing, remove is not None].count(True) != 1:
        raise click.UsageError("give one of ID, --list and --remove")
    with stored() as database:
        if listing:
            _list(database, as_json)
        elif remove is None:
            _allow(database, decision_id, scope)
        elif allowances.remove_allowance(database, remove):
            audit("allow.remove", f"line {remove}")
            say(f"Removed {remove}.")
        else:
            raise RemitError(f"there is no line {remove}; see `remit allow --list`")


def _allow(database: Database, decision_id: int | None, scope: allowances.Scope) -> None:
    decision = find_decision(database, decision_id)
    if decision.verdict == "deny" or not decision.stopped:
        raise RemitError(f"{decision.id} is no question that a yes can answer: {decision.reason}")
    if scope != "once" and any(finding.tier == "loss" for finding in decision.stopped):
        raise RemitError("a loss is approved once. To allow it for good, write a policy in a pack")
    allowances.allow(database, decision, scope)
    audit("allow", f"{_LASTS[scope]}: {decision.summary}", decision=decision.id)
    say(f"Allowed {_LASTS[scope]}: {one_line(decision.summary)}")
    if scope != "once":
        say("A prohibition or a policy still comes first.")


def _list(database: Database, as_json: bool) -> None:
    found = allowances.allowances(database)
    if as_json:
        print_json([{"id": one.id, "for": one.scope, "project": one.root, "call": one.summary} for one in found])
    elif found:
        print_table(["", "for", "project", "call"], [(o.id, o.scope, o.root or "", one_line(o.summary)) for o in found])
    else:
        say("Nothing is allowed this way.")
