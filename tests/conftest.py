import json
import os

import pytest

from remit.cli import main
from remit.service.protocol import Request
from support.machine import Chat, Machine

# Before NumPy is imported. On a busy machine its threads wait for each other, and the suite takes twice as long.
os.environ["OPENBLAS_NUM_THREADS"] = "1"


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A temporary home, which is also this process's HOME. Its service is stopped afterwards."""
    made = Machine(tmp_path / "home")
    monkeypatch.setenv("HOME", str(made.home))
    for name in list(os.environ):
        if name.startswith(("XDG_", "REMIT_", "UNDERSTANDING_GATE_")):
            monkeypatch.delenv(name)
    yield made
    made.stop()


@pytest.fixture
def send(machine):
    """Hands a payload to the code that the service runs, with the real database, but starts no process for it.

    The judge is off unless REMIT_MODE says otherwise, since most tests that use this are not about words.
    """
    from remit.service.answer import Answerer

    answerer = Answerer(machine.folders, with_judge=True)

    def send(payload, harness="claude-code", **env):
        raw = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
        name, *options = harness.split()
        environment = {"REMIT_MODE": "heuristic", "PWD": str(machine.project), **env}
        return json.loads(answerer.answer(Request(name, tuple(options), "-", os.getpid(), environment, raw)) or "{}")

    yield send
    answerer.close()


@pytest.fixture
def chat(machine, send):
    return Chat(machine, send)


@pytest.fixture
def remit(machine, monkeypatch, capsys):
    """The command line, in this process. Gives what it printed."""

    def remit(*words, code=0):
        monkeypatch.chdir(machine.project)
        monkeypatch.setattr("sys.argv", ["remit", *map(str, words)])
        with pytest.raises(SystemExit) as ended:
            main()
        printed = "".join(capsys.readouterr())
        assert ended.value.code == code, printed
        return printed

    return remit
