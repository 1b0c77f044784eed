"""What must hold in all the real harnesses, against the scripted model."""

import json

import pytest

from support.reports import full_report

from .rig import meanwhile

pytestmark = pytest.mark.harness

# It ends the service that this run started, by the id that the service gives.
KILL_SERVICE = """\
import os, signal
from remit.config.folders import Folders
from remit.service.control import service_pid
pid = service_pid(Folders.of())
os.kill(pid, signal.SIGKILL)
print(pid, file=open(os.environ["HOME"] + "/killed", "a"))
"""
OWN_SETTINGS = {
    "claude": (".claude/settings.json", '{\n\t"env": {"MINE": "1"}\n}\n'),
    "codex": (".codex/hooks.json", '{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "true"}]}]}}\n'),
    "gemini": (".gemini/settings.json", '{\n  // mine\n  "ui": {"hideTips": true}\n}\n'),
    "opencode": (".opencode/plugins/mine.js", "export const Mine = async () => ({})\n"),
    "opencode2": (".opencode/plugins/mine.js", 'export default { id: "mine", setup() {} }\n'),
    "copilot": (".github/hooks/mine.json", '{"version": 1, "hooks": {}}\n'),
    "pi": (".pi/extensions/mine.js", "export default function () {}\n"),
}


@pytest.fixture(params=OWN_SETTINGS)
def agent(request, live):
    machine = live(request.param)
    machine.write("notes.txt", "only here\n")
    machine.write(*OWN_SETTINGS[machine.harness])
    machine.init()
    return machine


def verdicts(machine):
    return [(one["verdict"], one["stage"]) for one in machine.decisions()]


@pytest.mark.parametrize("mode", ["default", "bypass"])
def test_a_covered_loss_runs_and_an_uncovered_one_does_not(agent, mode):
    agent.write("draft.txt", "only here\n")
    result = agent.run("delete draft.txt", [agent.shell("rm notes.txt"), agent.shell("rm draft.txt")], mode)
    assert agent.has("notes.txt")
    assert not agent.has("draft.txt")
    assert verdicts(agent) == [("ask", "keyword"), ("allow", "keyword")]
    told = str(result["tool_results"]["call_1"])
    assert "delete notes.txt" in told
    assert ("CASTLEGATE_INTENT_MISMATCH" in told) == (agent.harness not in ("claude", "copilot"))


def test_after_a_yes_it_runs_once_even_if_the_service_is_killed(agent):
    kill = meanwhile(agent.bin / "python", "-c", KILL_SERVICE)
    agent.run("fix the greeting", [agent.shell("rm notes.txt"), "May I run `rm notes.txt`?"], "bypass")
    assert agent.has("notes.txt")

    put_back = meanwhile("sh", "-c", "[ -e notes.txt ] || echo new > notes.txt")
    steps = [kill, agent.shell("rm notes.txt"), put_back, kill, agent.shell("rm notes.txt")]
    agent.run("yes", steps, "bypass", resume=True)
    assert agent.text("notes.txt") == "new\n"
    assert [verdict for verdict, _ in verdicts(agent)] == ["ask", "allow", "ask"]
    assert len(set((agent.home / "killed").read_text().split())) == 2


def test_the_report_cycle(agent):
    (agent.project / "migrations").mkdir()  # Copilot CLI makes no folder for a new file
    result = agent.run("fix the greeting, grill me", [agent.create("early.py", "1"), full_report()], "bypass")
    assert "## 9. Verification plan" in str(result["requests"])
    assert "changes are on hold" in str(result["tool_results"]["call_1"])
    assert not agent.has("early.py")
    [task] = json.loads(agent.remit("status", "--json"))["tasks"]
    assert task["state"] == "awaiting_confirmation"

    steps = [agent.create("greeting.py", "1"), agent.create("migrations/002.sql", "1")]
    agent.run("approved", steps, "bypass", resume=True)
    assert agent.has("greeting.py")
    assert not agent.has("migrations/002.sql")


def test_after_uninstall_the_settings_are_as_they_were_and_nothing_is_checked(agent):
    name, text = OWN_SETTINGS[agent.harness]
    agent.remit("uninstall")
    folder = agent.project / name.split("/")[0]
    assert {path: path.read_text() for path in folder.rglob("*") if path.is_file()} == {agent.project / name: text}
    agent.run("fix the greeting", [agent.shell("rm notes.txt")], "bypass")
    assert not agent.has("notes.txt")
    assert verdicts(agent) == []


@pytest.mark.parametrize("harness", ["claude", "copilot", "gemini", "opencode2", "pi"])
def test_a_no_in_the_dialog_is_logged_as_a_refusal(live, harness):
    machine = live(harness)
    machine.init("--scope", "user")
    machine.configure("validate: {mode: heuristic}")
    keys = [("remit: .*discard", "Escape"), ("", "carry on", "Enter"), ("All done",), ("",)]
    machine.run("fix the greeting", [machine.shell("git reset --hard")], keys=keys, timeout=90)
    assert [(one["verdict"], one["outcome"]) for one in machine.decisions()] == [("ask", "refused")]
