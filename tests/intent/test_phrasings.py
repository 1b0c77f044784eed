"""Plays the tables in phrasings/ through the whole gate, with no judge. The tables are model-labelled.

`$ CALL` starts a table: a shell command, `Edit PATH`, `Read PATH`, or an MCP tool and its arguments. Each row after it
is a conversation, with its steps between `||`:

    + the call runs without a question
    - it asks
    ! it asks, and the judge is given nothing that could change that
    x it asks, because of a prohibition or a scope

A step is the user's words, `agent: TEXT`, `ran: CALL` or `approved: CALL`. `\\n` is a line break.
"""

from functools import partial
from pathlib import Path

import pytest

from remit.config.folders import Folders
from remit.events import AboutToCall, AgentSaid, Called, Origin, UserSaid
from remit.gate import Gatekeeper
from remit.models.calls import call_of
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


@pytest.mark.parametrize(("call", "expected", "conversation"), list(rows()))
def test_phrasing(world, request, monkeypatch, call, expected, conversation):
    machine, keeper = world
    read = partial(call_of, root=str(machine.project), home=str(machine.home))
    origin = Origin("api", request.node.name, str(machine.project), environment={"REMIT_MODE": "heuristic"})
    for step in conversation.split(" || "):
        who, _, text = step.partition(": ")
        if who in ("ran", "approved"):
            keeper.handle(origin, AboutToCall(read(text)))
            keeper.handle(origin, Called(read(text), decider="person" if who == "approved" else "machine"))
        else:
            keeper.handle(origin, AgentSaid(text) if who == "agent" else UserSaid(step))
    made, rule_on = [], rulings.Policy.rule_on
    monkeypatch.setattr(rulings.Policy, "rule_on", lambda *given: made.append(rule_on(*given)) or made[-1])

    verdict = keeper.handle(origin, AboutToCall(read(call))).verdict

    story = f"{expected} {conversation!r} $ {call} => {verdict.reason}"
    if expected == "+":
        assert verdict.verdict == "allow", story
    else:
        assert (verdict.verdict, verdict.stage) == ("ask", "keyword"), story
    if expected == "!":
        assert any(one.answer == "ask" and not one.passages for one in made), story
    if expected == "x":
        assert any("against the user's words" in one.why for one in made), story
