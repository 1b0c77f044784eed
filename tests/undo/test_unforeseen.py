"""What remit can't read is covered by the snapshot at the prompt, and seen afterwards."""

import shutil
import sqlite3
import time
from contextlib import closing

import pytest


def unseen(agent, command, shown="./tidy"):
    """remit is shown a program that it can't read."""
    agent.bash(shown)
    agent.sh(command)
    agent.ran()


@pytest.mark.parametrize("shown", ["./tidy", "make test", "git commit --allow-empty -m hooks"])
@pytest.mark.parametrize(
    ("command", "named"), [("rm notes.txt .env", ".env, notes.txt"), ("git reset --hard", "app.py")]
)
def test_a_loss_is_seen_told_and_undone(agent, shown, command, named):
    agent.sh("git add app.py && echo more >> app.py")
    before = agent.everything()
    agent.user("run the tests")
    unseen(agent, command, shown)
    notice = agent.agent("Done.")["systemMessage"]
    assert f"missing in this turn: {named}." in notice and f"`remit undo {agent.last_id()}`" in notice
    assert agent.agent("Done.") == {}
    agent.undo()
    assert agent.everything() == before


def test_it_is_added_to_what_was_saved_for_the_same_call(agent):
    before = agent.everything()
    agent.user("fix the parser")
    unseen(agent, "rm notes.txt .env", "rm notes.txt && ./tidy")
    assert "turn: .env." in agent.agent("Done.")["systemMessage"]
    agent.undo()
    assert agent.everything() == before


@pytest.mark.parametrize(
    "command",
    [
        "rm notes.txt",
        "mv notes.txt kept.txt",
        "git stash -u",
        "git add -A && git commit -m all",
        "git checkout -- app.py",
        "echo more >> notes.txt",
    ],
)
def test_what_remit_foresaw_is_not_told(agent, command):
    agent.user("fix the parser")
    agent.run(command)
    unseen(agent, "true")
    assert agent.agent("Done.") == {}


def test_what_the_user_deletes_between_turns_is_not_told(agent):
    agent.user("fix the parser")
    unseen(agent, "true")
    agent.agent("Done.")
    agent.sh("rm notes.txt")
    agent.user("go on")
    unseen(agent, "true")
    assert agent.agent("Done.") == {}
    assert "no loss is left" in agent.undo(code=1)


def test_a_file_that_was_garbled_comes_back_when_it_is_named(agent, machine):
    agent.user("run the tests")
    unseen(agent, "echo garbage > notes.txt")
    assert "Nothing that was saved is missing" in agent.undo(agent.last_id())
    assert "Changed since: notes.txt" in agent.undo(agent.last_id(), "notes.txt", code=1)
    agent.undo(agent.last_id(), "notes.txt", "--force")
    assert (machine.project / "notes.txt").read_text() == "my notes\n"


def test_a_project_without_git(agent, machine):
    shutil.rmtree(machine.project / ".git")
    agent.user("run the tests")
    unseen(agent, "rm app.py")
    agent.undo()
    assert (machine.project / "app.py").exists()


def test_large_ignored_files_build_output_and_an_editors_files_are_left_out(agent, machine):
    machine.write("large.db", bytes(6_000_000))
    machine.write("node_modules/a.js", "x")
    machine.write(".app.py.swp", "x")
    agent.user("run the tests")
    unseen(agent, "rm -r large.db node_modules .app.py.swp")
    assert agent.agent("Done.") == {}


def test_only_what_changed_is_stored_again(agent, machine):
    def stored():
        unseen(agent, "true")
        with closing(sqlite3.connect(machine.folders.undo / "undo.db")) as store:
            return store.execute("SELECT (SELECT count(*) FROM copies), count(*) FROM snapshots").fetchone()

    time.sleep(0.05)  # a file that has only just changed is read again
    agent.user("one")
    assert stored() == (3, 1)
    agent.user("two")
    assert stored() == (3, 1)
    machine.write("notes.txt", "more notes\n")
    agent.user("three")
    assert stored() == (4, 2)


@pytest.mark.parametrize(
    ("command", "fields", "response"),
    [
        ("(sleep 9; rm notes.txt; git reset --hard) &", {}, {}),
        ("rm .env; sleep 9; rm notes.txt; git reset --hard", {"run_in_background": True}, {}),
        ("rm .env; sleep 9; rm notes.txt; git reset --hard", {}, {"backgroundTaskId": "b1"}),
        ("./tidy", {"run_in_background": True}, {}),
    ],
)
def test_a_background_command_is_reported_as_over_before_it_destroys(agent, command, fields, response):
    before = agent.everything()
    agent.user("fix the parser")
    agent.call("Bash", {"command": command, **fields})
    agent.sh("rm .env" if ".env" in command else "true")
    agent.ran(response=response)
    assert agent.agent("Started.") == {}
    agent.sh("rm notes.txt; git reset --hard")
    agent.undo()
    assert agent.everything() == before


def test_what_a_background_command_takes_within_the_turn_is_told(agent):
    agent.user("fix the parser")
    agent.call("Bash", {"command": "./tidy", "run_in_background": True})
    agent.ran()
    agent.sh("rm notes.txt")
    assert "notes.txt" in agent.agent("Started.")["systemMessage"]
