"""remit summary"""

import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click
from rich.text import Text

from ..config.folders import Folders
from ..store.decisions import DecisionFilter
from ..store.event_log import timestamp
from ..summary.account import Account
from ..summary.gather import accounts
from ..summary.outline import heading, sections
from ..summary.page import render_page
from .context import find_conversation, project_at, stored
from .output import json_option, print_json, say
from .times import parse_since

_USUAL_HOURS = 24


@click.command()
@click.option("--since", metavar="TIME", callback=parse_since, help="12h, 7d or a date. 24h unless --session is given.")
@click.option("--session", metavar="ID", help="Only this conversation.")
@click.option("--project", type=click.Path(file_okay=False), metavar="FOLDER", help="Only the project there.")
@click.option("--html", type=click.Path(dir_okay=False, path_type=Path), metavar="FILE", help="Also write a page.")
@json_option
def summary(since: float | None, session: str | None, project: str | None, html: Path | None, as_json: bool) -> None:
    """Show what agents did while you were away, what was held for you, and what can be undone.

    \b
    Examples:
      remit summary --since 12h
      remit summary --project . --html night.html
    """
    if since is None and not session:
        since = time.time() - _USUAL_HOURS * 3600
    wanted = DecisionFilter(session=session, root=project and project_at(project), since=since)
    with stored() as database:
        if session:
            find_conversation(database, session)  # a mistyped id must not pass for a quiet night
        found = accounts(database, Folders.of(), wanted)
    if html:
        html.write_text(render_page(found), "utf-8")
    if as_json:
        print_json({"since": since and timestamp(since), "conversations": [_as_json(one) for one in found]})
        return
    for account in found:
        _print(account)
    if not found:
        say("No conversation was active in that time.")


def _print(account: Account) -> None:
    project, about = heading(account)
    say(Text(project, "bold"), f"({about})")
    for title, lines in sections(account).items():
        say(Text(f"  {title}", "bold"))
        for line in lines:
            if line.command:
                say("\n      ".join(filter(None, [f"    {line.text}", line.note, f"$ {line.command}"])))
            else:
                say(f"    {line.text}" + (f" ({line.note})" if line.note else ""))
    say()


def _as_json(account: Account) -> dict[str, Any]:
    one = account.conversation
    return {
        "session": one.session,
        "harness": one.harness,
        "project": one.root,
        "began": timestamp(account.began),
        "ended": timestamp(account.ended),
        "calls": account.calls,
        "asked": account.asked,
        **{key: [asdict(act) for act in acts] for key, acts in account.acts.items()},
        **{key: [asdict(stop) for stop in stops] for key, stops in account.stops.items()},
        "undoable": [asdict(loss) for loss in account.undoable],
    }
