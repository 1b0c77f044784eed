"""Agents that run another's hooks, and that remit has no adapter for. The payloads follow their docs."""

import json

import pytest

from remit.service.unknown_host import NOTICE

from .chats import TAG, Hooked, ruled

VS_CODE = {"timestamp": "2026-01-01T00:00:00.000Z", "transcript_path": "/nowhere.jsonl"}


@pytest.mark.parametrize(
    ("hook", "fields", "env"),
    [
        ("claude-code", {"conversation_id": "first", "transcript_path": "/nowhere.jsonl"}, {}),
        ("claude-code", {}, {"DEVIN_PROJECT_DIR": "/work"}),
        ("claude-code", VS_CODE, {}),
        ("copilot", VS_CODE, {}),
    ],
)
def test_it_allows_nothing_refuses_in_place_of_asking_and_says_so_once(machine, send, hook, fields, env):
    talk = Hooked(machine, send, **env)
    talk.name = hook
    talk.fields |= fields
    assert talk.fire("UserPromptSubmit", prompt="push the branch")["systemMessage"] == NOTICE
    talk.bash("git push origin topic")
    assert (talk.output, ruled(machine)[::2]) == ({}, ("defer", "keyword"))
    talk.bash("git reset --hard")
    assert talk.output["hookSpecificOutput"]["permissionDecision"] == "deny"
    assert talk.output["hookSpecificOutput"]["permissionDecisionReason"].startswith(TAG)


def test_events_that_cannot_be_read_get_the_notice_once_in_each_conversation(machine, send):
    event = {"hook_event_name": "preToolUse", "tool_name": "Shell", "tool_input": {"command": "ls"}}
    answers = [send({**event, "conversation_id": name}) for name in ("one", "one", "two")]
    assert [answer.get("user_message") for answer in answers] == [NOTICE, None, NOTICE]
    assert "allow" not in json.dumps(answers)
    assert "one that remit does not know ran its hooks" in machine.remit("doctor", code=1, REMIT_MODE="heuristic")


def test_claude_code_started_by_another_agent_is_still_claude_code(chat):
    chat.env |= {"DEVIN_PROJECT_DIR": "/work", "COPILOT_PROJECT_DIR": "/work"}
    assert chat.user("push the branch") == {}
    assert chat.bash("git push origin topic", a_field_of_a_later_version=1) == "allow"
