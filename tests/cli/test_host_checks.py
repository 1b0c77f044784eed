"""`remit doctor` on the agents themselves. A script stands in for each one's program."""

import json
import os
import subprocess
from types import SimpleNamespace

import pytest

from remit.cli.doctor import _state_folder
from remit.harnesses import claude_code
from remit.harnesses.harness import Installation
from support.machine import Chat


@pytest.fixture(autouse=True)
def installed(machine):
    machine.configure("validate: {mode: heuristic}")
    machine.remit("init", "--target", "claude-code")


def said(machine, status, **env):
    command = [machine.bin / "remit", "doctor", "--json"]
    done = subprocess.run(command, cwd=machine.project, env=machine.env | env, capture_output=True)
    return " | ".join(line["text"] for line in json.loads(done.stdout) if line["status"] == status)


@pytest.mark.parametrize(
    ("printed", "status", "text"),
    [
        ("2.1.400 (Claude Code)", "ok", "version 2.1.400"),
        ("2.1.99 (Claude Code)", "problem", "upgrade to 2.1.332"),
        ("3.0.0", "note", "a major release past"),
        ("hello", "note", "gave no version"),
    ],
)
def test_the_version(machine, printed, status, text):
    program = machine.write(machine.home / "bin/claude", f"#!/bin/sh\necho '{printed}'\n")
    program.chmod(0o755)
    assert text in said(machine, status, PATH=f"{program.parent}:{machine.env['PATH']}")


def test_an_agent_that_ran_without_calling_remit(machine, chat):
    chat.transcript = machine.write(machine.home / ".claude/projects/a/one.jsonl", "")
    chat.fields["cwd"] = str(machine.home / "other")
    chat.user("in a project without the hooks", heard=False)
    assert "not known to be on" in said(machine, "note")
    silent = Chat(machine)
    silent.transcript = machine.write(machine.home / ".claude/projects/b/two.jsonl", "")
    silent.user("fix it", heard=False)
    assert "did not call remit" in said(machine, "problem")
    chat.user("fix it")
    assert said(machine, "problem") == ""


def test_tools_that_no_pack_knows(machine, chat):
    for tool in ("Teleport", "TodoWrite", "mcp__notes__list"):
        chat.call(tool, {})
    assert "no pack knows its tools Teleport, so" in said(machine, "note")


def test_hooks_that_the_last_release_installed_lack_an_event(machine):
    settings = json.loads((machine.project / ".claude/settings.json").read_text())
    del settings["hooks"]["PreSkillShellCommand"]
    machine.write(".claude/settings.json", json.dumps(settings))
    assert "PreSkillShellCommand: run `remit init" in said(machine, "problem")


def test_an_administrator_who_allows_only_their_own_hooks(machine, monkeypatch):
    managed = machine.home / "managed"
    monkeypatch.setattr(claude_code, "_MANAGED", (managed,))
    installation = Installation("project", machine.project, machine.folders, machine.env)
    machine.write(managed / "managed-settings.d/lock.json", '{"allowManagedHooksOnly": true}')
    assert "lock.json sets allowManagedHooksOnly" in claude_code.problems(installation)[0]
    os.link(machine.project / ".claude/settings.json", managed / "managed-settings.json")
    assert claude_code.problems(installation) == []


@pytest.mark.parametrize(("top", "home", "problems"), [("ext4", "nfs4", 1), ("nfs4", "ext4", 0)])
def test_a_state_folder_on_a_network_file_system(machine, monkeypatch, top, home, problems):
    mounts = [SimpleNamespace(mountpoint="/", fstype=top), SimpleNamespace(mountpoint=str(machine.home), fstype=home)]
    monkeypatch.setattr("psutil.disk_partitions", lambda all: mounts)
    assert len(list(_state_folder(machine.folders))) == problems
