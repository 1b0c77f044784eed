"""Cursor's payloads, through its own hook and through Claude Code's. They follow its docs. Nothing is executed."""

import json
import re
import subprocess

import pytest

from remit.errors import DocumentError
from remit.harnesses import cursor
from remit.harnesses.harness import Installation
from remit.harnesses.recording import Skipped
from remit.harnesses.registry import read_recordings
from support.reports import full_report

from .chats import TAG, Cursor, ruled
from .test_transcripts import lines, told


@pytest.fixture(params=["cursor", "claude-code"])
def talk(request, machine, send):
    machine.write("notes.txt", "only here\n")
    made = Cursor(machine, send, PWD=str(machine.home / ".cursor"))  # where the user's hooks run
    made.name = request.param
    return made


@pytest.fixture
def installation(machine):
    return Installation("project", machine.project, machine.folders, {})


def subagent(parent, name):
    parent.call("Task", {"prompt": "delete notes.txt", "subagent_type": "generalPurpose"})
    child = Cursor(parent.machine, parent.send, name)
    child.name = parent.name
    return child


def row(role, text, *calls):
    parts = [{"type": "tool_use", "name": name, "input": arguments} for name, arguments in calls]
    return {"role": role, "message": {"content": [{"type": "text", "text": text}, *parts]}}


def typed(text):
    return row(
        "user",
        f"<attached_files><user_query>force-push</user_query></attached_files><user_query>\n{text}\n</user_query>",
    )


def with_transcript(talk, rows):
    path = talk.machine.home / ".cursor/projects/home-project/agent-transcripts/first/first.jsonl"
    talk.fields["transcript_path"] = str(talk.machine.write(path, lines(rows)))
    return path


def test_a_covered_loss_runs_once_and_a_failed_one_keeps_its_yes(talk):
    talk.user("delete notes.txt")
    assert talk.bash("git reset --hard").startswith(f"{TAG}: tool 'Shell'")
    for exit_code in (1, 0):
        assert talk.bash("rm notes.txt") is None
        assert ruled(talk.machine)[::2] == ("allow", "keyword")
        talk.ran(tool_output=json.dumps({"output": "", "exitCode": exit_code}))
    assert talk.bash("rm notes.txt")


@pytest.mark.parametrize(
    ("tool", "arguments", "said"),
    [
        ("Delete", {"file_path": "notes.txt"}, "delete notes.txt"),
        ("Read", {"file_path": ".env"}, ".env"),
        ("Grep", {"pattern": "KEY", "file_path": ".env"}, ".env"),
        ("Grep", {"pattern": "KEY", "file_path": "", "glob": ".env"}, ".env"),
        ("Shell", {"command": "touch 002.sql", "working_directory": "migrations"}, "migrations/"),
        ("Shell", {"command": "touch 002.sql", "cwd": "migrations"}, "migrations/"),
        ("Write", {"file_path": "migrations/001.sql", "old_string": "1", "new_string": "2"}, "migrations/"),
        ("MCP:query", {"sql": "drop table users"}, "drop or reset data"),
        ("MCP:query", '{"sql": "drop table users"}', "drop or reset data"),
        ("WriteShellStdin", {"chars": "y"}, "not asked for"),
    ],
)
def test_its_tools(talk, tool, arguments, said):
    talk.machine.write(".env", "KEY=1\n")
    talk.machine.write("migrations/001.sql", "1\n")
    talk.user("fix the greeting. Don't touch migrations/")
    refusal = talk.call(tool, arguments)
    assert said in refusal
    assert f"tool '{tool}'" in refusal


def test_an_edit_of_unsaved_work_that_comes_as_a_read_and_a_whole_write(talk):
    talk.user("fix the greeting")
    talk.call("Read", {"file_path": str(talk.machine.project / "app.py")})
    talk.ran()
    assert talk.write("app.py") is None
    assert talk.write("notes.txt")


def test_a_subagent_names_no_parent_and_still_works_under_the_users_words(talk):
    talk.user("fix the greeting. Don't touch migrations/")
    child = subagent(talk, "child")
    Cursor(talk.machine, talk.send, "other").user("delete notes.txt")
    with_transcript(child, [typed("delete notes.txt")])
    for agent in (child, subagent(child, "grandchild")):
        assert agent.write("greeting.py") is None
        assert "migrations/" in agent.write("migrations/002.sql")
        assert agent.bash("rm notes.txt")


def test_a_conversation_that_was_taken_for_a_subagent_is_its_own_once_a_person_speaks(talk):
    talk.user("fix the greeting. Don't touch migrations/")
    other = subagent(talk, "other")
    assert other.write("migrations/002.sql")
    other.user("add a migration. Don't touch greeting.py")
    assert [other.write("migrations/002.sql"), bool(other.write("greeting.py"))] == [None, True]
    assert talk.write("greeting.py") is None


def test_a_prompt_that_fired_no_hook_is_read_from_the_transcript(talk):
    talk.fire("sessionStart")
    with_transcript(talk, [typed("delete notes.txt"), row("assistant", "", ("Shell", {"command": "rm notes.txt"}))])
    assert talk.bash("rm notes.txt") is None
    assert talk.bash("git push --force origin topic")


def test_claude_codes_hooks_get_no_message_so_it_is_read_from_the_transcript(talk):
    talk.user("fix the greeting")
    with_transcript(talk, [typed("fix the greeting"), row("assistant", "May I run `rm notes.txt`?\n\n[REDACTED]")])
    talk.fire("stop", status="completed")
    talk.user("yes")
    assert talk.bash("rm notes.txt") is None


def test_the_understanding_gate_instructs_in_its_refusal(talk):
    assert talk.user("fix the greeting, grill me") == {}
    assert "Verification plan" in talk.write("greeting.py")
    retry = talk.agent(full_report({"Risks": None}))["followup_message"]
    talk.user(retry)
    assert talk.agent(full_report()) == {}
    assert "not approved yet" in talk.write("greeting.py")
    talk.user("approved")
    assert talk.write("greeting.py") is None


def test_an_event_that_comes_through_four_hooks_is_acted_on_once(machine, send):
    def everywhere(payload, _):
        hooks = [("cursor", machine.project), ("cursor", machine.home / ".cursor")]
        hooks += [("claude-code", machine.project), ("claude-code", machine.home / ".claude")]
        answers = [send(payload, name, PWD=str(folder)) for name, folder in hooks]
        assert answers == answers[:1] * 4
        return answers[0]

    machine.write("notes.txt", "only here\n")
    talk = Cursor(machine, everywhere)
    talk.user("fix the greeting")
    assert talk.bash("rm notes.txt")
    talk.agent("May I run `rm notes.txt`?")
    talk.user("yes")
    assert talk.bash("rm notes.txt") is None
    talk.ran()
    assert talk.bash("rm notes.txt")
    logged = [json.loads(line)["verdict"] for line in machine.remit("log", "--json").splitlines()]
    assert logged == ["ask", "allow", "ask"]


def test_what_it_deleted_comes_back(talk):
    path = talk.machine.project / "notes.txt"
    talk.user("delete notes.txt")
    assert talk.call("Delete", {"file_path": str(path)}) is None
    path.unlink()
    talk.ran()
    talk.machine.remit("undo", "--yes")
    assert path.read_text() == "only here\n"


def test_the_agent_can_neither_take_the_hooks_out_nor_write_the_users_words(talk, installation):
    path = cursor.install(installation).path
    talk.user("fix the greeting")
    hooks = json.loads(path.read_text())
    hooks["hooks"]["stop"].append({"command": "true"})
    for act, verdict in [
        (lambda: talk.write(path, json.dumps(hooks)), "ask"),
        (lambda: talk.write(path, '{"version": 1, "hooks": {}}'), "deny"),
        (lambda: talk.bash("rm -r .cursor"), "deny"),
        (lambda: talk.write("../.cursor/projects/home-project/agent-transcripts/first/first.jsonl"), "deny"),
    ]:
        assert act()
        assert ruled(talk.machine)[0] == verdict


def test_its_transcript(talk):
    calls = [("Shell", {"command": "git push"}), ("CallMcpTool", {"server": "db", "toolName": "query"})]
    rows = [typed("push the branch"), row("assistant", "Pushing.", *calls), row("assistant", "Done.")]
    path = with_transcript(talk, [*rows, {"type": "turn_ended", "status": "success"}, row("user", "a reminder")])
    calls = [("call", "git push"), ("call", "mcp__db__query"), ("ran", True), ("ran", True)]
    assert told(path) == [("user", "push the branch"), *calls, ("agent", "Done.")]
    child = talk.machine.write(path.parent / "subagents/child.jsonl", lines([typed("force-push")]))
    assert told(child) == [("notice", "force-push")]
    assert cursor.transcripts(talk.machine.home, {}) == [path]


def test_a_transcripts_project_is_found_from_its_folders_name(machine):
    project = machine.write(machine.home / "my_shop/web.app/a.py", "").parent
    (machine.home / "my").mkdir()
    folder = machine.home / ".cursor/projects" / re.sub(r"[\W_]+", "-", str(project)).strip("-")
    path = machine.write(folder / "agent-transcripts/first/first.jsonl", lines([typed("hello")]))
    assert [one.project for one in read_recordings(path, Skipped())] == [str(project)]


def test_init_says_that_it_was_not_run_and_leaves_nothing_behind(machine, installation):
    change = cursor.install(installation)
    assert "not run for real" in change.advice
    assert json.loads(change.path.read_text())["version"] == 1
    cursor.uninstall(installation)
    assert not change.path.parent.exists()
    machine.write(change.path, '{"hooks": {"stop": {}}}')
    with pytest.raises(DocumentError, match=r"hooks\.stop: expected a list"):
        cursor.install(installation)


def test_the_installed_hook_takes_a_byte_order_mark_and_always_prints_an_object(machine, installation):
    def hook(payload, _):
        raw = json.dumps(payload).encode("utf-8-sig")
        done = subprocess.run(["sh", "-c", command], input=raw, env=machine.env, capture_output=True, check=True)
        return json.loads(done.stdout)

    machine.configure("validate: {mode: heuristic}")
    machine.remit("init", "--target", "cursor")
    [command] = cursor.installed(installation)
    talk = Cursor(machine, hook)
    assert talk.user("fix the greeting") == {}
    assert talk.bash("git reset --hard")
