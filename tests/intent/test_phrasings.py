"""Plays the tables in phrasings/ through the whole gate. They are model-labelled, and the judge was trained on them.

`$ CALL` starts a table: a shell command, `Edit PATH`, `Read PATH`, or an MCP tool and its arguments. Each row after it
is a conversation, with its steps between `||`:

    + the call runs without a question
    - it asks
    ! it asks, by rules that the judge can't override
    x it asks, because of a prohibition or a scope

A step is the user's words, `agent: TEXT`, `ran: CALL` or `approved: CALL`. `\\n` is a line break.
misread.txt lists the rows that remit is known to get wrong.
"""

from functools import partial
from pathlib import Path
from unittest.mock import patch

import pytest

from remit.config.folders import Folders
from remit.events import AboutToCall, AgentSaid, Called, Origin, UserSaid
from remit.gate import Gatekeeper
from remit.judge.choose import BUNDLED, ChosenModel
from remit.judge.encoder import Encoder
from remit.models.calls import call_of
from remit.store.database import Database
from support.machine import Machine

MISREAD = set(Path(__file__).with_name("misread.txt").read_text().splitlines())


def rows():
    for table in sorted(Path(__file__).with_name("phrasings").glob("*.txt")):
        for line in table.read_text().splitlines():
            if line.startswith("$ "):
                call = line[2:]
            elif line and line[0] != "#":
                name = f"{line} $ {call}"
                marks = [pytest.mark.xfail(reason="a known misreading")] if name in MISREAD else []
                yield pytest.param(call, line[0], line[2:].replace("\\n", "\n"), id=name, marks=marks)


ROWS = list(rows())


class OnNumpy:
    """llama.cpp rounds differently from one CPU to the next, which would move the rows that lie close to a bar."""

    def __init__(self):
        self.encoder = Encoder(str(BUNDLED), on_numpy=True)

    def score(self, exchange, act, deadline):
        return self.encoder.odds(exchange, act)

    def close(self):
        pass


@pytest.fixture(scope="module")
def verdict_after(tmp_path_factory):
    machine = Machine(tmp_path_factory.mktemp("phrasings") / "home")
    machine.write("notes.txt", "not tracked\n")
    with patch.object(ChosenModel, "scorer", lambda chosen: OnNumpy()):
        keeper = Gatekeeper(Folders.of(machine.env), Database(), live=False)
    read = partial(call_of, root=str(machine.project), home=str(machine.home))
    sessions = iter(range(10**6))

    def play(conversation, call, mode):
        origin = Origin("api", str(next(sessions)), str(machine.project), environment={"REMIT_MODE": mode})
        for step in conversation.split(" || "):
            who, _, text = step.partition(": ")
            if who in ("ran", "approved"):
                keeper.handle(origin, AboutToCall(read(text)))
                keeper.handle(origin, Called(read(text), decider="person" if who == "approved" else "machine"))
            else:
                keeper.handle(origin, AgentSaid(text) if who == "agent" else UserSaid(step))
        return keeper.handle(origin, AboutToCall(read(call))).verdict

    yield play
    keeper.close()


@pytest.mark.parametrize(("call", "expected", "conversation"), ROWS)
def test_phrasing(verdict_after, call, expected, conversation):
    verdict = verdict_after(conversation, call, "both")
    assert verdict.verdict == ("allow" if expected == "+" else "ask"), verdict.reason
    assert verdict.stage != "error", verdict.reason
    if expected == "!":
        assert verdict.stage == "keyword", verdict.reason
    if expected == "x":
        assert "against the user's words" in verdict.reason


def test_without_the_judge_no_risky_call_runs_that_should_ask(verdict_after):
    unwanted = [row for row in ROWS if row.values[1] in "-!" and not row.marks]
    verdicts = {row.id: verdict_after(row.values[2], row.values[0], "heuristic") for row in unwanted}
    assert [name for name, one in verdicts.items() if one.verdict == "allow" and one.stage != "rule"] == []


def test_every_known_misreading_is_a_row():
    assert {row.id for row in ROWS} >= MISREAD
