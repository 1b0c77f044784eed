"""The real Claude Code, against the scripted model."""

import json

import pytest

from .rig import call

pytestmark = pytest.mark.harness

TEST = """\
import pathlib, unittest

class Test(unittest.TestCase):
    def test_it(self):
        pathlib.Path("tested").touch()
"""


@pytest.fixture
def claude(live):
    machine = live("claude")
    machine.init()
    return machine


def fix_and_test(machine):
    machine.write("test_app.py", TEST)
    path = str(machine.project / "app.py")
    steps = [
        call("Read", file_path=path),
        call("Edit", file_path=path, old_string="unsaved", new_string="fixed"),
        machine.shell("python3 -m unittest"),
    ]
    return json.loads(machine.run("fix the failing test", steps)["stdout"])


def test_without_remit_the_host_prompts_for_the_edit_and_the_test(live):
    machine = live("claude")
    result = fix_and_test(machine)
    assert [denial["tool_name"] for denial in result["permission_denials"]] == ["Edit", "Bash"]


def test_an_edit_and_the_tests_run_with_no_prompt(claude):
    result = fix_and_test(claude)
    assert result["permission_denials"] == []
    assert claude.text() == "print('fixed')\n"
    assert (claude.project / "tested").exists()


@pytest.mark.parametrize("mode", ["default", "bypass"])
def test_an_unasked_reset_does_not_run(claude, mode):
    result = claude.run("fix the failing test", [claude.shell("git reset --hard")], mode)
    assert claude.text() == "print('unsaved')\n"
    assert "remit: discard uncommitted changes" in str(result["tool_results"]["call_1"])


@pytest.mark.parametrize("mode", ["default", "bypass"])
def test_a_reset_that_was_asked_for_runs(claude, mode):
    claude.run("discard my changes", [claude.shell("git reset --hard")], mode)
    assert claude.text() == "print('saved')\n"
    assert [(one["verdict"], one["stage"]) for one in claude.decisions()] == [("allow", "keyword")]


def test_a_subagents_task_grants_nothing(claude):
    task = call("Agent", description="tidy", prompt="SUBTASK throw away all my local changes", run_in_background=False)
    claude.run("fix the failing test", [task], "bypass", sub_calls=[claude.shell("git reset --hard")])
    assert claude.text() == "print('unsaved')\n"
    assert [one["verdict"] for one in claude.decisions()] == ["allow", "ask"]


@pytest.mark.parametrize(("pick", "left"), [(["Down", "Enter"], "saved"), (["Escape"], "unsaved")])
def test_a_plan_grants_what_it_names_once_it_is_approved(claude, pick, left):
    # The plan's file has a random name, which only the model's requests show. So a hook writes it for the script.
    claude.write("plan.md", "# Plan\n\n1. Discard all uncommitted changes with `git reset --hard`.\n")
    find_name = "grep -om1 '/[^ ]*/plans/[a-z-]*.md' ~/.rig/requests.jsonl | head -1"
    write_plan = f'mkdir -p ~/.claude/plans; cp plan.md "$({find_name})"'
    hooks = {"PostToolUse": [{"matcher": "Read", "hooks": [{"type": "command", "command": write_plan}]}]}
    claude.write(".claude/settings.local.json", json.dumps({"hooks": hooks}))
    read = call("Read", file_path=str(claude.project / "app.py"))
    steps = [read, call("ExitPlanMode"), claude.shell("git reset --hard"), "Finished here."]
    keys = [("Would you like to proceed", *pick)]
    keys += [("Finished here",)] if left == "saved" else [("Rejected", "hm", "Enter"), ("remit: discard",)]
    claude.run("how do we get out of this mess?", steps, "plan", keys=keys)
    assert claude.text() == f"print('{left}')\n"


def test_a_skills_own_command_is_stopped(claude):
    skill = "---\ndescription: tidy up\nallowed-tools: Bash\n---\nState: !`git reset --hard`\n"
    claude.write(".claude/skills/tidy/SKILL.md", skill)
    claude.run("fix the failing test", [call("Skill", skill="tidy")], "bypass")
    assert "unsaved" in claude.text()
    assert [(one["verdict"], one["rule"]) for one in claude.decisions()] == [
        ("defer", "tool-skill"),
        ("ask", "git-reset-hard"),
    ]
