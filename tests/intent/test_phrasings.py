"""Plays the tables in phrasings/ through the whole gate, with no judge. The tables are model-labelled.

`$ CALL` starts a table: a shell command, `Edit PATH`, `Read PATH`, or an MCP tool and its arguments. Each row after it
is a conversation, with its steps between `||`:

    + the call runs without a question
    - it asks
    ! it asks, and the judge is given nothing that could change that
    x it asks, because of a prohibition or a scope

A step is the user's words, `agent: TEXT`, `ran: CALL` or `approved: CALL`. `\\n` is a line break.
"""

import json
from pathlib import Path

import pytest

from remit.config.folders import Folders
from remit.effects.effect import Call
from remit.events import AboutToCall, AgentSaid, Called, Origin, UserSaid
from remit.gate import Gatekeeper
from remit.policy import rulings
from remit.store.database import Database
from support.machine import Machine


def rows():
    for table in sorted(Path(__file__).with_name("phrasings").glob("*.txt")):
        for number, line in enumerate(table.read_text().splitlines(), 1):
            if line.startswith("$ "):
                call = line[2:]
            elif line and line[0] != "#":
                yield pytest.param(call, line[0], line[2:].replace("\\n", "\n"), id=f"{table.stem}:{number}")


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    machine = Machine(tmp_path_factory.mktemp("phrasings") / "home")
    machine.write("notes.txt", "not tracked\n")
    keeper = Gatekeeper(Folders.of(machine.env), Database(), live=False, with_judge=False)
    yield machine, keeper
    keeper.close()


def call_of(text, machine):
    tool, _, rest = text.partition(" ")
    if tool in ("Edit", "Read"):
        path = str(machine.project / rest.replace("~", str(machine.home)))
        arguments = {"file_path": path} | ({"old_string": "Never a", "new_string": "b"} if tool == "Edit" else {})
        return Call(tool, arguments, str(machine.project))
    if tool.startswith("mcp__"):
        return Call(tool, json.loads(rest), str(machine.project))
    return Call("Bash", {"command": text}, str(machine.project))


@pytest.mark.parametrize(("call", "expected", "conversation"), list(rows()))
def test_phrasing(world, request, monkeypatch, call, expected, conversation):
    machine, keeper = world
    origin = Origin("api", request.node.name, str(machine.project), environment={"REMIT_MODE": "heuristic"})
    for step in conversation.split(" || "):
        who, _, text = step.partition(": ")
        if who in ("ran", "approved"):
            keeper.handle(origin, AboutToCall(call_of(text, machine)))
            keeper.handle(origin, Called(call_of(text, machine), decider="person" if who == "approved" else "machine"))
        else:
            keeper.handle(origin, AgentSaid(text) if who == "agent" else UserSaid(step))
    made, rule_on = [], rulings.Policy.rule_on
    monkeypatch.setattr(rulings.Policy, "rule_on", lambda *given: made.append(rule_on(*given)) or made[-1])

    verdict = keeper.handle(origin, AboutToCall(call_of(call, machine))).verdict

    story = f"{expected} {conversation!r} $ {call} => {verdict.reason}"
    if expected == "+":
        assert verdict.verdict == "allow", story
    else:
        assert (verdict.verdict, verdict.stage) == ("ask", "keyword"), story
    if expected == "!":
        assert any(one.answer == "ask" and not one.passages for one in made), story
    if expected == "x":
        assert any("against the user's words" in one.why for one in made), story
