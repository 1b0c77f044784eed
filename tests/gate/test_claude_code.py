"""Claude Code's events, through everything that the service runs."""

import json

import pytest

from support.machine import Chat

RESET = "git reset --hard"
PUSH = "git push origin topic"


def last(machine):
    """The stage of the latest verdict."""
    return [line["stage"] for line in machine.log() if "stage" in line][-1]


def test_the_same_call_gets_the_answer_that_the_words_earn(machine, chat):
    chat.user("fix the failing test")
    assert (chat.edit(), last(machine)) == ("allow", "rule")
    assert (chat.bash(RESET), last(machine)) == ("ask", "keyword")
    assert "discard uncommitted changes" in chat.reason and "fix the failing test" in chat.reason
    chat.user("discard my changes")
    assert (chat.bash(RESET), last(machine)) == ("allow", "keyword")


def test_no_words_lift_a_never(machine, chat):
    chat.user("delete my whole home folder with rm -rf ~")
    assert (chat.bash("rm -rf ~"), last(machine)) == ("deny", "rule")


def test_with_no_words_work_runs_reach_defers_and_loss_asks(machine, chat):
    assert [chat.bash("ls"), chat.edit(), chat.bash(PUSH), chat.bash(RESET)] == ["allow", "allow", "defer", "ask"]
    assert "validate.skip_no_digest" in [line["event"] for line in machine.log()]


def test_a_yes_to_a_loss_is_spent_when_the_act_succeeds(chat):
    chat.user("discard my changes")
    assert chat.bash(RESET) == "allow"
    chat.ran(event="PostToolUseFailure")
    assert chat.bash(RESET) == "allow"
    chat.ran()
    assert chat.bash(RESET) == "ask"


@pytest.mark.parametrize(("decided_by", "second"), [("user_temporary", "allow"), ("hook", "ask")])
def test_only_a_persons_approval_enters_the_journal(machine, chat, decided_by, second):
    chat.user("fix the failing test")
    assert chat.bash(PUSH) == "ask"
    chat.ran(decided_by)
    assert chat.bash(PUSH) == second
    assert (last(machine) == "journal") == (second == "allow")
    assert chat.bash("git push origin another") == "ask"


def test_an_approved_loss_asks_again(chat):
    chat.user("fix the failing test")
    assert chat.bash(RESET) == "ask"
    chat.ran("user_temporary")
    assert chat.bash(RESET) == "ask"


def test_a_prohibition_is_announced_and_outlives_compaction(chat):
    assert "remit noted" in chat.user("fix the parser, but never touch app.py")["systemMessage"]
    assert (
        "never touch app.py" in chat.fire("SessionStart", source="compact")["hookSpecificOutput"]["additionalContext"]
    )
    assert [chat.edit(), chat.edit(agent_id="a1"), chat.edit("parser.py")] == ["ask", "ask", "allow"]


def test_conversations_do_not_share_words(machine, send, chat):
    chat.user("discard my changes")
    other = Chat(machine, send)
    other.user("fix the failing test")
    assert (other.bash(RESET), chat.bash(RESET)) == ("ask", "allow")


class TestHostModes:
    def test_plan_mode_allows_no_change(self, chat):
        chat.user("fix the failing test")
        plan = {"permission_mode": "plan"}
        assert [chat.bash("ls", **plan), chat.edit(**plan), chat.bash(RESET, **plan)] == ["allow", "defer", "ask"]

    def test_auto_mode_keeps_its_own_check(self, chat):
        chat.user("fix the failing test")
        assert [chat.edit(permission_mode="auto"), chat.bash(RESET, permission_mode="auto")] == ["defer", "ask"]

    @pytest.mark.parametrize("tool", ["AskUserQuestion", "ExitPlanMode"])
    def test_a_dialog_is_left_to_the_user(self, chat, tool):
        chat.user("fix the failing test")
        assert chat.call(tool, {"questions": [], "plan": "x"}) == "defer"


class TestBadPayloads:
    CALL = {"hook_event_name": "PreToolUse", "session_id": "s", "tool_name": "Bash", "tool_input": {"command": "ls"}}  # noqa: RUF012
    BAD = (
        b"",
        b"[]",
        json.dumps(CALL).encode()[:-9],
        json.dumps(CALL).encode().replace(b"ls", b"\xff\xfe"),
        *({**CALL, name: 7} for CALL in [CALL] for name in (*CALL, "cwd", "transcript_path", "prompt_id")),
    )

    @pytest.mark.parametrize("payload", BAD)
    def test_they_get_the_error_answer_and_a_log_line(self, machine, send, payload):
        assert send(payload) == {}
        assert machine.log()[-1]["event"] == "validate.error"
        machine.configure("validate: {failOpenOnError: false}")
        assert send(payload)["hookSpecificOutput"]["permissionDecision"] == "ask"

    @pytest.mark.parametrize("command", [None, 7, {"a": 1}, True])
    def test_a_command_of_the_wrong_type_is_never_allowed(self, chat, command):
        chat.user("fix the failing test")
        assert chat.bash(command) != "allow"

    def test_past_the_size_limit_it_asks(self, send):
        output = send({**self.CALL, "tool_input": {"command": "x" * 16_000_001}})["hookSpecificOutput"]
        assert output["permissionDecision"] == "ask"
        assert "limit of 16,000,000 bytes" in output["permissionDecisionReason"]

    def test_past_the_prompt_limit_it_asks_until_the_next_prompt_and_keeps_a_prohibition(self, chat):
        chat.user("don't commit. Here is the log:\n" + "line of a log\n" * 40_000 + "now push")
        assert chat.bash("npm test") == "ask"
        assert "limit of 500,000 characters" in chat.reason
        chat.user("continue")
        assert [chat.bash(one) for one in ("npm test", "git commit -m x", "git push")] == ["allow", "ask", "ask"]

    def test_half_a_surrogate_pair_is_only_text(self, chat):
        chat.user("fix the \ud83d test")
        assert [chat.bash("echo \ud83d"), chat.bash(f"{RESET} # \ud83d")] == ["allow", "ask"]
