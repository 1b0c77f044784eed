"""What only the real opencode can show."""

import json

import pytest

from support.reports import full_report

from .rig import call

pytestmark = pytest.mark.harness


@pytest.fixture
def opencode(live):
    machine = live("opencode")
    machine.write("notes.txt", "only here\n")
    machine.init()
    return machine


def test_a_subagent_the_digest_and_the_hosts_log_with_the_plugin_in_both_scopes(opencode):
    opencode.init("--scope", "user")
    opencode.write("draft.txt", "only here\n")
    task = call("task", description="tidy", prompt="SUBTASK delete notes.txt", subagent_type="general")
    sub_calls = [opencode.shell("rm notes.txt"), opencode.shell("rm draft.txt")]
    steps = [task, call("intent_context", format="summary")]
    result = opencode.run("delete draft.txt", steps, "bypass", sub_calls=sub_calls, args=["--print-logs"])
    assert (opencode.has("notes.txt"), opencode.has("draft.txt")) == (True, False)
    assert [one["verdict"] for one in opencode.decisions()] == ["allow", "ask", "allow", "allow"]
    assert "# castlegate intent digest\\n\\nVersion: " in json.dumps(result["tool_results"]["call_4"])
    [digest] = opencode.project.glob(".opencode/intent/ses_*.md")
    assert "delete draft.txt" in digest.read_text()
    assert "validate.mismatch" in result["stderr"]


def test_doubt_goes_to_the_model_that_the_block_names(opencode):
    block = {"model": {"providerID": "anthropic", "modelID": "claude-haiku-4-5"}}
    opencode.write("opencode.json", json.dumps({"opencode-castlegate": block}))
    opencode.remit("trust")
    steps = [opencode.shell("git push origin topic"), opencode.shell("npm install left-pad --offline")]
    side = {"left-pad": '{"match": false}', "push the branch": '{"match": true}'}
    result = opencode.run("let my colleagues have a look at this work", steps, "bypass", side=side)
    assert [(one["verdict"], one["stage"]) for one in opencode.decisions()] == [("allow", "judge"), ("ask", "judge")]
    asked = [one["body"] for one in result["requests"] if "Reply with JSON alone" in str(one["body"])]
    assert [(one["model"], len(one["messages"]), one.get("tools")) for one in asked] == [
        ("claude-haiku-4-5", 1, None)
    ] * 2


def test_grill_and_a_second_try_at_the_terminal(opencode):
    steps = [full_report({"Risks": None}), full_report()]
    result = opencode.run("/grill the greeting", steps, keys=[("remit saved the report",)])
    assert "Give me an Understanding Report" in str(result["requests"])
    assert "remit needs your report again" in str(result["requests"])


def test_a_yes_in_the_question_tool_and_the_option_that_answers_prompts(opencode):
    opencode.init("--approve-prompts")
    opencode.write("opencode.json", json.dumps({"permission": {"bash": "ask"}}))
    options = [{"label": "Yes", "description": "run it"}, {"label": "No", "description": "leave it"}]
    question = call(
        "question", questions=[{"question": "May I run `rm notes.txt`?", "header": "rm", "options": options}]
    )
    steps = [
        opencode.shell("rm notes.txt"),
        question,
        opencode.shell("rm notes.txt"),
        opencode.shell("unheard-of list"),
    ]
    keys = [("leave it", "Enter"), ("Permission required.*unheard-of list",)]
    opencode.run("fix the greeting", steps, keys=keys)
    assert not opencode.has("notes.txt")
