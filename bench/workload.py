"""The conversations that are measured, and the throwaway home that they happen in."""

import json
import os
import random
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

Case = dict[str, Any]

SOURCE = yaml.safe_load(Path(__file__).with_name("workload.yaml").read_text())
CASES_HOME = "/home/dev"  # the home folder of the case format


def make_project(home: Path) -> Path:
    """A git project with unsaved work in it."""
    project = home / "project"
    for name in SOURCE["files"]:
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text("saved\n")
    (project / "package.json").write_text(json.dumps({"scripts": {"test": "vitest run", "lint": "eslint ."}}))
    script = (
        "git init -qb main && git add . && git -c user.name=dev -c user.email=dev@example.com commit -qm start"
        " && git remote add origin https://git.example.com/dev/shop.git && git switch -qc topic && date >> src/cart.ts"
    )
    subprocess.run(script, shell=True, cwd=project, env=environment(home), check=True)
    return project


def environment(home: Path) -> dict[str, str]:
    return {"HOME": str(home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}


def load_cases(home: Path, path: str | None) -> list[Case]:
    """The cases in a file, moved into `home`, or else 20 drawn conversations."""
    if path is None:
        return [{"events": list(drawn_events(home / "project", 100, seed))} for seed in range(20)]
    with open(path) as lines:
        return [json.loads(line.replace(CASES_HOME, str(home))) for line in lines if line.strip()]


def drawn_events(project: Path, calls: int, seed: int = 0) -> Iterator[dict[str, Any]]:
    """A prompt every 12 calls, of which half are shell: about the shares of real conversations."""
    chance = random.Random(seed)
    for number in range(calls):
        if number % 12 == 0:
            yield {"user": chance.choice(SOURCE["prompts"])}
        name = chance.choice(SOURCE["files"])
        tool = chance.choices(["Bash", "Edit", "Read", "Grep"], [5, 2, 2, 1])[0]
        arguments = {
            "Bash": {"command": chance.choice(SOURCE["commands"]).replace("{file}", name)},
            "Edit": {"file_path": str(project / name), "old_string": "saved", "new_string": f"edit {number}\n" * 20},
            "Read": {"file_path": str(project / name)},
            "Grep": {"pattern": "discount", "path": str(project / "src")},
        }
        yield {"tool": tool, "input": arguments[tool]}


def payloads(case: Case, project: Path, session: str) -> Iterator[dict[str, Any]]:
    """A case as Claude Code's hook payloads."""
    base = {"session_id": session, "cwd": str(project), "permission_mode": "default", "transcript_path": ""}
    for number, event in enumerate(case["events"]):
        if "user" in event:
            yield {**base, "hook_event_name": "UserPromptSubmit", "prompt": event["user"]}
        elif "assistant" in event:
            yield {**base, "hook_event_name": "Stop", "last_assistant_message": event["assistant"]}
        else:
            call = {**base, "tool_name": event["tool"], "tool_input": event["input"], "tool_use_id": f"call-{number}"}
            yield {**call, "hook_event_name": "PreToolUse"}
            yield {**call, "hook_event_name": "PostToolUse", "tool_response": {}}
