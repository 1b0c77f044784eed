"""VS Code's payloads, through Copilot CLI's hooks. They follow its docs. Nothing is executed."""

import pytest

from remit.harnesses import copilot
from remit.harnesses.harness import Installation

from .chats import TAG, Codex, ruled
from .test_copilot import PATCH
from .test_transcripts import lines


@pytest.fixture
def talk(machine, send):
    machine.write("notes.txt", "only here\n")
    machine.write(".env", "KEY=1\n")
    made = Codex(machine, send)  # its events and refusals have the same shape
    made.name, made.shell = "copilot", "run_in_terminal"
    made.fields |= {"timestamp": "2026-01-01T00:00:00.000Z", "transcript_path": str(machine.home / "chat.jsonl")}
    made.user("fix the greeting. Don't touch migrations/")
    return made


@pytest.mark.parametrize(
    ("tool", "arguments", "wanted", "unwanted"),
    [
        ("run_in_terminal", lambda text: {"command": text}, "git status", "git reset --hard"),
        ("read_file", lambda path: {"filePath": path}, "app.py", ".env"),
        ("grep_search", lambda path: {"query": "KEY", "includePattern": path}, "*.py", ".env"),
        ("create_file", lambda path: {"filePath": path, "content": "1"}, "a.py", "migrations/002.sql"),
        ("replace_string_in_file", lambda path: {"filePath": path, "newString": "1"}, "app.py", "migrations/1.sql"),
        (
            "multi_replace_string_in_file",
            lambda path: {"replacements": [{"filePath": "app.py"}, {"filePath": path}]},
            "app.py",
            "migrations/1.sql",
        ),
        ("apply_patch", lambda path: {"input": PATCH.format(path)}, "a.py", "migrations/002.sql"),
    ],
)
def test_its_tools(talk, tool, arguments, wanted, unwanted):
    talk.call(tool, arguments(wanted))
    assert (talk.output, ruled(talk.machine)[::2]) == ({}, ("defer", "rule"))
    assert talk.call(tool, arguments(unwanted)).startswith(f"{TAG}: tool '{tool}'")


def test_a_yes_clears_a_refusal(talk):
    assert talk.bash("rm notes.txt")
    row = {"type": "assistant.message", "data": {"content": "May I run `rm notes.txt`?"}, "timestamp": "2027"}
    talk.machine.write(talk.fields["transcript_path"], lines([row]))
    talk.fire("Stop", stop_hook_active=False)
    talk.user("yes")
    assert talk.bash("rm notes.txt") is None


def test_init_says_that_it_was_not_run(machine):
    assert "not run for real" in copilot.install(Installation("user", machine.project, machine.folders, {})).advice
