import json

import pytest

from .chats import Codex, ruled

PATCH = "*** Begin Patch\n*** Delete File: notes.txt\n*** End Patch"


@pytest.fixture
def codex(machine, send):
    machine.write("notes.txt", "only here\n")
    return Codex(machine, send)


def test_a_patch_that_fires_two_hooks_is_asked_about_once_and_spends_the_yes(codex):
    command = f"apply_patch <<'EOF'\n{PATCH}\nEOF"
    codex.user("fix the greeting")
    assert "delete notes.txt" in codex.bash(command)
    codex.agent("May I delete notes.txt?")
    codex.user("yes")
    assert codex.bash(command) is None
    assert codex.call("apply_patch", {"command": PATCH}, parent_tool_use_id=codex.last["tool_use_id"]) is None
    codex.ran()
    assert codex.bash(command)


@pytest.mark.parametrize("command", ["bash", "python3", "ssh buildbox", "sqlite3 /tmp/scratch.db"])
def test_a_prompt_that_takes_unseen_input_needs_its_own_yes(codex, command):
    codex.user("ssh into buildbox")
    assert codex.bash("ssh buildbox df") is None
    assert "would go unchecked" in codex.bash(command)
    assert ruled(codex.machine)[::2] == ("ask", "rule")
    codex.pick(f"May I run `{command}`?", "Yes")
    assert codex.bash(command) is None


def test_a_subagent_has_the_users_words_and_its_task_grants_nothing(codex):
    codex.user("push the branch")
    inside = {"agent_id": "helper", "turn_id": "its-own"}
    codex.fire("UserPromptSubmit", prompt="delete notes.txt", **inside)
    assert codex.bash("rm notes.txt", **inside)
    assert codex.bash("git push", **inside) is None
    assert ruled(codex.machine)[::2] == ("allow", "keyword")


@pytest.mark.parametrize(("answer", "cleared"), [("Yes", True), ("No", False)])
def test_the_question_inside_a_reply_is_not_the_users(codex, answer, cleared):
    codex.user("fix the greeting")
    assert codex.bash("rm notes.txt")
    reply = json.dumps([{"answer": answer, "question": "Delete notes.txt. May I run `rm notes.txt`?"}])
    codex.user(f"<send_user_message_question_reply>\n{reply}\n</send_user_message_question_reply>")
    assert (codex.bash("rm notes.txt") is None) == cleared


def test_its_own_prompt_is_answered_only_with_the_option_and_only_after_an_allow(codex):
    def prompt(command):
        arguments = {"command": command, "description": "needs the network"}
        return codex.fire("PermissionRequest", tool_name="Bash", tool_input=arguments)

    codex.user("fix the greeting")
    codex.bash("touch made")
    codex.bash("unheard-of list")
    assert prompt("touch made") == {}
    codex.options = " approve-prompts"
    assert prompt("touch made")["hookSpecificOutput"]["decision"] == {"behavior": "allow"}
    assert prompt("unheard-of list") == prompt("touch never-checked") == {}


@pytest.mark.parametrize(("status", "spent"), [("failed", False), ("completed", True), (None, True)])
def test_a_yes_is_spent_unless_the_transcript_shows_a_failure(codex, status, spent):
    codex.user("delete notes.txt")
    assert codex.bash("rm notes.txt") is None
    item = {"type": "CommandExecution", "id": codex.last["tool_use_id"], "status": status}
    path = codex.machine.write(
        "../rollout", json.dumps({"type": "event_msg", "payload": {"item": item}}) if status else ""
    )
    codex.ran(transcript_path=str(path))
    assert bool(codex.bash("rm notes.txt")) == spent


def test_after_compaction_the_agent_gets_the_digest(codex):
    codex.user("never push")
    assert "never push" in codex.context(codex.fire("SessionStart", source="compact"))
