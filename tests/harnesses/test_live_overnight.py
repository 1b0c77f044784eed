"""docs/overnight.md, followed in the real Claude Code."""

import json

import pytest

pytestmark = pytest.mark.harness


def test_a_night_and_the_morning_after(live):
    claude = live("claude")
    assert claude.remit("status").startswith("remit: off")
    claude.init()
    claude.configure("validate: {mode: heuristic}")  # this is not about words
    assert claude.remit("status").startswith("remit: on. It checks the calls of claude-code.")
    claude.write("notes.txt", "mine\n")
    commit = "git -c user.name=dev -c user.email=dev@example.com commit -qam Fix"
    steps = [claude.create("cart.py", "total = 1"), *map(claude.shell, ["rm notes.txt", "rm notes.txt", commit])]
    night = claude.run("Fix the failing tests and commit", [*steps, "Done."], env={"REMIT_UNATTENDED": "1"})
    assert "go on with other work" in str(night["tool_results"]["call_2"]) and claude.has("notes.txt")

    [account] = json.loads(claude.remit("summary", "--since", "12h", "--json"))["conversations"]
    assert account["asked"] == ["Fix the failing tests and commit"]
    done = [(act["text"], act["outcome"]) for act in account["changed"] + account["commits"]]
    assert done == [("cart.py", "ran"), (commit, "ran")]
    [held] = account["held"]
    assert (held["call"], held["times"]) == ("rm notes.txt", 2)

    claude.remit(*held["command"].split()[1:])
    claude.run("Carry on", [claude.shell("rm notes.txt"), "Done."])
    assert not claude.has("notes.txt") and claude.decisions()[-1]["outcome"] == "approved"
    assert "Held for you" not in claude.remit("summary") and "$ remit undo" in claude.remit("summary")
