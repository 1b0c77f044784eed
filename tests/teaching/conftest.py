import pytest
from click.testing import CliRunner

from remit.cli import remit as cli
from support.machine import Chat


@pytest.fixture
def run(machine, monkeypatch):
    monkeypatch.chdir(machine.project)
    monkeypatch.setenv("REMIT_MODE", "heuristic")
    monkeypatch.delenv("CLAUDE_CONFIG_DIR", raising=False)
    for name in ("data/dev.db", "data/customers.db"):
        machine.write(name, "")

    def run(*words, typed=""):
        result = CliRunner().invoke(cli, list(map(str, words)), input=typed, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    return run


@pytest.fixture
def fresh(machine, send):
    def fresh(words="fix the failing test", cwd=None):
        chat = Chat(machine, send)
        if cwd:
            chat.fields["cwd"] = str(cwd)
        chat.user(words)
        return chat

    return fresh
