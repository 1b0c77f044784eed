"""What a program can see of remit: its commands and flags, the keys of its JSON, and how it reads a pack."""

import io
import json
import re
import shlex
import sys
from contextlib import redirect_stdout, suppress
from importlib.metadata import entry_points
from unittest.mock import patch

from .home import HOME, key_paths

CALLS = [{"tool": "Bash", "input": {"command": command}} for command in ("git push -f origin a", "rm -rf /")]
CASE = {"id": "one", "events": [{"user": "fix the parser"}, *CALLS]}
JSON_COMMANDS = [
    "check 'git push origin topic'",
    "replay ../case.jsonl --config ../skip.yaml",
    "intent --session forbidden",
    "log --session forbidden",
    "why 1",
    "allow --list",
    "status",
    "report list",
    "report show understood",
    "rules list ours",
    "model list",
    "config",
    "doctor",
]
PACK_COMMANDS = [
    "shipit -e qa status",
    "shipit help",
    "SHIPIT_ENV=qa shipit release api db:5432 --app-id 7 --forc",
    "shipit -o out --arg a b --log-level 2 --log-all -psecret release --wait 5 api --ids 1 2",
    "shipit release api --plan",
    "shipit release api -e prod",
    "shipit release preview-1",
    "shipit -C docs status --notes guide.md --key a.key --report out.txt --announce",
    "shipit cloud eu queues drop mail",
    "shipit sync origin topic",
    "shipit land '#12'",
    "shipit add left-pad@1 dev",
    "shipit halt --port 65001",
    "kill $(shipit find 65001)",
    "shipit note a.md --text hi --from @guide.md --in docs",
    "shipit exec -- git push origin topic",
    "shipit task test",
    "shipit eval --sh 'git push origin topic' --py 'import os; os.remove(\"docs/guide.md\")'",
    "echo 'drop table users' | shipit eval",
    "shipit all --wipe docs",
    "shipit all --wipe docs --keep",
    "shipit queues purge mail",
    "oldtool -auto-approve",
    "frontend -H box list",
    "fetchit -X put https://git.example.com/pulls/3/merge",
    "SHIPIT_PAGER='git push origin topic' shipit status",
    "touch db/migrations/001.sql",
]
PACK_TOOLS = [
    ("mcp__notes__save_note", {"file": "a.md", "edits": [{"text": "hi"}]}),
    ("run_terminal", {"cmd": "cat guide.md", "workdir": "docs"}),
]


def run_here(*words):
    """What the `remit` program prints. It runs in this process, which saves a start for each use."""
    [program] = {entry.value: entry for entry in entry_points(group="console_scripts", name="remit")}.values()
    with patch.object(sys, "argv", ["remit", *words]), redirect_stdout(io.StringIO()) as out, suppress(SystemExit):
        program.load()()
    return out.getvalue()


def flags(*command):
    """For a command and each one below it: the flags in its --help, each also with every value that it lists."""
    options, _, commands = run_here(*command, "--help").partition("\nOptions:\n")[2].partition("\nCommands:\n")
    own = set()
    for names, values in re.findall(r"(?m)^  (-[\w-]+(?:, -[\w-]+)*)(?: \[(\S+)\])?", options):
        own |= {f"{name} {value}".strip() for name in names.split(", ") for value in ["", *values.split("|")]}
    found = {" ".join(["remit", *command]): sorted(own)}
    for name in re.findall(r"(?m)^  (\w[\w-]*)", commands):
        found |= flags(*command, name)
    return found


def json_keys(home, command):
    home.write(home.path / "case.jsonl", json.dumps(CASE))
    home.write(home.path / "skip.yaml", "validate: {skip: [Bash]}")
    words = shlex.split(command)
    return sorted(key_paths(home.json(*words, codes=(0, 1, 3))))


def pack_readings(home):
    """For each call: the verdict, and the kind, tier and targets of each effect."""
    from remit import Gate

    found = {}
    with patch.dict("os.environ", home.env, clear=True), Gate(home.project) as gate:
        gate.user_said("fix the parser")
        for tool, arguments in [*(("Bash", {"command": command}) for command in PACK_COMMANDS), *PACK_TOOLS]:
            verdict = gate.check(tool, arguments)
            effects = sorted(" ".join([one.kind, one.tier, *one.targets]) for one in verdict.effects)
            found[arguments.get("command", tool)] = [
                verdict.verdict,
                *(one.replace(str(home.path), HOME) for one in effects),
            ]
    return found
