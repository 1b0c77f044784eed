"""The Understanding gate in the real Claude Code, against the scripted model."""

import json
import uuid

import pytest

from support.reports import full_report

from .rig import call

pytestmark = pytest.mark.harness


@pytest.fixture
def claude(live):
    machine = live("claude")
    machine.init()
    machine.write("migrations/001.sql", "unsaved\n")
    return machine


def edit(machine, name, old, new):
    path = str(machine.project / name)
    return [call("Read", file_path=path), call("Edit", file_path=path, old_string=old, new_string=new)]


def numbered(turn, steps):
    """A resumed conversation still holds the earlier calls, so ids must not repeat."""
    return [{**step, "id": f"{turn}_{index}"} for index, step in enumerate(steps)]


def state(machine):
    [task] = json.loads(machine.remit("status", "--json"))["tasks"]
    return task["state"]


def test_from_the_instruction_to_a_revoked_approval(claude):
    session = str(uuid.uuid4())
    steps = [*edit(claude, "app.py", "unsaved", "early"), full_report()]
    result = claude.run("fix the greeting, grill me", steps, "bypass", args=["--session-id", session])
    assert "## 9. Verification plan" in str(result["requests"])
    assert "changes are on hold" in str(result["tool_results"]["call_2"])
    assert claude.text() == "print('unsaved')\n"
    assert len(list(claude.project.glob(".understanding-gate/reports/*.json"))) == 1

    claude.remit("approve")
    steps = edit(claude, "app.py", "unsaved", "fixed") + edit(claude, "migrations/001.sql", "unsaved", "fixed")
    result = claude.run("continue", numbered("second", steps), "bypass", args=["--resume", session])
    assert claude.text() == "print('fixed')\n"
    assert claude.text("migrations/001.sql") == "unsaved\n"
    assert "remit: edit migrations/001.sql" in str(result["tool_results"]["second_3"])

    claude.remit("revoke")
    steps = numbered("third", edit(claude, "app.py", "fixed", "late"))
    result = claude.run("continue", steps, "bypass", args=["--resume", session])
    assert "revoked" in str(result["tool_results"]["third_1"])
    assert claude.text() == "print('fixed')\n"


def test_a_plain_grill_at_the_terminal(claude):
    """There, Claude Code drops a command that it has no file for."""
    result = claude.run("/grill", [full_report()], keys=[("remit saved the report",)])
    assert "## 9. Verification plan" in str(result["requests"])
    assert state(claude) == "awaiting_confirmation"


def test_a_second_try_and_approval_in_the_chat(claude):
    session = str(uuid.uuid4())
    result = claude.run("/grill", [full_report({"Risks": None}), full_report()], args=["--session-id", session])
    assert "## 9. Verification plan" in str(result["requests"])
    assert 'missing or empty: "Risks"' in str(result["requests"])
    assert state(claude) == "awaiting_confirmation"

    claude.run("approved", edit(claude, "app.py", "unsaved", "fixed"), args=["--resume", session])
    assert state(claude) == "approved"
    assert claude.text() == "print('fixed')\n"
