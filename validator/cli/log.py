"""remit log, remit why"""

import json
import time
from pathlib import Path

import click

from ..audit.rows import call_row, event_row
from ..config.builtin import builtin_documents
from ..config.documents import parse_document, read_text
from ..config.folders import PROJECT_PACKS, RULES, Folders
from ..config.setup import pack_files
from ..errors import DocumentError, RemitError
from ..policy.verdict import STRICTNESS
from ..store.audit_events import AuditEvent, matching_events
from ..store.conversations import conversation_by_id
from ..store.database import Database, open_database
from ..store.decisions import DecisionFilter, PastDecision, decision_by_id, last_stop, matching_decisions
from ..store.redaction import one_line
from ..teaching.offers import offers
from ..teaching.taught import as_yaml
from .context import project_at, stored
from .output import coloured, json_option, print_json, print_table, say
from .times import local_time, parse_since

_USUAL_LINES = 30
_ALL = 2**62


@click.command()
@click.option("-n", "--lines", type=click.IntRange(1, _ALL), help="How many to show: 30, or all with --since.")
@click.option("--verdict", type=click.Choice(list(STRICTNESS)), help="Only this verdict.")
@click.option("--tool", help="Only this tool.")
@click.option("--session", metavar="ID", help="Only this conversation.")
@click.option("--project", type=click.Path(file_okay=False), metavar="FOLDER", help="Only the project there.")
@click.option("--since", metavar="TIME", callback=parse_since, help="Only since then: 12h, 7d or a date.")
@click.option("--held", is_flag=True, help="Only calls that were refused because nobody could be asked.")
@click.option("--events", is_flag=True, help="Also what you did to remit: allow, trust, pause, undo and the like.")
@click.option("-f", "--follow", is_flag=True, help="Keep printing new ones.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
def log(
    lines: int | None,
    verdict: str | None,
    tool: str | None,
    session: str | None,
    project: str | None,
    since: float | None,
    held: bool,
    events: bool,
    follow: bool,
    as_json: bool,
) -> None:
    """List remit's latest verdicts, and what came of each call.

    \b
    Examples:
      remit log --verdict ask
      remit log --held --project .
      remit log --since 7d --events --json
    """
    root = project and project_at(project)
    wanted = DecisionFilter(verdict, tool, session, "refused" if held else None, root, since)
    limit = lines or (_USUAL_LINES if since is None else _ALL)
    if follow:
        open_database(Folders.of()).close()  # so that there is one to follow
    last_call = last_event = 0
    with stored() as database:
        while True:
            calls = matching_decisions(database, wanted, last_call, limit)
            done = matching_events(database, wanted, last_event, limit) if events else []
            rows: list[PastDecision | AuditEvent] = [*reversed(calls), *reversed(done)]
            for row in sorted(rows, key=lambda one: one.at)[-limit:]:
                _print_row(database, row, as_json)
            if not follow:
                if not rows and not as_json:
                    filtered = wanted != DecisionFilter()
                    click.echo("No verdict matches." if filtered else "remit has given no verdict yet.", err=True)
                return
            last_call, last_event, limit = calls[0].id if calls else last_call, done[0].id if done else last_event, _ALL
            time.sleep(0.3)


@click.command()
@click.argument("decision_id", metavar="[ID]", type=int, required=False)
@json_option
def why(decision_id: int | None, as_json: bool) -> None:
    """Explain the last stop, or the verdict with this id from `remit log`."""
    with stored() as database:
        decision = find_decision(database, decision_id)
        conversation = conversation_by_id(database, decision.conversation)
    rule_file, remedy = _rule_file(decision.rule, Path(conversation.root)), _remedy(decision)
    lasting = offers(decision, conversation.root)
    if as_json:
        print_json({**call_row(decision, conversation), "ruleFile": rule_file, "remedy": remedy, "policies": lasting})
        return
    rows: list[tuple[str, object]] = [
        ("call", f"{one_line(decision.tool)}: {decision.summary}"),
        (
            "verdict",
            coloured(decision.verdict) + ("" if decision.delivery == "answered" else f" ({decision.delivery})"),
        ),
        ("reason", decision.reason),
        ("rule", f"{decision.rule}, stage {decision.stage}" + (f", in {rule_file}" if rule_file else "")),
    ]
    for finding in decision.findings:
        rows.append(("effect", f"{finding.answer}: {finding.sentence} [{finding.effect.kind}, {finding.tier}]"))
        rows += [("  words", f'"{one_line(finding.words)}"')] if finding.words else []
        rows += [("  judge", f"{finding.score:.2f}")] if finding.score is not None else []
    print_table(["", ""], [*rows, *([("to clear", remedy)] if remedy else [])])
    if lasting:
        width, policies = next(iter(lasting.items()))
        say(f"\nTo allow it for good, run `remit allow {decision.id} --for {'|'.join(lasting)}`.")
        say(f"For a pack, this is the rule that `--for {width}` keeps:\n\n{as_yaml({'policies': policies}).rstrip()}")


def find_decision(database: Database, decision_id: int | None) -> PastDecision:
    found = last_stop(database) if decision_id is None else decision_by_id(database, decision_id)
    if not found:
        raise RemitError(
            "remit has stopped no call yet" if decision_id is None else f"no verdict has the id {decision_id}"
        )
    return found


def _print_row(database: Database, row: PastDecision | AuditEvent, as_json: bool) -> None:
    """One line, whatever a tool's name or a call holds."""
    if isinstance(row, AuditEvent):
        line = f"{f'e{row.id}':>5} {local_time(row.at)} remit {row.event} {row.summary}"
        click.echo(json.dumps(event_row(row)) if as_json else line.rstrip())
    elif as_json:
        click.echo(json.dumps(call_row(row, conversation_by_id(database, row.conversation))))
    else:
        verdict = coloured(row.verdict) + " " * (5 - len(row.verdict))
        notes = dict.fromkeys(note for note in (row.delivery, row.outcome) if note not in ("answered", "unknown"))
        call = f"{one_line(row.tool)[:80]}: {one_line(row.summary)[:120]}" + (f" ({', '.join(notes)})" if notes else "")
        say(f"{row.id:>5} {local_time(row.at)}", verdict, f"{row.stage:<7} {call}")


def _remedy(decision: PastDecision) -> str:
    if decision.stage == "understanding":
        return "approve the agent's report, in the chat or with `remit approve`"
    if decision.stage == "error":
        return "`remit doctor` shows what is wrong"
    if decision.verdict == "deny":
        return "no words clear this; run it yourself if you mean it"
    if decision.verdict == "ask":
        sentences = " and ".join(dict.fromkeys(finding.sentence for finding in decision.stopped))
        return (f"tell the agent to {sentences}, or " if sentences else "") + f"run `remit allow {decision.id}`"
    return ""


def _rule_file(rule: str, root: Path) -> str | None:
    places = (Folders.of().managed / "packs", Folders.of().config / "packs", root / PROJECT_PACKS)
    for path in (path for folder in places for path in pack_files(folder)):
        try:
            if _has_rule(parse_document(path, read_text(path)).data, rule):
                return str(path)
        except DocumentError:
            continue
    return next((f"{RULES / name}.yaml" for name, data in builtin_documents().items() if _has_rule(data, rule)), None)


def _has_rule(data: object, rule: str) -> bool:
    if isinstance(data, dict):
        return data.get("id") == rule or any(_has_rule(value, rule) for value in data.values())
    return isinstance(data, list) and any(_has_rule(item, rule) for item in data)
