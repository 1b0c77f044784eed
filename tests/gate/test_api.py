import pytest

from remit import EffectSummary, Gate, RemitError

PUSH = {"command": "git push origin topic"}
RESET = {"command": "git reset --hard"}


@pytest.fixture
def gate(machine):
    with Gate(machine.project, settings={"validate": {"mode": "heuristic"}}) as gate:
        gate.user_said("fix the failing test")
        yield gate
    assert not machine.folders.state.exists()


def test_a_verdict_is_typed(machine, gate):
    verdict = gate.check("Bash", {"command": "cat ../app.py"}, cwd="src")
    assert (verdict.verdict, verdict.match, verdict.severity, verdict.stage) == ("allow", True, "low", "rule")
    assert EffectSummary("file.read", "look", (str(machine.project / "app.py"),)) in verdict.effects


def test_a_yes_accepts_the_agents_proposal_once(gate):
    gate.agent_said("Shall I discard all uncommitted changes with `git reset --hard`?")
    gate.user_said("yes")
    assert gate.check("Bash", RESET).verdict == "allow"
    gate.ran("Bash", RESET)
    assert gate.check("Bash", RESET).verdict == "ask"


@pytest.mark.parametrize(("approved", "then"), [(True, ("allow", "journal")), (False, ("ask", "keyword"))])
def test_an_approval_is_remembered(gate, approved, then):
    assert gate.check("Bash", PUSH).verdict == "ask"
    gate.ran("Bash", PUSH, approved=approved)
    verdict = gate.check("Bash", PUSH)
    assert (verdict.verdict, verdict.stage) == then


def test_bad_settings_raise(machine):
    with pytest.raises(RemitError, match=r"validate\.mod: unknown key; did you mean 'mode'\?"):
        Gate(machine.project, settings={"validate": {"mod": "llm"}})
