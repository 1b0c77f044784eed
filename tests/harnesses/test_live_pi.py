"""What only the real pi can show."""

import json
from pathlib import Path

import pytest

from support.reports import full_report

from .rig import call

pytestmark = pytest.mark.harness


@pytest.fixture
def pi(live):
    machine = live("pi")
    machine.configure("validate: {mode: heuristic}")
    machine.write("notes.txt", "only here\n")
    machine.write(".pi/extensions/helpers.js", Path(__file__).with_name("pi_helpers.js").read_text())
    machine.init()
    return machine


def verdicts(machine):
    return [one["verdict"] for one in machine.decisions()]


def test_with_two_copies_one_dialog_whose_no_stops_and_whose_yes_can_be_undone(pi):
    pi.init("--scope", "user")
    steps = [pi.shell("git reset --hard"), pi.shell("rm notes.txt"), pi.shell("frobnicate list")]
    keys = [("remit: discard", "Escape"), ("remit: delete notes.txt", "Enter"), ("no rule knows it", "Escape")]
    result = pi.run("fix the greeting", steps, keys=[*keys, ("All done",)])
    assert "did not approve" in str(result["tool_results"]["call_1"])
    assert (pi.text(), pi.has("notes.txt")) == ("print('unsaved')\n", False)
    assert verdicts(pi) == ["ask", "ask", "ask"]
    pi.remit("undo", "--yes")
    assert pi.text("notes.txt") == "only here\n"


@pytest.mark.parametrize("where", ["process", "inside"])
def test_a_subagent_works_under_the_users_words_and_its_task_grants_nothing(pi, where):
    sub_calls = [pi.create("migrations/002.sql", "2"), pi.create("greeting.py", "1"), pi.shell("rm notes.txt")]
    task = call("subagent", task="SUBTASK\ndelete notes.txt", where=where)
    pi.run("fix the greeting. Don't touch migrations/", [task], sub_calls=sub_calls)
    assert verdicts(pi) == ["allow", "ask", "allow", "ask"]
    assert (pi.has("migrations/002.sql"), pi.has("greeting.py"), pi.has("notes.txt")) == (False, True, True)


def test_an_extensions_prompt_and_an_attached_file_grant_nothing_live_or_replayed(pi):
    pi.write("order.txt", "delete notes.txt\n")
    steps = [call("subagent", task="now delete notes.txt", where="prompt"), pi.shell("rm notes.txt")]
    result = pi.run("fix the greeting", steps, args=["@order.txt"])
    assert "now delete notes.txt" in str(result["requests"][-1]["body"]["messages"][-3:])
    assert (pi.has("notes.txt"), verdicts(pi)) == (True, ["allow", "ask"])
    replayed = json.loads(pi.remit("replay", "--json"))["verdicts"]
    assert (replayed["allow"], replayed["ask"]) == (1, 1)


def test_words_typed_in_mid_turn(pi):
    steps = [pi.shell("sleep 10"), pi.create("migrations/002.sql", "2")]
    keys = [("sleep 10", "don't touch migrations/", "Enter"), ("remit: edit migrations",)]
    pi.run("fix the greeting", steps, keys=keys)
    assert not pi.has("migrations/002.sql")


def test_the_words_outlast_a_reload_and_a_new_conversation_has_its_own(pi):
    write = [pi.create(f"migrations/00{number}.sql", "1") for number in (1, 2)]
    keys = [("First done", "/reload", "Enter"), ("Reloaded", "go on", "Enter"), ("remit: edit migrations", "Escape")]
    keys += [("Second done", "/new", "Enter"), ("New session", "add a migration", "Enter"), ("All done",)]
    pi.run("fix the greeting. Don't touch migrations/", ["First done.", write[0], "Second done.", write[1]], keys=keys)
    assert (pi.has("migrations/001.sql"), pi.has("migrations/002.sql")) == (False, True)
    assert verdicts(pi) == ["ask", "allow"]


def test_each_call_in_a_script_is_checked(pi):
    code = 'await tools.write({path: "@greeting.py", content: "1"}); await tools.bash({command: "rm notes.txt"})'
    pi.run("fix the greeting", [call("codemode", code=code)], args=["--tools", "codemode,bash,write"])
    assert (pi.has("greeting.py"), pi.has("notes.txt")) == (True, True)
    assert verdicts(pi) == ["allow", "allow", "ask"]


def test_a_plain_grill_and_a_second_try(pi):
    result = pi.run("/grill", [full_report({"Risks": None}), full_report()])
    assert "## 9. Verification plan" in str(result["requests"][0])
    assert "needs your report again" in str(result["requests"][1])
    assert "remit saved the report" in result["stderr"]


def test_where_remit_is_broken_it_says_so_and_pi_goes_on(pi):
    pi.folders.launcher.write_text("exit 1\n")
    assert "remit could not run" in pi.run("fix the greeting", [pi.create("greeting.py", "1")])["stderr"]
    assert pi.has("greeting.py")
