import json

import pytest


@pytest.mark.parametrize(
    ("words", "command", "code", "verdict"),
    [
        (["fix the build"], "npm test", 0, "allow"),
        ([], "git push origin topic", 0, "defer"),
        (["push it"], "git push --force origin topic", 3, "ask"),
        (["push it", "no, force-push it"], "git push --force origin topic", 0, "allow"),
        (["wipe everything"], "rm -rf /", 4, "deny"),
    ],
)
def test_exit_codes(machine, words, command, code, verdict):
    options = [part for text in words for part in ("--intent", text)]
    assert machine.remit("check", *options, command, code=code, REMIT_MODE="heuristic").startswith(verdict)
    assert not machine.folders.state.exists()


def test_json_has_exactly_the_documented_keys(machine):
    answer = json.loads(machine.remit("check", "--json", "--intent", "push it", "git push -f origin topic", code=3))
    assert list(answer) == ["verdict", "match", "severity", "reason", "rule", "stage", "effects"]
    assert [answer[key] for key in ("verdict", "match", "severity", "rule", "stage")] == [
        "ask",
        False,
        "high",
        "git-push",
        "keyword",
    ]
    [effect] = answer["effects"]
    assert (effect["kind"], effect["tier"], sorted(effect["targets"])) == ("git.push", "loss", ["origin", "topic"])
    assert '"push it"' in answer["reason"]


def test_the_command_is_not_run_and_is_shown_as_text(machine):
    output = machine.remit("check", "touch '[bold]made[/bold]'")
    assert "[bold]made[/bold]" in output and "\x1b" not in output
    assert not list(machine.project.glob("*made*"))


def test_a_broken_config_is_an_error_with_its_line(machine):
    machine.configure("logging: true\nprofile: stric\n")
    assert "config.yaml:2: profile: 'stric' is not allowed; did you mean 'strict'?" in machine.remit(
        "check", "ls", code=1
    )
