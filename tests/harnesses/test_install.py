"""`remit init` and `uninstall` for all but Claude Code, and what `remit doctor` asks of every adapter."""

import json
import os
import pty
import subprocess

import pytest
from click.testing import CliRunner

from remit.cli import remit
from remit.cli.install import init, uninstall
from remit.config.settings import load_settings
from remit.errors import DocumentError
from remit.harnesses import claude_code, codex, copilot, cursor, gemini, opencode, pi
from remit.harnesses.harness import Installation
from remit.harnesses.launcher import hook_command

BLOCK = json.dumps({"opencode-castlegate": {"validate": {"skip": ["bash"], "failOpenOnError": False}}})


@pytest.fixture
def run(machine, monkeypatch):
    monkeypatch.chdir(machine.project)
    for name in ("CODEX_HOME", "COPILOT_HOME", "GEMINI_CLI_HOME", "CLAUDE_CONFIG_DIR", "PI_CODING_AGENT_DIR"):
        monkeypatch.delenv(name, raising=False)

    def run(command, words="", code=0):
        result = CliRunner().invoke(remit, [command.name, *words.split()], catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result.output

    return run


@pytest.fixture
def installation(machine):
    return Installation("project", machine.project, machine.folders, {})


def files(machine):
    found = (path for path in machine.home.rglob("*") if path.is_file() and ".local" not in path.parts)
    return {path: path.read_bytes() for path in found}


@pytest.mark.parametrize("scope", ["project", "user"])
@pytest.mark.parametrize("harness", [codex, copilot, cursor, gemini, opencode, pi])
def test_twice_is_once_and_uninstall_restores_every_byte(machine, run, harness, scope):
    for folder in (machine.home, machine.project):
        machine.write(folder / ".gemini/settings.json", '{\r\n  // mine\r\n  "hooks": {"disabled": []} /* too */\r\n}')
        machine.write(folder / ".codex/hooks.json", '{"hooks": {"Stop": [{"hooks": [{"command": "true"}]}]}}')
        machine.write(folder / ".cursor/hooks.json", '{"version": 1, "hooks": {"stop": [{"command": "true"}]}}')
    before, words = files(machine), f"--target {harness.HARNESS.name} --scope {scope}"
    installation = Installation(scope, machine.project, machine.folders, {})
    assert "added remit to" in run(init, words)
    assert "already" in run(init, words)
    assert harness.HARNESS.installed(installation) == [hook_command(harness.HARNESS.name)]
    assert "removed" in run(uninstall, words)
    assert harness.HARNESS.installed(installation) == []
    assert files(machine) == before


def test_with_no_target_it_finds_the_agents_on_the_path(machine, run, monkeypatch):
    for name in ("codex", "opencode"):
        machine.write(machine.home / "bin" / name, "").chmod(0o755)
    monkeypatch.setenv("PATH", str(machine.home / "bin"))
    assert [line.split(":")[0] for line in run(init).splitlines() if "added" in line] == ["opencode", "codex"]


def test_codexs_trust_is_left_to_the_user_and_outlives_init(machine, run, installation):
    assert "Hooks need review" in run(init, "--target codex")
    assert not (machine.home / ".codex").exists()
    path = machine.project / ".codex/hooks.json"
    hooks = json.loads(path.read_text())
    hooks["hooks"]["Stop"].append({"hooks": [{"type": "command", "command": "true"}]})
    path.write_text(json.dumps(hooks))

    assert "leave the sandbox" in run(init, "--target codex --approve-prompts")
    now = json.loads(path.read_text())["hooks"]
    assert "approve-prompts" in now.pop("PermissionRequest")[0]["hooks"][0]["command"]
    assert now == hooks["hooks"]
    run(init, "--target codex")
    assert json.loads(path.read_text()) == hooks

    state = f'[hooks.state."{path}:stop:0:0"]\ntrusted_hash = "sha256:of an older entry"\n'
    machine.write(machine.home / ".codex/config.toml", state + "[features]\nhooks = false\n")
    off, untrusted = codex.problems(installation)
    assert "switches all hooks off" in off
    assert "PostToolUse, Stop" in untrusted


def test_the_option_is_off_unless_it_is_given(machine, run):
    path = machine.project / ".opencode/plugins/remit.js"
    assert "`ask` rules" in run(init, "--target opencode --approve-prompts")
    assert "APPROVE_PROMPTS = true" in path.read_text()
    run(init, "--target opencode")
    assert "APPROVE_PROMPTS = false" in path.read_text()
    assert "only for" in run(init, "--target gemini --approve-prompts", code=2)


def test_somebody_elses_plugin_of_that_name_stays(machine, installation):
    path = machine.write(".opencode/plugins/remit.js", "// mine\n")
    with pytest.raises(DocumentError, match="not remit's plugin"):
        opencode.install(installation)
    assert not opencode.uninstall(installation).changed
    assert path.read_text() == "// mine\n"


@pytest.mark.parametrize("scope", ["project", "user"])
@pytest.mark.parametrize("value", ["off", "always"])
def test_understanding(machine, run, scope, value):
    run(init, f"--target gemini --scope {scope} --understanding {value}")
    settings = load_settings(machine.folders, machine.project)
    assert settings.understanding == value
    assert settings.sources["understanding"].endswith(".remit.yaml" if scope == "project" else "config.yaml")


def test_understanding_does_not_trust_what_a_clone_brought(machine, run):
    machine.write(".remit.yaml", "shadow: true\n")
    assert "run `remit trust`" in run(init, "--target gemini --understanding off")
    assert load_settings(machine.folders, machine.project).shadow is False


def test_init_shows_what_the_block_loosens_and_trusts_it_only_on_a_yes_at_a_terminal(machine, run, installation):
    machine.write("opencode.json", BLOCK)
    output = run(init, "--target opencode")
    assert 'validate.skip: [] -> ["bash"]' in output
    assert "failOpenOnError" not in output
    assert "ignored until you run `remit trust`" in opencode.problems(installation)[0]

    ours, theirs = pty.openpty()
    os.write(ours, b"y\n")
    command = [machine.bin / "remit", "init", "--target", "opencode"]
    subprocess.run(command, stdin=theirs, cwd=machine.project, env=machine.env, check=True, capture_output=True)
    os.close(ours)
    os.close(theirs)
    assert opencode.problems(installation) == []


@pytest.mark.parametrize(
    ("harness", "name", "text", "problem"),
    [
        (claude_code, ".claude/settings.local.json", '{"disableAllHooks": true}', "disableAllHooks"),
        (copilot, ".claude/settings.local.json", '{"disableAllHooks": true}', "disableAllHooks"),
        (copilot, ".github/copilot/settings.json", '{"disableAllHooks": true}', "disableAllHooks"),
        (copilot, ".github/hooks/remit.json", '"$HOME/.local/share/remit/hook.sh"', "not as remit wrote it"),
        (
            cursor,
            ".cursor/hooks.json",
            '{"hooks": {"stop": [{"command": "$HOME/.local/share/remit/hook.sh"}]}}',
            "lacks",
        ),
        (pi, ".pi/extensions/remit.js", None, "not this release's extension"),
        (pi, "../.pi/agent/trust.json", '{"/": false}', "distrusts"),
        (gemini, "../.gemini/settings.json", '{"hooksConfig": {"enabled": false}}', "all hooks off"),
        (gemini, "../.gemini/settings.json", '{"hooksConfig": {"disabled": ["remit"]}}', "/hooks enable remit"),
        (gemini, "../.gemini/trustedFolders.json", '{"/": "DO_NOT_TRUST"}', "distrusts"),
        (gemini, "../.config/remit/config.yaml", "validate: {tools: [bash]}", "add run_shell_command"),
        (gemini, ".gemini/settings.json", None, "lacks remit's hook for BeforeAgent"),
        (opencode, ".opencode/plugins/remit.js", None, "not this release's plugin"),
        (opencode, "opencode.json", '{"plugin": ["opencode-castlegate@latest"]}', "two gates"),
        (opencode, "../.config/opencode/opencode.json", BLOCK, "ignored outside a project"),
    ],
)
def test_problems(machine, installation, harness, name, text, problem):
    harness.install(installation)
    assert harness.problems(installation) == []
    machine.write(name, text or (machine.project / name).read_text().replace("BeforeAgent", "Other") + "\n")
    [found] = harness.problems(installation)
    assert problem in found
