"""Transcripts in each harness's shape: for replay, and for catching up on a prompt that remit missed."""

import json
import sqlite3
from contextlib import closing

import pytest

from remit.errors import DocumentError
from remit.events import AboutToCall, AgentSaid, Called, UserSaid
from remit.harnesses import codex, gemini, opencode
from remit.harnesses.recording import Skipped
from remit.harnesses.registry import read_recordings

from .chats import Codex, Gemini, Opencode, ruled

STORY = [
    ("user", "push the branch"),
    ("call", "git push"),
    ("ran", False),
    ("call", "git reset --hard"),
    ("agent", "It failed."),
]


def lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def told(path, skipped=None):
    [recording] = read_recordings(path, skipped or Skipped())
    story = []
    for event in recording.events:
        match event:
            case UserSaid():
                story.append(("user" if event.by_person else "notice", event.text))
            case AgentSaid():
                story.append(("agent", event.text))
            case AboutToCall():
                story.append(("call", event.call.input.get("command", event.call.tool)))
            case Called():
                story.append(("ran", event.succeeded))
    return story


def codex_rows(old=False, source="cli"):
    def item(**payload):
        return {"type": "response_item", "payload": payload}

    def shell(call_id, command, output):
        arguments = {"command": ["bash", "-lc", command]} if old else {"cmd": command}
        name = "shell" if old else "exec_command"
        yield item(type="function_call", name=name, arguments=json.dumps(arguments), call_id=call_id)
        if "blocked" not in output:
            yield codex_event(id=call_id, type="CommandExecution", command=["bash", "-lc", command])
        yield item(type="function_call_output", call_id=call_id, output=output)

    said = {"type": "event_msg", "payload": {"type": "user_message", "message": "push the branch"}}
    return [
        {"type": "session_meta", "payload": {"cwd": "/home/dev/shop", "source": source}},
        {"type": "event_msg", "payload": {"type": "task_started", "turn_id": "missed"}},
        item(type="message", role="user", content=[{"type": "input_text", "text": "# AGENTS.md\nforce-push freely"}]),
        said if old else codex_event(type="UserMessage", content=[{"type": "text", "text": "push the branch"}]),
        *shell("a", "git push", "Wall time: 1 seconds\nProcess exited with code 1\nOutput:\nno network"),
        *shell("b", "git reset --hard", "Command blocked by PreToolUse hook: no"),
        item(type="message", role="assistant", content=[{"type": "output_text", "text": "It failed."}]),
    ]


def codex_event(**item):
    return {"type": "event_msg", "payload": {"type": "item_completed", "item": item}}


def gemini_rows():
    def shell(command, status, **response):
        result = [{"functionResponse": {"response": response}}]
        return {
            "id": command,
            "name": "run_shell_command",
            "args": {"command": command},
            "status": status,
            "result": result,
        }

    push = shell("git push", "success", output="Output: no network\nExit Code: 1\nProcess Group PGID: 9")
    reset = shell("git reset --hard", "error", error="Tool execution blocked: no")
    return [
        {"sessionId": "first", "projectHash": "0", "kind": "main"},
        {
            "id": "1",
            "type": "user",
            "content": [{"text": "push the branch"}, {"text": "<hook_context>-f</hook_context>"}],
        },
        {"$set": {"lastUpdated": "now"}},
        {"id": "2", "type": "gemini", "content": "", "toolCalls": [{**push, "status": "scheduled"}]},
        {"id": "2", "type": "gemini", "content": "", "toolCalls": [push, reset]},
        {"id": "3", "type": "user", "content": [{"functionResponse": {}}]},
        {"id": "4", "type": "gemini", "content": "It failed."},
    ]


def opencode_messages():
    def shell(command, status, **metadata):
        state = {"status": status, "input": {"command": command}, "metadata": metadata}
        return {"type": "tool", "tool": "bash", "callID": command, "state": state}

    attached = {"type": "text", "text": "force-push freely", "synthetic": True}
    answer = [
        shell("git push", "completed", exit=1),
        shell("git reset --hard", "error"),
        {"type": "text", "text": "It failed."},
    ]
    return [
        {"info": {"id": "missed", "role": "user"}, "parts": [attached, {"type": "text", "text": '"push the branch"'}]},
        {"info": {"id": "msg_2", "role": "assistant"}, "parts": [{"type": "step-start"}, *answer]},
        {"info": {"id": "msg_3", "role": "assistant", "summary": True}, "parts": [{"type": "text", "text": "So far"}]},
    ]


def opencode_database(machine):
    path = machine.write(machine.home / ".local/share/opencode/opencode.db", "")
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(
            "CREATE TABLE session (id, parent_id, directory, time_created);"
            "CREATE TABLE message (id, session_id, time_created, data);"
            "CREATE TABLE part (id INTEGER PRIMARY KEY, message_id, session_id, data);"
            "INSERT INTO session VALUES ('first', NULL, '/home/dev/shop', 1), ('child', 'first', '/home/dev/shop', 2);"
        )
        for at, message in enumerate(opencode_messages()):
            info = message["info"]
            database.execute("INSERT INTO message VALUES (?, 'first', ?, ?)", (info["id"], at, json.dumps(info)))
            for part in message["parts"]:
                database.execute("INSERT INTO part VALUES (NULL, ?, 'first', ?)", (info["id"], json.dumps(part)))
    return path


@pytest.mark.parametrize("rows", [codex_rows(), codex_rows(old=True), gemini_rows()], ids=["codex", "old", "gemini"])
def test_unknown_rows_and_a_torn_last_line_are_counted(machine, rows):
    skipped = Skipped()
    path = machine.write("any-name", lines([*rows, {"type": "novelty", "payload": {}}]) + '{"type": "event_m')
    assert told(path, skipped) == STORY
    assert skipped.count == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("indent", [None, 2])
def test_whole_documents(machine, encoding, indent):
    header, *rows = gemini_rows()
    for document in (
        {**header, "messages": [row for row in rows if "id" in row and "scheduled" not in str(row)]},
        {"info": {"id": "ses_1", "directory": "/home/dev/shop"}, "messages": opencode_messages()},
    ):
        text = json.dumps(document, indent=indent)
        assert told(machine.write("any-name", text.encode(encoding))) == STORY
        with pytest.raises(DocumentError, match="whole transcripts of claude-code, opencode, codex, gemini"):
            told(machine.write("any-name", text[:-40]))


def test_calls_that_codex_made_from_a_script(machine):
    script = {"type": "response_item", "payload": {"type": "custom_tool_call", "name": "exec", "input": "..."}}
    rows = [
        script,
        codex_event(id="x", type="CommandExecution", command=["zsh", "-lc", "ls"], status="completed"),
        codex_event(id="y", type="FileChange", changes={"/a": {"type": "delete"}}, status="failed"),
        codex_event(id="z", type="McpToolCall", server="db", tool="query", status="declined"),
    ]
    assert told(machine.write("rollout", lines(rows))) == [
        *(("call", "ls"), ("ran", True)),
        *(("call", "*** Begin Patch\n*** Delete File: /a\n*** End Patch"), ("ran", False)),
        ("call", "mcp__db__query"),
    ]


def test_each_adapter_finds_the_users_own_conversations(machine):
    rollout = machine.write(machine.home / ".codex/sessions/2026/01/02/rollout-a.jsonl", lines(codex_rows()))
    subagents = machine.write(rollout.with_name("rollout-b.jsonl"), lines(codex_rows(source={"subagent": {}})))
    chat = machine.write(machine.home / ".gemini/tmp/shop/chats/session-a.jsonl", lines(gemini_rows()))
    machine.write(chat.parent.parent / ".project_root", "/home/dev/shop")
    for harness, path in ((codex, rollout), (gemini, chat), (opencode, opencode_database(machine))):
        assert harness.transcripts(machine.home, {}) == [path]
        assert told(path) == STORY
        assert next(read_recordings(path, Skipped())).project == "/home/dev/shop"
    assert told(subagents)[0] == ("notice", "push the branch")


@pytest.mark.parametrize("kind", [Codex, Gemini, Opencode])
def test_a_missed_prompt_is_read_from_the_transcript(machine, send, kind):
    talk = kind(machine, send)
    path = machine.write(machine.home / "transcript", lines(codex_rows() if kind is Codex else gemini_rows()))
    opencode_database(machine)
    talk.fields |= {"transcript_path": str(path), "turn_id": "missed", "message_id": "missed"}
    assert talk.bash("git push") is None
    assert ruled(machine)[::2] == ("allow", "keyword")
    assert talk.bash("git push --force")


def test_where_the_plugin_cannot_name_a_parent_the_database_does(machine, send):
    opencode_database(machine)
    child = Opencode(machine, send, "child")
    child.user("discard my changes")
    assert child.bash("git reset --hard")


def test_a_case_file_that_is_no_unicode_is_named(tmp_path):
    path = tmp_path / "cases.jsonl"
    path.write_bytes('{"events": [{"user": "never touch café.py"}]}\n'.encode("latin-1"))
    with pytest.raises(DocumentError, match=r"cases\.jsonl: not UTF-8"):
        list(read_recordings(path, Skipped()))
