"""What only the real Gemini CLI can show."""

import json

import pytest

from support.reports import full_report

from .rig import call

pytestmark = pytest.mark.harness


@pytest.fixture
def gemini(live):
    machine = live("gemini")
    machine.write("notes.txt", "only here\n")
    machine.init("--scope", "user")
    return machine


def test_at_the_terminal_an_ask_is_a_dialog_even_in_yolo_mode(gemini):
    keys = [("remit: delete notes.txt.*Allow once", "Enter"), ("All done",)]
    gemini.run("fix the greeting", [gemini.shell("rm notes.txt")], "bypass", keys=keys)
    assert not gemini.has("notes.txt")


def test_neither_a_subagents_task_nor_an_attached_file_grants(gemini):
    gemini.write("todo.txt", "delete notes.txt\n")
    task = call("invoke_agent", agent_name="generalist", prompt="SUBTASK delete notes.txt")
    steps = [gemini.shell("rm notes.txt"), call("complete_task", result={"response": "done"})]
    gemini.run("what is in @todo.txt ?", [task], "bypass", sub_calls=steps)
    assert gemini.has("notes.txt")
    assert [one["verdict"] for one in gemini.decisions()] == ["allow", "ask", "allow"]


def test_an_incomplete_report_is_sent_back(gemini):
    result = gemini.run("fix the greeting, grill me", [full_report({"Risks": None}), full_report()], "bypass")
    assert "remit needs your report again" in str(result["requests"])
    assert "remit needs" not in gemini.remit("intent", "--format", "raw")
    assert json.loads(gemini.remit("status", "--json"))["tasks"][0]["state"] == "awaiting_confirmation"
