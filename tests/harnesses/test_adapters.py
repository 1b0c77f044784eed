"""What the harnesses have in common where remit can open no dialog."""

import json

import pytest

from remit.harnesses.harness import Hook
from remit.harnesses.registry import HARNESSES
from support.reports import full_report

from .chats import TAG, Codex, Cursor, Gemini, Opencode, Pi, ruled


def only(*chats):
    return pytest.mark.parametrize("talk", chats, indirect=True)


@pytest.fixture(params=[Codex, Gemini, Opencode, Pi, Cursor])
def talk(request, machine, send):
    machine.write("notes.txt", "only here\n")
    made = request.param(machine, send)
    made.fire("SessionStart", source="startup")
    return made


def test_a_refusal_is_cleared_once_by_a_yes_that_names_the_call(talk):
    talk.user("fix the greeting")
    assert talk.bash("git status") is None
    refusal = talk.bash("git reset --hard")
    assert refusal.startswith(f"{TAG}: tool '{talk.shell}' did not match the current session intent.\nReason: ")
    talk.agent("Shall I run the tests?")
    talk.user("yes")
    assert talk.bash("git reset --hard")

    talk.agent(refusal.partition("Ask exactly this: ")[2].partition("\n")[0])
    talk.user("yes")
    assert talk.bash("rm notes.txt")
    assert talk.bash("git reset --hard") is None
    talk.ran()
    assert talk.bash("git reset --hard")


@only(Codex, Gemini, Opencode)
@pytest.mark.parametrize(("label", "cleared"), [("Yes", True), ("No", False)])
def test_a_pick_in_the_question_tool(talk, label, cleared):
    talk.user("fix the greeting")
    assert talk.bash("rm notes.txt")
    talk.pick("May I run `rm notes.txt`?", label)
    assert (talk.bash("rm notes.txt") is None) == cleared


def test_its_edit_tool_meets_a_prohibition(talk):
    talk.user("fix the greeting. Don't touch anything under docs/")
    assert talk.write("greeting.py") is None
    assert "docs/" in talk.write("docs/index.md")
    assert ruled(talk.machine)[::2] == ("ask", "keyword")


@only(Codex, Gemini, Opencode, Pi)
def test_an_mcp_tool_meets_the_same_rule_and_is_refused_under_its_own_name(talk):
    talk.user("fix the greeting")
    assert talk.mcp("my_db", "query", {"sql": "select 1"}) is None
    refusal = talk.mcp("my_db", "query", {"sql": "drop table users"})
    assert f"tool '{talk.last['tool_name']}'" in refusal
    assert "drop or reset data" in refusal
    talk.machine.configure(f"validate: {{skip: [{talk.last['tool_name']}]}}")
    assert talk.mcp("my_db", "query", {"sql": "drop table users"}) is None


@only(Codex, Gemini, Opencode, Pi)
def test_the_understanding_gate_speaks_in_its_shape(talk):
    assert "<understanding-gate" in talk.context(talk.user("fix the greeting, grill me"))
    assert "changes are on hold" in talk.write("greeting.py")
    assert "needs your report again" in json.dumps(talk.agent(full_report({"Risks": None})))
    assert "saved the report" in talk.agent(full_report())["systemMessage"]
    talk.user("approved")
    assert talk.write("greeting.py") is None


@pytest.mark.parametrize("raw", [b"", b"[]", None])
def test_a_broken_event_is_left_alone_or_refused_and_never_asked_about(talk, send, raw):
    raw = {**talk.fields, "hook_event_name": talk.before, "tool_input": 1} if raw is None else raw
    assert talk.refusal(send(raw, talk.name)) is None
    talk.machine.configure("validate: {failOpenOnError: false}")
    assert talk.refusal(send(raw, talk.name)).startswith(TAG)


@pytest.mark.parametrize("name", HARNESSES)
def test_the_probe_is_refused(machine, send, name):
    assert '"deny"' in json.dumps(send(HARNESSES[name].probe(str(machine.project)), name))


@pytest.mark.parametrize("name", ["CLAUDE.md", "AGENTS.md", "GEMINI.md"])
def test_any_agents_instruction_file_forbids_even_in_a_legacy_encoding(talk, machine, name):
    machine.write(name, "# Café\n\n- Never edit new.py\n".encode("latin-1"))
    talk.user("fix the greeting")
    assert [talk.write("other.py"), bool(talk.write("new.py"))] == [None, True]


@only(Codex, Gemini, Opencode, Pi)
def test_only_opencode_puts_force_before_a_pause(talk, machine):
    hook = Hook(str(machine.project), 1, {}, machine.home)
    origin, _ = HARNESSES[talk.name].read({**talk.fields, "hook_event_name": "SessionStart"}, hook)
    assert origin.force_before_pause == (talk.name == "opencode")
