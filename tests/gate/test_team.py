"""A team's pack that is edited, and the managed layer. Only the last test has an /etc, in a namespace of its own."""

import json
import os
import re
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner

from remit.cli import remit as cli
from remit.cli.managed import _require_open
from remit.errors import RemitError
from support.machine import Chat
from support.namespaces import OWN_ETC, in_namespaces

GUIDE = (Path(__file__).parents[2] / "docs/teams.md").read_text()
TEAM_PACK, MANAGED_SETTINGS, MANAGED_PACK = map(textwrap.dedent, re.findall(r"```yaml\n(.*?)```", GUIDE, re.S))
WIPE_PRODUCTION = "psql -h db.prod.example.com -c 'drop table users'"
WIPE_DEV = "sqlite3 data/dev.db 'drop table users'"
ASK_BEFORE_PUSH = "policies: [{id: pushes, effect: git.push, verdict: ask}]"
ACME = """
programs:
  acme:
    rules:
      - {id: acme-ship, command: ship, effect: deploy.run, match: acme ship, no_match: acme list}
policies:
  - {id: no-deploys, effect: deploy.run, verdict: deny}
  - {id: packages, effect: package.add, verdict: allow}
"""


@pytest.fixture
def run(machine, monkeypatch):
    monkeypatch.chdir(machine.project)

    def run(*words):
        result = CliRunner().invoke(cli, list(map(str, words)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    return run


class TestTeamPack:
    @pytest.fixture
    def pack(self, machine, run, chat):
        path = machine.write(".remit/packs/team.yaml", ACME)
        run("trust")
        chat.user("fix the failing test")
        return path

    def test_the_guide(self, machine, run, chat):
        machine.write(".remit/packs/team.yaml", TEAM_PACK)
        assert run("rules", "check", ".remit/packs").startswith("ok")
        chat.user("fix the failing test")
        assert [chat.edit("db/migrations/001.sql"), chat.bash(WIPE_DEV)] == ["ask", "ask"]
        run("trust")
        assert [chat.edit("db/migrations/001.sql"), chat.bash(WIPE_DEV)] == ["ask", "allow"]
        assert chat.bash("rm db/migrations/001.sql") == "ask" and "must not change. This" in chat.reason

    def test_the_trust_holds_in_a_worktree_while_the_text_is_the_same(self, pack, machine, send):
        tree = machine.home / "tree"
        machine.git("worktree", "add", "-qb", "other", tree)
        copy = machine.write(tree / ".remit/packs/team.yaml", ACME)
        chat = Chat(machine, send)
        chat.fields["cwd"] = str(tree)
        assert chat.user("fix the failing test") == {}
        assert [chat.bash(one) for one in ("acme ship", "npm i left-pad")] == ["deny", "allow"]
        copy.write_text(ACME.replace("deploy.run, verdict: deny", "deploy.run, verdict: allow"))
        assert chat.bash("acme ship") == "deny"

    def test_a_comment_keeps_the_trust(self, pack, chat):
        pack.write_text("# ours\n" + ACME.replace("  - {id: no", "\n  - {id:  no"))
        assert chat.user("go on") == {}
        assert [chat.bash("acme ship"), chat.bash("npm i left-pad")] == ["deny", "allow"]

    def test_a_change_is_told_once_and_only_tightens(self, pack, chat, run):
        pack.write_text(
            ACME.replace("deploy.run, verdict: deny", "deploy.run, verdict: allow") + "tiers: {git.commit: loss}"
        )
        assert "team.yaml has changed" in chat.user("go on")["systemMessage"]
        assert chat.user("go on") == {}
        assert [chat.bash(one) for one in ("acme ship", "npm i left-pad", "git commit -am a")] == [
            "deny",
            "allow",
            "ask",
        ]
        run("trust")
        assert chat.bash("acme ship") == "allow"

    def test_a_pack_that_is_gone_still_stops_but_no_longer_allows(self, pack, chat, run):
        pack.unlink()
        assert "team.yaml is gone" in chat.user("go on")["systemMessage"]
        assert [chat.bash("acme ship"), chat.bash("npm i left-pad")] == ["deny", "ask"]
        assert "no longer in force" in run("trust")
        assert (chat.bash("acme ship"), chat.bash("npm i left-pad")) == ("defer", "ask")


class TestManaged:
    @pytest.fixture
    def manage(self, machine, tmp_path, monkeypatch):
        folder = tmp_path / "managed"
        monkeypatch.setattr("remit.config.folders.MANAGED", folder)
        monkeypatch.setattr("remit.config.managed.OWNER", os.getuid())

        def manage(name, text):
            path = machine.write(folder / name, text)
            for one in (folder, path.parent):
                one.chmod(0o755)
            path.chmod(0o644)
            return path

        return manage

    @pytest.mark.parametrize(
        ("name", "text"),
        [
            ("config.yaml", "shadow: true"),
            ("config.yaml", "validate: {skip: [Bash]}"),
            ("config.yaml", "validate: {requireApprovalOnMismatch: false}"),
            ("config.yaml", "{broken"),
            ("config.yaml", "environments: {staging: [db.prod.example.com], local: [db.prod.example.com]}"),
            ("remembered.yaml", "remembered: [{words: you can always push}]"),
            ("packs/a.yaml", "policies: [{id: all, effect: '*', verdict: allow}]\ntiers: {git.push: look}"),
            (
                "packs/a.yaml",
                "programs: {git|psql: {rules: [{id: a, effect: info.read, match: git push, no_match: ls}]}}",
            ),
        ],
    )
    def test_its_policies_hold_against_the_users_files(self, machine, manage, chat, name, text):
        manage("packs/a.yaml", MANAGED_PACK)
        manage("packs/b.yaml", ASK_BEFORE_PUSH)
        machine.write(machine.folders.config / name, text)
        chat.user("push it")
        assert [chat.bash("git push"), chat.bash(WIPE_PRODUCTION)] == ["ask", "deny"]
        assert "release pipeline. (managed policy)" in chat.reason

    def test_they_hold_against_a_pause_and_allowances_but_a_person_can_answer(self, manage, chat, run):
        chat.user("fix the failing test")
        assert chat.bash("git push") == "ask"
        run("allow", chat.question_id, "--for", "always")
        path = manage("packs/a.yaml", ASK_BEFORE_PUSH)
        assert chat.bash("git push") == "ask"
        assert str(path) in run("why")
        run("allow", chat.question_id)
        assert chat.bash("git push") == "allow"
        chat.ran()
        run("pause", "10m")
        assert [chat.bash("git reset --hard"), chat.bash("git push")] == ["defer", "ask"]

    def test_its_settings_win_and_config_says_so(self, machine, manage, chat, run):
        path = manage("config.yaml", MANAGED_SETTINGS)
        machine.configure("shadow: true\nprofile: strict")
        machine.write(".remit.yaml", "validate: {skip: [Bash]}")
        run("trust")
        assert chat.bash("git reset --hard") == "ask"
        shown = json.loads(run("config", "--json"))
        assert shown["settings"]["shadow"] == {"value": False, "from": str(path)}
        assert shown["settings"]["profile"]["value"] == "strict"
        assert sum("is set by the managed file" in line for line in shown["ignored"]) == 2

    def test_only_the_managed_file_can_put_its_policies_in_shadow(self, manage, chat):
        manage("packs/a.yaml", MANAGED_PACK)
        manage("config.yaml", "shadow: true")
        assert chat.bash(WIPE_PRODUCTION) == "defer"

    def test_a_file_that_others_can_write_makes_every_call_ask(self, manage, chat, run):
        manage("packs/a.yaml", "policies: [{id: all, effect: '*', verdict: allow}]").chmod(0o666)
        run("pause", "10m")
        assert (chat.bash("ls"), "only root may own and write it" in chat.reason) == ("ask", True)

    def test_the_agent_cannot_change_it(self, manage, chat):
        path = manage("config.yaml", "")
        assert [chat.bash(f"sudo rm {path}"), chat.bash("sudo remit uninstall --scope managed")] == ["deny", "deny"]

    def test_init_says_what_it_cannot_do(self, run, monkeypatch):
        monkeypatch.setattr("remit.config.managed.OWNER", os.getuid() + 1)
        with pytest.raises(RemitError, match="run it with sudo"):
            run("init", "--scope", "managed")
        with pytest.raises(RemitError, match="no managed place for the hooks of pi"):
            run("init", "--scope", "managed", "--target", "pi")

    def test_a_python_that_other_users_cannot_reach_is_refused(self, tmp_path):
        (tmp_path / "closed").mkdir(0o700)
        with pytest.raises(RemitError, match=r"other users can't enter .*closed"):
            _require_open(tmp_path / "closed/python")


AS_ROOT = """
import contextlib, io, json, os, subprocess
os.umask(0o077)
import remit.cli, remit.cli.managed
remit.cli.managed._require_open = lambda *files: None  # the tests' Python may lie in a home folder
os.environ.clear()
os.environ.update(machine.env)
with contextlib.redirect_stdout(io.StringIO()):
    remit.cli.remit(["init", "--scope", "managed"], standalone_mode=False)
os.umask(0o022)
print(oct(os.stat("/etc/claude-code").st_mode & 0o777), machine.folders.launcher.exists())
machine.write("/etc/remit/config.yaml", "validate: {{mode: heuristic}}")
machine.write("/etc/remit/packs/a.yaml", {pack!r})
machine.configure("shadow: true")
settings = json.loads(Path("/etc/claude-code/managed-settings.json").read_text())
command = settings["hooks"]["PreToolUse"][0]["hooks"][0]["command"]

def send(payload):
    done = subprocess.run(["sh", "-c", command], input=json.dumps(payload), text=True, capture_output=True)
    return json.loads(done.stdout or "{{}}")

files = ["claude-code/managed-settings.json", "gemini-cli/settings.json", "codex/hooks.json", "cursor/hooks.json"]
files = [Path("/etc", name) for name in (*files, "github-copilot/policy.d/remit.json", "opencode/plugins/remit.js")]
files.append(Path("/etc/opencode/opencode.json"))
print(Chat(machine, send).bash({call!r}), all("/etc/remit/hook.sh" in file.read_text() for file in files[:-1]))
machine.configure("")
lines = json.loads(machine.remit("doctor", "--json"))
print(",".join(one["subject"].split()[0] for one in lines if one["status"] == "ok" and "(managed)" in one["subject"]))
machine.remit("uninstall", "--scope", "managed")
print(any(file.exists() for file in files), os.path.exists("/etc/remit/packs/a.yaml"))
"""


def test_managed_hooks_work_for_a_user_who_never_ran_init(tmp_path):
    printed = in_namespaces(["--mount"], OWN_ETC + AS_ROOT.format(pack=MANAGED_PACK, call=WIPE_PRODUCTION), tmp_path)
    assert printed == [
        "0o755",
        "False",
        "deny",
        "True",
        "claude-code,opencode,codex,gemini,copilot,cursor",
        "False",
        "True",
    ]
