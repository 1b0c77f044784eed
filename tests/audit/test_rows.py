import json
import socket
import sqlite3
from contextlib import closing

import pytest

from support.machine import Chat

PUSH, RESET = "git push origin topic", "git reset --hard"


@pytest.fixture
def rows(remit):
    return lambda *words: [json.loads(line) for line in remit("log", "--json", *words).splitlines()]


@pytest.fixture(autouse=True)
def asked(chat):
    chat.user("fix the failing test")


def test_a_row_says_who_did_what_and_where(machine, chat, rows, monkeypatch):
    monkeypatch.setenv("USER", "someone-else")
    chat.bash(PUSH)
    [row] = rows()
    assert (row["session"], row["project"], row["harness"]) == (chat.session, str(machine.project), "claude-code")
    assert (row["event"], row["host"], row["summary"]) == ("call", socket.gethostname(), PUSH)
    assert row["user"] not in ("", "someone-else") and row["effects"][0]["kind"] == "git.push"


def test_each_outcome(chat, rows):
    chat.bash("ls")
    chat.ran()
    chat.bash("ls missing")
    chat.ran(event="PostToolUseFailure")
    chat.bash(PUSH)
    chat.ran(decided_by="user_temporary")
    chat.bash("git push origin other")
    chat.ran(decided_by="hook")
    chat.bash("rm -rf ~")
    chat.bash(RESET)
    assert [row["outcome"] for row in rows()] == ["ran", "failed", "approved", "ran", "refused", "unknown"]


@pytest.mark.parametrize(
    "answer",
    [
        {"content": "", "permissionDecision": {"decision": "reject", "source": "user_reject"}},
        {"content": "The user doesn't want to proceed with this tool use."},
    ],
)
def test_a_no_in_the_dialog_is_a_refusal_from_the_next_prompt_on(chat, rows, remit, answer):
    chat.bash(PUSH)
    chat.bash(RESET)
    result = {"type": "tool_result", "tool_use_id": chat.last_call["tool_use_id"], "content": answer["content"]}
    chat.record("user", [result], permissionDecision=answer.get("permissionDecision"))
    chat.user("leave that")
    assert [row["outcome"] for row in rows()] == ["unknown", "refused"]
    [account] = json.loads(remit("summary", "--json"))["conversations"]
    assert ([one["call"] for one in account["unanswered"]], account["held"]) == ([PUSH, RESET], [])


def test_calls_that_overlap_each_get_their_own_outcome(chat, rows):
    chat.bash("ls")
    first = chat.last_call
    chat.bash("ls")
    chat.last_call = first
    chat.ran()
    assert [row["outcome"] for row in rows()] == ["ran", "unknown"]


def test_a_cleared_call_counts_as_approved_also_where_it_fails(chat, rows, remit):
    chat.bash(RESET)
    remit("allow", 1)
    chat.bash(RESET)
    chat.ran(event="PostToolUseFailure")
    assert [(row["outcome"], row["approvedByPerson"]) for row in rows()] == [("unknown", False), ("failed", True)]


def test_a_deny_in_shadow_refuses_nothing(machine, chat, rows):
    machine.configure("shadow: true")
    chat.bash("rm -rf ~")
    assert rows()[0]["outcome"] == "unknown"


def test_what_the_user_does_to_remit_stands_among_the_calls(machine, chat, rows, remit):
    machine.write("CLAUDE.md", "Be brief.")
    chat.bash(RESET)
    remit("allow", 1)
    chat.bash(RESET)
    machine.git("reset", "-q", "--hard")
    chat.ran()
    for words in (["undo", "--yes"], ["trust"], ["trust", "--remove"], ["pause", "5m"], ["pause", "off"]):
        remit(*words)
    found = rows("--events")
    names = ["call", "allow", "call", "undo", "trust", "trust.remove", "pause", "resume"]
    assert [row["event"] for row in found] == names
    assert (found[1]["decision"], found[1]["session"], found[-1]["project"]) == (1, chat.session, None)
    assert [row["event"] for row in rows("--events", "-n", 2)] == ["pause", "resume"]
    assert [row["event"] for row in rows()] == ["call", "call"]
    assert "remit trust.remove" in remit("log", "--events")


def test_a_pause_works_without_the_database(machine, remit):
    with closing(sqlite3.connect(machine.folders.database)) as database:
        database.execute("PRAGMA user_version = 999")
    assert "missing from the audit trail" in remit("pause", "5m")
    assert (machine.folders.state / "paused-until").exists()


def test_since_lifts_the_limit_and_leaves_out_what_is_older(machine, chat, rows, remit):
    for number in range(33):
        chat.bash(f"echo {number}")
    with closing(sqlite3.connect(machine.folders.database)) as database, database:
        database.execute("UPDATE decisions SET at = at - 7200 WHERE id = 1")
    assert [len(rows(*words)) for words in ([], ["--since", "1h"], ["--since", "2001-01-01"])] == [30, 32, 33]
    assert "12h" in remit("log", "--since", "lately", code=2)


def test_the_project_filter(machine, chat, send, rows):
    other = Chat(machine, send)
    other.fields["cwd"] = other.env["PWD"] = str(machine.write("../other/a.txt", "").parent.resolve())
    other.bash("ls there")
    chat.bash("ls here")
    machine.write("docs/a.md", "")
    assert [row["summary"] for row in rows("--project", "docs")] == ["ls here"]
    assert [row["summary"] for row in rows("--project", "../other")] == ["ls there"]


@pytest.mark.parametrize("line_break", ["\n", "\r", "\u2028", "\x85"])
def test_a_tools_name_forges_no_row(chat, remit, line_break):
    chat.call(f"mcp__a__b{line_break}    2 01-01 00:00:00 allow rule    Bash", {"text": f"a{line_break}b"})
    assert len(remit("log").splitlines()) == len(remit("log", "--json").splitlines()) == 1
