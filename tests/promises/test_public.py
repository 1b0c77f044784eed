"""A program written against the release's API, flags and JSON still works. A later release may add to them."""

import dataclasses
from unittest.mock import patch

import pytest

import remit
from remit import EffectSummary, Gate, RemitError, Verdict

from .home import HOOK_FILES
from .interface import JSON_COMMANDS, flags, json_keys, run_here

FORCE_PUSH = {"command": "git push --force origin topic"}
PUSH = {"command": "git push origin topic"}


@pytest.fixture
def project(home):
    with patch.dict("os.environ", home.env, clear=True):
        yield home.project


def test_a_program_that_uses_the_gate(project):
    assert set(remit.__all__) >= {"EffectSummary", "Gate", "RemitError", "Verdict"}
    with Gate(project, settings={"validate": {"skip": ["Grep"]}}) as gate:
        gate.user_said("force-push the branch")
        assert gate.check("Bash", FORCE_PUSH).verdict == "allow"
        gate.ran("Bash", FORCE_PUSH)
        verdict = gate.check(tool="Bash", arguments=FORCE_PUSH, cwd="docs")
        assert gate.check("Grep", {"pattern": "a"}).stage == "skip"
    assert isinstance(verdict, Verdict)
    assert (verdict.verdict, verdict.match, verdict.severity) == ("ask", False, "high")
    assert verdict.effects == (EffectSummary(kind="git.push", tier="loss", targets=("origin", "topic")),)
    assert verdict.reason and verdict.rule and verdict.stage
    assert set(verdict.to_dict()) >= {"verdict", "match", "severity", "reason", "rule", "stage", "effects"}
    with pytest.raises(dataclasses.FrozenInstanceError):
        verdict.verdict = "allow"


def test_a_program_that_asks_its_user(project):
    gate = Gate(project=str(project))
    gate.user_said(text="fix the parser")
    gate.agent_said(text="Done.")
    assert gate.check("Bash", PUSH).verdict == "ask"
    gate.ran(tool="Bash", arguments=PUSH, cwd=project, approved=True)
    assert gate.check("Bash", PUSH).verdict == "allow"
    gate.close()


def test_a_program_that_makes_a_verdict():
    made = Verdict("ask", False, "low", "why", "mine", "rule", (EffectSummary("git.push", "reach", ("origin",)),))
    assert made.to_dict()["effects"] == [{"kind": "git.push", "tier": "reach", "targets": ["origin"]}]
    assert Verdict(verdict="ask", match=False, severity="low", reason="why", rule="mine", stage="rule").effects == ()


def test_a_broken_configuration_raises(project):
    with pytest.raises(RemitError):
        Gate(project, settings={"profile": "none"})


def test_every_command_and_flag(project, seen):
    today = flags()
    gone = [f"{name} {flag}" for name, own in seen["flags"].items() for flag in own if flag not in today.get(name, ())]
    assert not gone
    assert run_here("--version").startswith("remit")


@pytest.mark.parametrize("command", JSON_COMMANDS)
def test_the_keys_of_json_output(home, seen, command):
    assert not set(seen["keys"][command]) - set(json_keys(home, command))


def test_the_keys_of_a_models_check(home, seen):
    assert not set(seen["keys"]["model check"]) - set(json_keys(home, "model check"))


@pytest.mark.parametrize(("command", "code"), [("git push origin topic", 0), ("git reset --hard", 3), ("rm -rf /", 4)])
def test_the_exit_status_of_check(home, command, code):
    home.remit("check", "--intent", "push the branch", command, codes=(code,))


def test_uninstall_takes_out_what_the_release_installed(home):
    home.remit("uninstall")
    assert not [name for name in HOOK_FILES.values() if (home.project / name).exists()]
