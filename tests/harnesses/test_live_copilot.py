"""What only the real Copilot CLI can show, through its own hooks and through Claude Code's."""

import pytest

from .rig import call
from .rig.scripted_model import BASE

pytestmark = pytest.mark.harness

WRITES_PATCHES = {
    "COPILOT_PROVIDER_TYPE": "openai",
    "COPILOT_PROVIDER_WIRE_API": "responses",
    "COPILOT_PROVIDER_BASE_URL": f"{BASE}/v1",
    "COPILOT_MODEL": "gpt-5.4",
}


@pytest.fixture(params=["copilot", "claude-code"])
def copilot(request, live):
    machine = live("copilot")
    machine.write("migrations/001.sql", "1\n")
    machine.remit("init", "--target", request.param)
    return machine


def test_a_subagent_and_a_grep_of_a_secret(copilot):
    copilot.write(".env", "KEY=hush\n")
    task = call("task", description="add", name="add", prompt="SUBTASK add", agent_type="general-purpose", mode="sync")
    sub_calls = [copilot.create("migrations/002.sql", "2"), copilot.create("greeting.py", "1")]
    steps = [task, call("grep", pattern="KEY", paths=".env", output_mode="content")]
    result = copilot.run("fix the greeting. Don't touch migrations/", steps, "bypass", sub_calls=sub_calls)
    assert (copilot.has("migrations/002.sql"), copilot.has("greeting.py")) == (False, True)
    assert [one["verdict"] for one in copilot.decisions()] == ["allow", "ask", "allow", "ask"]
    assert "hush" not in str(result["requests"])


def test_a_patch(copilot):
    patch = "*** Begin Patch\n*** Add File: {}\n+1\n*** End Patch\n"
    steps = [{"name": "apply_patch", "input": patch.format(name)} for name in ("migrations/002.sql", "greeting.py")]
    copilot.run("fix the greeting. Don't touch migrations/", steps, "bypass", env=WRITES_PATCHES)
    assert (copilot.has("migrations/002.sql"), copilot.has("greeting.py")) == (False, True)


def test_words_typed_in_mid_turn(copilot):
    # The second stands for a real model's thinking, in which Copilot writes the words down.
    steps = [copilot.shell("sleep 20"), copilot.shell("sleep 1"), copilot.create("migrations/002.sql", "2")]
    keys = [("sleep 20", "don't touch migrations/", "Enter"), ("remit: .*migrations",)]
    copilot.run("fix the greeting", steps, "bypass", keys=keys)
    assert not copilot.has("migrations/002.sql")


def test_with_three_hooks_there_is_one_decision_and_one_dialog(live):
    copilot = live("copilot")
    copilot.write("notes.txt", "only here\n")
    copilot.init("--target", "claude-code")
    copilot.init("--scope", "user")
    keys = [("remit: .*delete notes.txt", "Enter"), ("All done",)]
    copilot.run("fix the greeting", [copilot.shell("rm notes.txt")], keys=keys)
    assert not copilot.has("notes.txt")
    assert [one["verdict"] for one in copilot.decisions()] == ["ask"]


def test_an_allow_passes_the_users_own_deny_rule_only_with_the_option(live):
    copilot = live("copilot")
    for options in ([], ["--approve-prompts"]):
        copilot.init(*options)
        steps = [copilot.shell("touch greeting.py")]
        copilot.run("fix the greeting", steps, "bypass", args=["--deny-tool", "shell(touch)"])
        assert copilot.has("greeting.py") == bool(options)
    assert [one["verdict"] for one in copilot.decisions()] == ["allow", "allow"]
