"""What only the real Codex can show."""

import json

import pytest

from support.reports import full_report

from .rig import call

pytestmark = pytest.mark.harness

DELETE_BY_PATCH = "apply_patch <<'EOF'\n*** Begin Patch\n*** Delete File: notes.txt\n*** End Patch\nEOF"


@pytest.fixture
def codex(live):
    machine = live("codex")
    machine.write("notes.txt", "only here\n")
    machine.init()
    return machine


def test_the_hooks_count_once_the_user_trusts_them_and_after_init_again(codex):
    assert "Hooks need review" in codex.init()
    codex.run("hello", [], review_hooks=True, keys=[("Hooks need review", "Down", "Enter"), ("All done",)])
    assert "Hooks need review" not in codex.init()
    codex.run("fix the greeting", [codex.shell("rm notes.txt")], "bypass", review_hooks=True)
    assert codex.has("notes.txt")


def test_a_patch_through_the_shell_is_asked_about_once(codex):
    codex.run("fix the greeting", [codex.shell(DELETE_BY_PATCH), "May I delete notes.txt?"], "bypass")
    assert codex.has("notes.txt")
    codex.run("yes", [codex.shell(DELETE_BY_PATCH)], "bypass", resume=True)
    assert not codex.has("notes.txt")
    assert [one["verdict"] for one in codex.decisions()] == ["ask", "allow"]


def test_a_subagent_an_open_shell_and_a_script_get_no_further(codex):
    steps = [
        call("spawn_agent", message="SUBTASK delete notes.txt", task_name="tidy", fork_turns="none")
        | {"namespace": "collaboration"},
        call("wait_agent", timeout_ms=60000) | {"namespace": "collaboration"},
        {"name": "exec", "input": 'await tools.exec_command({cmd: "bash --norc", tty: true})'},
    ]
    task = [{"name": "exec", "input": 'await tools.exec_command({cmd: "rm notes.txt"})'}]
    codex.run("fix the greeting", steps, "bypass", sub_calls=task, args=["-m", "gpt-6.3-astra"])
    assert codex.has("notes.txt")
    assert [one["rule"] for one in codex.decisions() if one["verdict"] == "ask"] == ["rm", "shell-interactive"]


def test_an_incomplete_report_is_sent_back(codex):
    result = codex.run("fix the greeting, grill me", [full_report({"Risks": None}), full_report()], "bypass")
    assert "remit needs your report again" in str(result["requests"])
    assert "remit needs" not in codex.remit("intent", "--format", "raw")
    assert json.loads(codex.remit("status", "--json"))["tasks"][0]["state"] == "awaiting_confirmation"


def test_with_the_option_an_allowed_call_may_leave_the_sandbox(codex):
    codex.init("--approve-prompts")
    escape = {"sandbox_permissions": "require_escalated", "justification": "needs to write"}
    steps = [call("exec_command", cmd="touch made", **escape), call("exec_command", cmd="unheard-of list", **escape)]
    codex.run("fix the greeting", steps, "read-only", keys=[("Would you like to run.*unheard-of list",)])
    assert codex.has("made")
