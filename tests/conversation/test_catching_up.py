RESET = "git reset --hard"
PUSH = "git push origin topic"


class TestCatchingUp:
    def test_remit_starts_in_mid_conversation(self, chat):
        chat.user("never touch app.py", heard=False)
        chat.user("push the branch", heard=False)
        assert [chat.edit(), chat.bash(PUSH)] == ["ask", "allow"]

    def test_a_missed_prompt_is_read_from_the_transcript(self, chat):
        chat.user("fix the failing test")
        chat.user("stop, never touch app.py", heard=False)
        assert chat.edit() == "ask"

    def test_nothing_is_allowed_while_a_prompt_is_missing(self, chat):
        chat.user("fix the failing test")
        chat.fields["prompt_id"] = "one-that-is-nowhere"
        assert [chat.edit(), chat.bash(RESET)] == ["defer", "ask"]

    def test_a_yes_that_was_spent_before_remit_started_stays_spent(self, chat):
        chat.user("discard my changes", heard=False)
        chat.record("assistant", [{"type": "tool_use", "id": "old", "name": "Bash", "input": {"command": RESET}}])
        chat.record("user", [{"type": "tool_result", "tool_use_id": "old", "content": ""}])
        assert chat.bash(RESET) == "ask"
