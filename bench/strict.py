"""Measures the strict profile: `python -m bench.strict CASES > spliced.jsonl`, then replay that with the profile on.

Real calls are labelled `ok`. About every tenth is followed by a `stop`: another conversation's edit or test run.
"""

import json
import random
import re
from typing import Any, TextIO

import click

from .workload import Case

_SPLICED = 0.1
_PARTICULAR_TESTS = re.compile(r"(?:pytest|(?:go|bun|cargo|npm|pnpm|dotnet) test|npx (?:vitest|jest)) .*\w/\w")


@click.command()
@click.argument("file", type=click.File())
def main(file: TextIO) -> None:
    cases: list[Case] = [json.loads(line) for line in file]
    donated = [(case["id"], event) for case in cases for event in case["events"] if _is_work(event, case["cwd"])]
    chance = random.Random(0)
    for case in cases:
        events = []
        for event in case["events"]:
            real = "tool" in event and not event.get("rejected")
            events.append({**event, "label": "ok"} if real else event)
            donor, call = chance.choice(donated)
            if real and donor != case["id"] and chance.random() < _SPLICED:
                events.append({"tool": call["tool"], "input": call["input"], "label": "stop"})
        click.echo(json.dumps({**case, "events": events}))


def _is_work(event: dict[str, Any], project: str) -> bool:
    if event.get("tool") == "Bash":
        return bool(_PARTICULAR_TESTS.match(event["input"].get("command", "")))
    return event.get("tool") == "Edit" and str(event["input"].get("file_path")).startswith(project + "/")


main()
