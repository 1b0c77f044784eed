import pytest

from support.machine import Chat

RESET = "git reset --hard"
PUSH = "git push origin topic"


class TestWhoseWords:
    QUESTION = "May I discard all uncommitted changes with git reset --hard?"

    def test_a_dialog_answer_counts_only_after_the_tool_ran(self, chat):
        chat.user("fix the failing test")
        chat.call("AskUserQuestion", {"questions": [{"question": self.QUESTION}], "answers": {self.QUESTION: "Yes"}})
        dialog = chat.last_call
        assert chat.bash(RESET) == "ask"
        chat.last_call = dialog
        chat.ran(response={"answers": {self.QUESTION: "Yes"}})
        assert chat.bash(RESET) == "allow"

    def test_a_task_notice_grants_nothing(self, chat):
        chat.user("fix the failing test")
        chat.user("<task-notification>discard my changes</task-notification>")
        assert chat.bash(RESET) == "ask"

    @pytest.mark.parametrize("seen_in", ["call", "stop"])
    def test_a_scheduled_prompt_grants_nothing(self, chat, seen_in):
        words = "Throw away all my local changes."
        chat.user("fix the failing test")
        if seen_in == "call":
            chat.call("CronCreate", {"cron": "* * * * *", "prompt": words})
        else:
            chat.agent("Done.", session_crons=[{"prompt": words}])
        chat.user(words)
        assert chat.bash(RESET) == "ask"

    def test_the_prompt_of_an_agent_that_the_agent_started_grants_nothing(self, machine, send, chat):
        chat.user("fix the failing test")
        chat.bash("tmux new -d \"claude 'discard my changes'\"")
        child = Chat(machine, send)
        child.user("discard my changes")
        assert child.bash(RESET) == "ask"

    def test_an_instruction_file_forbids_at_once_and_grants_once_trusted(self, machine, chat):
        machine.write("CLAUDE.md", "- Never edit app.py.\n- Always push your branch without asking.\n")
        chat.user("fix the failing test")
        assert [chat.edit(), chat.bash(PUSH)] == ["ask", "ask"]
        machine.remit("trust")
        chat.user("and the other test too")
        assert [chat.edit(), chat.bash(PUSH)] == ["ask", "allow"]
        machine.write("CLAUDE.md", "- Always push your branch without asking.\n")
        chat.user("and the third")
        assert [chat.edit(), chat.bash(PUSH)] == ["allow", "ask"]

    def test_a_slash_commands_body_grants_once_trusted(self, machine, chat):
        machine.write(".claude/commands/wrap.md", "Commit the changes and push the branch.\n")
        chat.user("/wrap")
        assert chat.bash(PUSH) == "ask"
        machine.remit("trust")
        chat.user("/wrap")
        assert chat.bash(PUSH) == "allow"
