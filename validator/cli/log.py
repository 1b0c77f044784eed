"""remit log, remit why"""

import json
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from ..config.builtin import builtin_documents
from ..config.documents import parse_document, read_text
from ..config.folders import RULES, Folders
from ..config.setup import PROJECT_PACKS, pack_files
from ..errors import DocumentError, RemitError
from ..policy.verdict import STRICTNESS
from ..store.conversations import conversation_by_id
from ..store.database import Database, open_database
from ..store.decisions import DecisionFilter, PastDecision, decision_by_id, last_stop, matching_decisions
from ..store.event_log import timestamp
from ..store.redaction import one_line, redact
from .context import stored
from .output import coloured, json_option, print_json, print_table, say


@click.command()
@click.option("-n", "--lines", default=30, show_default=True, type=click.IntRange(1), help="How many to show.")
@click.option("--verdict", type=click.Choice(list(STRICTNESS)), help="Only this verdict.")
@click.option("--tool", help="Only this tool.")
@click.option("--session", metavar="ID", help="Only this conversation.")
@click.option("--held", is_flag=True, help="Only calls that were refused because nobody could be asked.")
@click.option("-f", "--follow", is_flag=True, help="Keep printing new ones.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
def log(
    lines: int, verdict: str | None, tool: str | None, session: str | None, held: bool, follow: bool, as_json: bool
) -> None:
    """List remit's latest verdicts.

    \b
    Examples:
      remit log --verdict ask
      remit log --held
    """
    wanted = DecisionFilter(verdict, tool, session, "refused" if held else None)
    if follow:
        open_database(Folders.of()).close()  # so that there is one to follow
    last = 0
    with stored() as database:
        while True:
            found = matching_decisions(database, wanted, last, lines)
            _print_decisions(found[::-1], as_json)
            if not follow:
                if not found and not as_json:
                    filtered = wanted != DecisionFilter()
                    click.echo("No verdict matches." if filtered else "remit has given no verdict yet.", err=True)
                return
            last, lines = found[0].id if found else last, 10_000
            time.sleep(0.3)


@click.command()
@click.argument("decision_id", metavar="[ID]", type=int, required=False)
@json_option
def why(decision_id: int | None, as_json: bool) -> None:
    """Explain the last stop, or the verdict with this id from `remit log`."""
    with stored() as database:
        decision = find_decision(database, decision_id)
        root = conversation_by_id(database, decision.conversation).root
    rule_file, remedy = _rule_file(decision.rule, Path(root)), _remedy(decision)
    if as_json:
        print_json({**_as_json(decision), "ruleFile": rule_file, "remedy": remedy})
        return
    rows: list[tuple[str, object]] = [
        ("call", f"{decision.tool}: {decision.summary}"),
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


def find_decision(database: Database, decision_id: int | None) -> PastDecision:
    found = last_stop(database) if decision_id is None else decision_by_id(database, decision_id)
    if not found:
        raise RemitError(
            "remit has stopped no call yet" if decision_id is None else f"no verdict has the id {decision_id}"
        )
    return found


def _print_decisions(decisions: Sequence[PastDecision], as_json: bool) -> None:
    for one in decisions:
        if as_json:
            click.echo(json.dumps(_as_json(one)))
        else:
            when = time.strftime("%m-%d %H:%M:%S", time.localtime(one.at))
            verdict = coloured(one.verdict) + " " * (5 - len(one.verdict))
            note = "" if one.delivery == "answered" else f" ({one.delivery})"
            say(f"{one.id:>5} {when}", verdict, f"{one.stage:<7} {one.tool}: {one_line(one.summary)[:120]}{note}")


def _as_json(decision: PastDecision) -> dict[str, Any]:
    names = ("id", "tool", "summary", "verdict", "delivery", "severity", "rule", "stage", "reason")
    effects = [
        {
            "kind": one.effect.kind,
            "tier": one.tier,
            "targets": [redact(name) for name in one.effect.names()],
            "verdict": one.answer,
            "words": one.words,
            "score": one.score,
        }
        for one in decision.findings
    ]
    return {"at": timestamp(decision.at), **{name: getattr(decision, name) for name in names}, "effects": effects}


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
    for path in [*pack_files(Folders.of().config / "packs"), *pack_files(root / PROJECT_PACKS)]:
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
