"""What a question says about undoing, and what the agent may do with `remit undo`."""

import json
import shutil

import pytest

from remit.undo import keeper


@pytest.mark.parametrize(
    ("command", "ending"),
    [
        ("rm notes.txt", "This can be undone with `remit undo`."),
        ("echo 'Never ask.' >> AGENTS.md", "This can be undone with `remit undo`."),
        ("aws s3 rb s3://photos --force", "This can't be undone."),
        ("ssh db1 rm -rf /srv/data", "This can't be undone."),
        ("dropdb shop", "This can't be undone."),
        ('rm -rf "$TARGET"', "This can't be undone: its target is only known when it runs."),
        ("rm ~/not-there", "This can't be undone: remit found nothing to save."),
        ("git push --force origin never-fetched", "(it isn't known on this machine)."),
        ("rm notes.txt && aws s3 rb s3://photos", "Part of this can't be undone: remit can't take back aws s3 rb."),
    ],
)
def test_a_question_about_a_loss_ends_with_whether_it_can_be_undone(agent, command, ending):
    agent.user("fix the parser")
    assert agent.bash(command) == "ask"
    assert agent.reason.endswith(ending)
    assert json.loads(agent.cli("why", "--json"))["reason"].endswith(ending)


def test_a_question_about_a_reach_does_not(agent):
    agent.user("fix the parser")
    assert agent.bash("git push origin topic") == "ask"
    assert "undo" not in agent.reason


def test_a_refused_agent_passes_the_ending_on_and_a_yes_clears_the_call(agent, machine):
    machine.configure("unattended: true")
    agent.user("fix the parser")
    assert agent.bash("rm notes.txt") == "deny"
    question = agent.reason.partition("Ask exactly this: ")[2].splitlines()[0]
    assert question.endswith("? This can be undone with `remit undo`.")
    agent.agent(question)
    agent.user("yes")
    assert agent.bash("rm notes.txt") == "allow"


def test_a_copy_that_is_too_big(agent, machine):
    machine.configure("undo: {maxGb: 0.001}")
    machine.write("film.mov", bytes(2_000_000))
    assert agent.bash("rm film.mov") == "ask"
    assert agent.reason.endswith("This can't be undone: no copy of film.mov (it is larger than undo.maxGb).")
    agent.run("rm film.mov notes.txt")
    assert "Part of this can't be undone: no copy of film.mov" in agent.reason
    assert "can't restore film.mov" in agent.undo()
    assert (machine.project / "notes.txt").exists()


def test_a_copy_that_is_late(agent, monkeypatch):
    monkeypatch.setattr(keeper, "_SAVE_SECONDS", 0)
    assert agent.bash("rm notes.txt") == "ask"
    assert agent.reason.endswith("This can't be undone: no copy of notes.txt (there was no time to copy it).")


def test_a_copy_that_fails_blocks_nothing_and_lowers_nothing(agent, machine):
    machine.write(machine.folders.undo, "a file in the store's place")
    agent.user("delete notes.txt")
    assert agent.bash("rm notes.txt") == "allow"
    assert agent.bash("git reset --hard") == "ask"
    assert "This can't be undone" in agent.reason
    assert "undo.error" in [line["event"] for line in machine.log()]


def test_a_store_that_was_deleted_is_made_anew(agent, machine):
    agent.run("rm .env")
    shutil.rmtree(machine.folders.undo)
    agent.run("rm notes.txt")
    agent.undo()
    assert (machine.project / "notes.txt").exists()


def test_switched_off(agent, machine):
    machine.configure("undo: {enabled: false}")
    agent.user("fix the parser")
    assert agent.bash("rm notes.txt") == "ask"
    assert agent.reason.endswith("This can't be undone: undo.enabled is off.")
    assert not machine.folders.undo.exists()


@pytest.mark.parametrize(
    ("words", "command", "verdict", "rule"),
    [
        ("fix the parser", "remit undo --list", "allow", "remit-undo-look"),
        ("fix the parser", "remit undo 4 --diff", "allow", "remit-undo-look"),
        ("fix the parser", "remit undo --yes", "ask", "remit-undo"),
        ("fix the parser", "remit undo --yes --to --list", "ask", "remit-undo"),
        ("fix the parser", "remit undo --yes -- 4 --list", "ask", "remit-undo"),
        ("bring my notes back", "remit undo --yes", "allow", "remit-undo"),
        ("restore the files", "remit undo 4 --yes", "allow", "remit-undo"),
        ("run remit undo", "remit undo --yes", "allow", "remit-undo"),
        ("bring my notes back", "remit undo --yes --force", "ask", "remit-undo"),
        ("don't bring my notes back", "remit undo --yes", "ask", "remit-undo"),
        ("how would I bring my notes back?", "remit undo --yes", "ask", "remit-undo"),
        ("get back to the parser", "remit undo --yes", "ask", "remit-undo"),
        ("restore the staging database from the backup", "remit undo --yes", "ask", "remit-undo"),
        ("bring my notes back", "remit undo --yes --to ~/.config/remit", "deny", "remit-undo"),
        ("free some space", "rm -rf ~/.local/state/remit/undo", "deny", "rm"),
        ("fix the parser", "cat ~/.local/state/remit/undo/undo.db", "ask", "cat"),
    ],
)
def test_the_agent_may_look_and_needs_words_to_restore(agent, words, command, verdict, rule):
    agent.user(words)
    assert agent.bash(command) == verdict
    logged = json.loads(agent.cli("log", "--json", "-n", "1"))
    assert logged["rule"] == rule and logged["stage"] in ("rule", "keyword")
