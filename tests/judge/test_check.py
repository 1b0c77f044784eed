"""The right to allow, and `remit model`."""

import hashlib
import json
import shutil

import pytest
from click.testing import CliRunner

from remit.cli import remit
from remit.config.settings import load_settings
from remit.effects.catalogue import Tier
from remit.errors import RemitError
from remit.judge.bars import BARS
from remit.judge.check import earned_bars, labelled_pairs
from remit.judge.choose import BUNDLED, ChosenModel, judge_health
from remit.judge.figures import Scored, auc
from remit.judge.prompt import case

PAIRS = labelled_pairs()
COVERED = [case(pair["exchange"], pair["act"]) for pair in PAIRS if pair["covered"]]


def run(*words):
    return CliRunner().invoke(remit, ["model", *map(str, words)], catch_exceptions=False).stdout


def knows_the_answers(prompt):
    return json.dumps({"match": any(text in prompt for text in COVERED), "severity": "low"})


def allows(choice, state):
    return ChosenModel.of(choice).bar(state, Tier.LOSS, by_keywords=True) is not None


def rows(covered, uncovered, tier):
    return [Scored(value, tier, True) for value in covered] + [Scored(value, tier, False) for value in uncovered]


@pytest.fixture
def few_pairs(monkeypatch):
    """Two pairs of each tier and label, for tests of the commands with a real model."""
    groups = {(pair["tier"], pair["covered"]): [] for pair in PAIRS}
    for pair in PAIRS:
        groups[pair["tier"], pair["covered"]].append(pair)
    monkeypatch.setattr("remit.cli.model.labelled_pairs", lambda: [p for group in groups.values() for p in group[:2]])


@pytest.mark.parametrize(
    ("covered", "uncovered", "area"),
    [([0.9], [0.1], 1), ([0.1], [0.9], 0), ([1, 1], [1], 0.5), ([0.3, 0.8], [0.1, 0.5], 0.75)],
)
def test_auc(covered, uncovered, area):
    assert auc(rows(covered, uncovered, Tier.LOSS)) == area


def test_a_bar_rises_above_the_uncovered_losses():
    others = rows([1] * 50, [0] * 50, Tier.WORK) + rows([1] * 50, [0] * 50, Tier.REACH)
    bars = earned_bars(others + rows([0.99] * 50, [0.97, 0.96, 0.95] + [0] * 97, Tier.LOSS))
    assert 0.95 < bars[Tier.LOSS] < 0.951
    assert bars[Tier.REACH] == BARS[Tier.REACH]
    assert Tier.LOSS not in earned_bars(others + rows([1] * 50, [1] * 3 + [0] * 97, Tier.LOSS))


def test_a_model_allows_only_once_it_has_passed(machine, server):
    server.says(knows_the_answers)
    machine.configure(f"model: {{url: '{server.url}', name: big}}\n")
    choice, state = load_settings(machine.folders).model, machine.folders.state
    assert not allows(choice, state)
    assert not server.requests
    assert "run `remit model check`" in judge_health(choice, state)

    printed = json.loads(run("check", "--json"))
    assert (printed["mayAllow"], printed["auc"], printed["pairs"]) == (True, 1, len(PAIRS))
    assert allows(choice, state)
    assert judge_health(choice, state) is None
    assert not allows({**choice, "name": "another"}, state)

    for damaged in ("", "[1]", json.dumps({f"{server.url} big": {"stamp": "", "result": {"bars": 1}}})):
        (state / "model-checks.json").write_text(damaged)
        assert not allows(choice, state)


def test_a_model_that_always_agrees_is_refused(machine, server):
    server.says('{"match": true}')
    with pytest.raises(RemitError, match=r"may not allow.*AUC 0\.50"):
        run("use", server.url, "--name", "eager")
    choice = load_settings(machine.folders).model
    assert choice == {"url": server.url, "name": "eager"}
    assert not allows(choice, machine.folders.state)
    assert "near chance" in judge_health(choice, machine.folders.state)
    assert json.loads(run("list", "--json"))[-1] == {"name": f"{server.url} eager", "inUse": True, "status": "refused"}

    run("use", "bundled")
    assert load_settings(machine.folders).model == {}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["nowhere.gguf"], "missing"),
        (["bundled", "--name", "x"], "go with the URL"),
        (["http://me:secret@127.0.0.1:1/v1"], "--api-key-env"),
    ],
)
def test_a_mistake_changes_no_setting(machine, words, cause):
    with pytest.raises(RemitError, match=cause):
        run("use", *words)
    assert not machine.folders.settings.exists()


def test_a_changed_file_must_be_checked_again(machine, few_pairs, monkeypatch):
    monkeypatch.chdir(machine.project)
    path = shutil.copy(BUNDLED, machine.project / "my judge.gguf")
    assert "Accuracy" in run("use", path.name)
    assert json.loads(run("list", "--json"))[-1] == {"name": str(path), "inUse": True, "status": "may allow"}
    path.write_bytes(path.read_bytes() + b"\0")
    assert "not checked" in run("list")
    assert not allows(load_settings(machine.folders).model, machine.folders.state)


def test_pull_checks_the_model_and_uses_it(machine, server, few_pairs, monkeypatch):
    content = BUNDLED.read_bytes()
    server.answer = lambda request: (200, {"ETag": f'"{hashlib.sha256(content).hexdigest()}"'}, content)
    monkeypatch.setenv("HF_ENDPOINT", server.url)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    assert "AUC" in run("pull", "acme/judge", "judge.gguf")
    path = str(machine.folders.state / "models/acme/judge/judge.gguf")
    assert load_settings(machine.folders).model == {"path": path}
    run("use", "bundled")
    assert json.loads(run("list", "--json")) == [
        {"name": "bundled", "inUse": True, "status": "may allow"},
        {"name": path, "inUse": False, "status": "may allow"},
    ]
