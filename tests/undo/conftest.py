import pytest

from remit.undo import keeper
from support.losses import Agent


@pytest.fixture
def patient(monkeypatch):
    """A busy machine is not to make a copy late."""
    monkeypatch.setattr(keeper, "_SAVE_SECONDS", 60)
    monkeypatch.setattr(keeper, "_WAIT_SECONDS", 60)


@pytest.fixture
def agent(machine, send, patient):
    """In a project with an unsaved edit, an untracked file and an ignored one. The user has not spoken yet."""
    made = Agent(machine, send)
    machine.write(".git/info/exclude", ".env\n*.db\nnode_modules/\n")
    machine.write("notes.txt", "my notes\n")
    machine.write(".env", "PASSWORD=hunter2hunter2\n").chmod(0o600)
    return made
