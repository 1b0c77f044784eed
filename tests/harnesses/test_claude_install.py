import codecs
import json
import subprocess

import pytest

from remit import RemitError
from remit.harnesses import claude_code
from remit.harnesses.harness import Installation
from remit.harnesses.launcher import hook_command, is_hook_command

MINE = {"matcher": "Bash", "hooks": [{"type": "command", "command": "my-remit-like-guard"}]}
SETTINGS = {"model": "opus", "env": {"GREETING": "héllo"}, "hooks": {"PreToolUse": [MINE]}, "permissions": {"deny": []}}


@pytest.fixture
def installation(machine):
    return Installation("project", machine.project, machine.folders, {})


def commands(path, event):
    groups = json.loads(path.read_text("utf-8-sig"))["hooks"][event]
    return [hook["command"] for group in groups for hook in group["hooks"]]


@pytest.mark.parametrize(
    "original",
    [
        json.dumps(SETTINGS, indent=2).encode() + b"\n",
        json.dumps(SETTINGS, indent="\t", ensure_ascii=False).encode(),
        json.dumps(SETTINGS, separators=(",", ":")).encode(),
        codecs.BOM_UTF8 + json.dumps(SETTINGS, indent=4).replace("\n", "\r\n").encode(),
    ],
)
def test_install_keeps_the_rest_and_uninstall_restores_every_byte(machine, installation, original):
    path = machine.write(".claude/settings.json", original)
    path.chmod(0o640)
    assert claude_code.install(installation).changed
    assert commands(path, "PreToolUse") == ["my-remit-like-guard", hook_command("claude-code")]
    assert json.loads(path.read_text("utf-8-sig"))["env"] == SETTINGS["env"]

    installed = path.read_bytes()
    assert not claude_code.install(installation).changed
    assert path.read_bytes() == installed

    assert claude_code.uninstall(installation).changed
    assert not claude_code.uninstall(installation).changed
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (original, 0o640)


def test_uninstall_leaves_no_file_where_there_was_none(machine):
    for scope, folder in [("project", machine.project), ("user", machine.home)]:
        machine.remit("init", "--target", "claude-code", "--scope", scope)
        assert all(map(is_hook_command, commands(folder / ".claude/settings.json", "UserPromptSubmit")))
        machine.remit("uninstall", "--target", "claude-code", "--scope", scope)
        assert not (folder / ".claude").exists()


def test_a_hook_that_the_user_put_beside_remits_survives(machine, installation):
    path = claude_code.install(installation).path
    data = json.loads(path.read_text())
    data["hooks"]["Stop"][0]["hooks"].append({"type": "command", "command": "notify-me"})
    path.write_text(json.dumps(data, indent=2))
    claude_code.install(installation)
    assert commands(path, "Stop") == ["notify-me", hook_command("claude-code")]
    claude_code.uninstall(installation)
    assert json.loads(path.read_text()) == {
        "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "notify-me"}]}]}
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n  "model": "opus"\n  "env": {}\n}', "settings.json:3: not valid JSON"),
        ('{\n  // mine\n  "env": {}\n}', "settings.json:2: not valid JSON"),
        ('{\n  "hooks": []\n}', "settings.json:2: hooks: expected an object"),
        ('{"hooks": {\n\n"Stop": "x"}}', "settings.json:3: hooks.Stop: expected a list"),
        ("[]", "settings.json:1: expected an object"),
        ("{}".encode("utf-16"), "settings.json:1: saved as UTF-16"),
    ],
)
@pytest.mark.parametrize("verb", ["init", "uninstall"])
def test_a_file_that_does_not_parse_is_refused_untouched(machine, verb, text, message):
    path = machine.write(".claude/settings.json", text)
    before = path.read_bytes()
    assert message in machine.remit(verb, "--target", "claude-code", code=1)
    assert path.read_bytes() == before


def test_the_users_own_link_is_followed_and_a_projects_is_not(machine, installation):
    dotfile = machine.write(machine.home / "dotfiles/claude.json", '{"model": "opus"}')
    for folder in (machine.home, machine.project):
        (folder / ".claude").mkdir()
        (folder / ".claude/settings.json").symlink_to(dotfile)
    with pytest.raises(RemitError, match="leads out of the project"):
        claude_code.install(installation)
    assert "hooks" not in dotfile.read_text()
    claude_code.install(Installation("user", machine.project, machine.folders, {}))
    assert "hooks" in dotfile.read_text()
    assert (machine.home / ".claude/settings.json").is_symlink()


def test_the_command_does_nothing_for_a_teammate_without_remit(machine):
    done = subprocess.run(["sh", "-c", hook_command("claude-code")], env=machine.env, input=b"{}", capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_the_grill_command_comes_and_goes_with_the_hooks(machine, installation):
    claude_code.install(installation)
    assert "Understanding Report" in (machine.project / ".claude/commands/grill.md").read_text()
    claude_code.uninstall(installation)
    assert not (machine.project / ".claude").exists()


def test_a_grill_command_of_the_users_own_stays(machine, installation):
    path = machine.write(".claude/commands/grill.md", "Ask me hard questions.")
    claude_code.install(installation)
    claude_code.uninstall(installation)
    assert path.read_text() == "Ask me hard questions."
