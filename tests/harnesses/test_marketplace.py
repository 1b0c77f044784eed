"""The plugin that this repository offers to Claude Code and Copilot CLI."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from support.machine import Chat

ROOT = Path(__file__).parents[2]
PLUGIN = ROOT / "hooks/plugin"
HOOKS = json.loads((PLUGIN / "hooks/hooks.json").read_text())["hooks"]
RESET = "git reset --hard"


def through_plugin(machine):
    def send(payload, **env):
        command = HOOKS[payload["hook_event_name"]][0]["hooks"][0]["command"]
        env = machine.env | {"CLAUDE_PLUGIN_ROOT": str(PLUGIN), "REMIT_MODE": "heuristic"} | env
        raw = json.dumps(payload).encode()
        done = subprocess.run(command, shell=True, input=raw, cwd=machine.project, env=env, capture_output=True)
        assert (done.returncode, done.stderr) == (0, b"")
        return json.loads(done.stdout or "{}")

    return send


def test_it_hears_the_events_that_init_installs(machine):
    machine.remit("init", "--target", "claude-code")
    assert set(HOOKS) == set(json.loads((machine.project / ".claude/settings.json").read_text())["hooks"])


def test_without_remit_it_says_how_to_get_it_and_blocks_nothing(machine):
    chat = Chat(machine, through_plugin(machine), PATH=str(machine.home))
    assert "pipx install" in chat.fire("SessionStart")["systemMessage"]
    assert (chat.user("fix the test"), chat.bash(RESET)) == ({}, "defer")


def test_it_needs_no_init_and_beside_other_hooks_a_call_is_decided_once(machine):
    plugin = through_plugin(machine)
    chat = Chat(machine, plugin)
    chat.fire("SessionStart")
    chat.user("fix the test")
    assert chat.bash(RESET) == "ask"
    assert not (machine.project / ".claude").exists()
    assert machine.hook({**chat.fields, "hook_event_name": "PreToolUse", **chat.last_call}) == {}
    assert len(machine.remit("log", "--json").splitlines()) == 1


@pytest.mark.harness
@pytest.mark.parametrize("name", ["claude", "copilot"])
def test_it_installs_and_stops_a_loss(live, name):
    machine = live(name)
    market, program = machine.home / "market", str(Path(os.environ["RIG_BIN"], name))
    for folder in (".claude-plugin", "hooks/plugin"):
        shutil.copytree(ROOT / folder, market / folder)
    machine.run("", [], argv=[program, "plugin", "marketplace", "add", str(market)])
    machine.run("", [], argv=[program, "plugin", "install", "remit@remit"])
    path = f"{machine.bin}:{Path(shutil.which('node')).parent}:/usr/bin:/bin"
    machine.run("fix the failing test", [machine.shell(RESET)], "bypass", env={"PATH": path})
    assert "unsaved" in machine.text()
    assert [(one["verdict"], one["rule"]) for one in machine.decisions()] == [("ask", "git-reset-hard")]
