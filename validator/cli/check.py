"""remit check"""

import click

from ..api import Gate
from .output import coloured, json_option, print_json, print_table, say

_EXIT_CODES = {"allow": 0, "defer": 0, "ask": 3, "deny": 4}


@click.command()
@click.option("--intent", "messages", multiple=True, metavar="TEXT", help="What the user said. Repeat it for more.")
@json_option
@click.argument("command")
def check(messages: tuple[str, ...], as_json: bool, command: str) -> None:
    """Say what remit would answer to a shell command, without running it.

    Exits with 0 for allow or defer, 3 for ask and 4 for deny.

    \b
    Examples:
      remit check --intent "push it" "git push --force"
      remit check --intent "force-push it" --json "git push --force"
    """
    with Gate() as gate:
        for message in messages:
            gate.user_said(message)
        verdict = gate.check("Bash", {"command": command})
    if as_json:
        print_json(verdict.to_dict())
    else:
        say(coloured(verdict.verdict), verdict.reason)
        say(f"rule {verdict.rule}, stage {verdict.stage}, severity {verdict.severity}")
        print_table(["", "", ""], [(f"  {one.kind}", one.tier, " ".join(one.targets)) for one in verdict.effects])
    raise SystemExit(_EXIT_CODES[verdict.verdict])
