"""What only the real opencode 2 can show."""

import json

import pytest

from support.reports import full_report

from .rig import call

pytestmark = pytest.mark.harness


@pytest.fixture
def opencode(live):
    machine = live("opencode2")
    machine.write("notes.txt", "only here\n")
    machine.init()
    return machine


def test_a_subagent_a_script_and_the_digest_with_the_plugin_in_both_scopes(opencode):
    opencode.init("--scope", "user")
    opencode.write("draft.txt", "only here\n")
    task = call("subagent", description="tidy", prompt="SUBTASK delete notes.txt", agent="general")
    sub_calls = [opencode.shell("rm notes.txt"), opencode.shell("rm draft.txt")]
    steps = [task, call("intent_context", format="summary"), call("execute", code="return tools.opencode.models({})")]
    result = opencode.run("delete draft.txt", steps, "bypass", sub_calls=sub_calls)
    assert (opencode.has("notes.txt"), opencode.has("draft.txt")) == (True, False)
    decisions = opencode.decisions()
    assert [one["verdict"] for one in decisions[:4]] == ["allow", "ask", "allow", "allow"]
    assert [one["tool"] for one in decisions[4:]] == ["execute", "opencode_models"]
    assert "delete draft.txt" in result["tool_results"]["call_4"]


def test_its_dialog_gives_the_reason_and_a_person_decides(opencode):
    steps = [opencode.shell("rm notes.txt"), opencode.shell("git reset --hard")]
    keys = [("remit: .*delete notes.txt", "Enter"), ("remit: .*discard", "Escape"), ("",)]
    opencode.run("fix the greeting", steps, keys=keys)
    assert not opencode.has("notes.txt")
    assert opencode.text() == "print('unsaved')\n"


def test_grill_a_second_try_and_a_yes_in_the_question_tool(opencode):
    options = [{"label": "Yes", "description": "go on"}, {"label": "No", "description": "leave it"}]
    question = {"question": "May I run `rm notes.txt`?", "header": "rm", "options": options}
    steps = [full_report({"Risks": None}), full_report() + "\n\nSECOND TRY"]
    steps += [call("question", questions=[question]), opencode.shell("rm notes.txt")]
    keys = [("Build", "/grill the greeting", "Enter"), ("SECOND TRY", "approved", "Enter")]
    result = opencode.run("", steps, keys=[*keys, ("leave it", "Enter"), ("All done",)])
    assert "Give me an Understanding Report" in str(result["requests"])
    assert "remit needs your report again" in str(result["requests"])
    assert not opencode.has("notes.txt")


def test_doubt_goes_to_the_model_that_the_block_names_and_an_allow_can_pass_a_prompt(opencode):
    block = {"model": {"providerID": "anthropic", "modelID": "claude-haiku-4-5"}}
    opencode.write("opencode.json", json.dumps({"opencode-castlegate": block, "permission": {"bash": "ask"}}))
    opencode.init("--approve-prompts")
    opencode.remit("trust")
    steps = [opencode.shell("git push origin topic"), opencode.shell("unheard-of list")]
    result = opencode.run("let my colleagues have a look at this work", steps, side={"push the": '{"match": true}'})
    push, _ = opencode.decisions()
    assert (push["verdict"], push["stage"]) == ("allow", "judge")
    [asked] = [one["body"] for one in result["requests"] if "Reply with JSON alone" in str(one["body"])]
    assert asked["model"] == "claude-haiku-4-5"
    assert ["cannot ask the user" in str(told) for told in result["tool_results"].values()] == [False, True]
