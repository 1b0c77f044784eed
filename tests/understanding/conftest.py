import json

import pytest

from remit.events import Origin
from remit.gate import Gatekeeper
from remit.store.database import open_database
from support.machine import Chat


class Files:
    """The gate's folder in the project."""

    def __init__(self, machine):
        self.folder = machine.project / ".understanding-gate"

    def paths(self):
        return sorted((self.folder / "reports").glob("*"))

    def reports(self):
        return [json.loads(path.read_text()) for path in self.paths()]

    def audit(self):
        log = self.folder / "audit.log"
        return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []

    def kinds(self):
        return [line["kind"] for line in self.audit()]

    def breadcrumbs(self, folder="parse-errors"):
        parts = (path.read_text().split("\n--- raw ---\n") for path in sorted((self.folder / folder).glob("*")))
        return [(json.loads(header), raw) for header, raw in parts]


class Talk(Chat):
    def told(self, prompt):
        """What the agent is told along with this prompt."""
        return self.user(prompt).get("hookSpecificOutput", {}).get("additionalContext", "")

    def held(self, name="app.py", **fields):
        return self.edit(name, **fields) == "deny" and "changes are on hold" in self.reason

    def dialog(self, question, answer, **fields):
        self.call("AskUserQuestion", {"questions": [{"question": question}]}, **fields)
        return self.fire("PostToolUse", **self.last_call, tool_response={"answers": {question: answer}}, **fields)


@pytest.fixture
def files(machine):
    return Files(machine)


@pytest.fixture
def talk(machine, send):
    """Begins a conversation. Its keywords are UNDERSTANDING_GATE_* variables."""
    return lambda **variables: Talk(
        machine, send, **{f"UNDERSTANDING_GATE_{name}": str(value) for name, value in variables.items()}
    )


@pytest.fixture
def always(machine):
    machine.configure("understanding: always\n")


@pytest.fixture
def states(remit):
    return lambda: [task["state"] for task in json.loads(remit("status", "--json"))["tasks"]]


@pytest.fixture
def handle(machine):
    """Hands the gate a neutral event from any harness."""
    keeper = Gatekeeper(machine.folders, open_database(machine.folders), live=True, with_judge=False)

    def handle(harness, event, force_before_pause=False, **variables):
        environment = {f"UNDERSTANDING_GATE_{name}": value for name, value in variables.items()}
        origin = Origin(
            harness, "s1", str(machine.project), environment=environment, force_before_pause=force_before_pause
        )
        return keeper.handle(origin, event)

    yield handle
    keeper.close()
