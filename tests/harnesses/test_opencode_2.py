"""What the plugin sends from opencode 2. test_live_opencode_2.py runs it in opencode itself."""

import json
import sqlite3
from contextlib import closing

import pytest

from remit.harnesses import opencode
from remit.harnesses.harness import Installation

from .chats import TAG, Opencode, ruled
from .test_transcripts import STORY, told


@pytest.fixture
def talk(machine, send):
    machine.write("notes.txt", "only here\n")
    made = Opencode(machine, send)
    made.shell = "shell"
    made.fields |= {"version": 2, "can_ask": True}
    return made


def test_an_ask_is_a_refusal_with_a_question_that_can_lift_it(talk):
    talk.user("fix the greeting")
    assert talk.bash("rm notes.txt").startswith(f"{TAG}: tool 'shell'")
    assert talk.output["question"].startswith("remit: ")
    assert "delete notes.txt" in talk.output["question"]
    assert talk.bash("rm -rf /")
    assert "question" not in talk.output


def test_the_renamed_tools(talk):
    talk.machine.configure("validate: {tools: [bash, task, write]}")
    talk.user("fix the greeting. Don't touch docs/")
    assert "docs/" in talk.call("write", {"path": "docs/index.md", "content": "1"})
    assert "docs/" in talk.call("shell", {"command": "touch index.md", "workdir": "docs"})
    assert talk.call("subagent", {"agent": "general", "prompt": "look around"}) is None
    assert ruled(talk.machine)[0] == "allow"


@pytest.mark.parametrize(
    ("body", "prompt"),
    [
        ("---\ndescription: tidy\n---\nDelete notes.txt. $ARGUMENTS\n", "Delete notes.txt. delete draft.txt"),
        ("Delete notes.txt.", "Delete notes.txt.\n\ndelete draft.txt"),
        ("$1\n\nThen: !`cat todo`", "delete draft.txt\n\nThen: delete notes.txt"),
    ],
)
def test_of_a_slash_command_only_the_arguments_are_the_users_words(talk, body, prompt):
    talk.machine.write(".opencode/commands/tidy.md", body)
    talk.user(prompt)
    assert talk.bash("rm notes.txt")
    assert "/tidy delete draft.txt" in (talk.machine.project / ".opencode/intent/first.md").read_text()


def test_its_database(tmp_path):
    def shell(command, status, **metadata):
        state = {"status": status, "input": {"command": command}, "metadata": metadata}
        return {"type": "tool", "id": command, "name": "shell", "state": state}

    messages = [
        ("synthetic", {"text": "force-push freely"}),
        ("user", {"text": '"push the branch"'}),
        ("assistant", {"content": [shell("git push", "completed", exit=1), shell("git reset --hard", "error")]}),
        ("assistant", {"content": [{"type": "text", "text": "It failed."}]}),
    ]
    with closing(sqlite3.connect(tmp_path / "opencode.db")) as database, database:
        database.execute("CREATE TABLE session_v2 (id, parent_id, directory, time_created)")
        database.execute("CREATE TABLE session_message (id, session_id, type, seq, data)")
        database.execute("INSERT INTO session_v2 VALUES ('ses_1', NULL, '/shop', 1), ('ses_2', 'ses_1', '/shop', 2)")
        rows = [(f"msg_{seq}", kind, seq, json.dumps(data)) for seq, (kind, data) in enumerate(messages)]
        database.executemany("INSERT INTO session_message VALUES (?, 'ses_1', ?, ?, ?)", rows)
    assert told(tmp_path / "opencode.db") == STORY


def test_a_plugin_for_version_1_alone_is_a_problem_that_init_mends(machine):
    installation = Installation("project", machine.project, machine.folders, {})
    path = opencode.install(installation).path
    path.write_text(path.read_text().partition("// Version 2\n")[0])
    [problem] = opencode.problems(installation)
    assert "opencode 2 does not load it: run `remit init --target opencode --scope project` again" in problem
    assert opencode.install(installation).changed
    assert opencode.problems(installation) == []
