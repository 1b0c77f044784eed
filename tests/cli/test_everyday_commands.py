import json

import pytest

from support.machine import Chat

PUSH, RESET = "git push origin topic", "git reset --hard"


def stopped(machine, chat, command):
    """The id of the ask that a command gets."""
    assert chat.bash(command) == "ask"
    return [line["decision"] for line in machine.log() if "decision" in line][-1]


def new_chat(machine, send):
    chat = Chat(machine, send)
    chat.user("fix the failing test")
    return chat


class TestAllow:
    def test_once_clears_exactly_that_call_one_time(self, machine, send):
        chat = new_chat(machine, send)
        machine.remit("allow", stopped(machine, chat, RESET))
        assert [chat.bash(RESET + " HEAD~1"), new_chat(machine, send).bash(RESET)] == ["ask", "ask"]
        assert (chat.bash(RESET), machine.log()[-1]["stage"]) == ("allow", "journal")
        chat.ran()
        assert chat.bash(RESET) == "ask"

    @pytest.mark.parametrize(("scope", "elsewhere"), [("session", "ask"), ("project", "allow"), ("always", "allow")])
    def test_a_wider_scope_lasts_until_it_is_removed(self, machine, send, scope, elsewhere):
        chat = new_chat(machine, send)
        machine.remit("allow", stopped(machine, chat, PUSH), "--for", scope)
        assert [chat.bash(PUSH + " -q"), new_chat(machine, send).bash(PUSH)] == ["allow", elsewhere]
        assert [chat.bash(PUSH + " --force"), chat.bash("git push origin other")] == ["ask", "ask"]
        [line] = json.loads(machine.remit("allow", "--list", "--json"))
        machine.remit("allow", "--remove", line["id"])
        assert chat.bash(PUSH) == "ask"

    def test_a_loss_is_only_approved_once_and_a_never_not_at_all(self, machine, send):
        chat = new_chat(machine, send)
        asked = stopped(machine, chat, RESET)
        assert "approved once" in machine.remit("allow", asked, "--for", "always", code=1)
        assert chat.bash("rm -rf ~") == "deny"
        assert "no question" in machine.remit("allow", asked + 1, code=1)


def test_a_misread_prohibition_can_be_dropped(machine, chat):
    chat.user("fix the parser. never touch app.py")
    assert chat.edit() == "ask"
    [line] = [one for one in json.loads(machine.remit("intent", "--json"))["clauses"] if one["kind"] == "prohibition"]
    assert "never touch app.py" in line["words"]
    assert "never touch app.py" in machine.remit("intent", "--format", "raw")
    machine.remit("intent", "drop", line["number"])
    assert chat.edit() == "allow"


@pytest.mark.parametrize(
    ("meaning", "verdicts"),
    [("app.py", ["allow", "ask", "allow"]), ("no commit", ["ask", "allow", "allow"]), ("asks to", ["ask"] * 3)],
)
def test_dropping_a_line_keeps_the_rest_of_its_sentence(machine, chat, meaning, verdicts):
    chat.env["REMIT_MODE"] = "both"
    chat.user("don't touch app.py, don't commit, and open an issue")
    [line] = [one for one in json.loads(machine.remit("intent", "--json"))["clauses"] if meaning in one["meaning"]]
    machine.remit("intent", "drop", line["number"])
    assert [chat.edit(), chat.bash("git commit -m x"), chat.bash("gh issue create -t x")] == verdicts


def test_why_and_log(machine, send):
    assert "stopped no call" in machine.remit("why", code=1)
    chat = new_chat(machine, send)
    asked = stopped(machine, chat, RESET)
    chat.bash("ls")
    why = machine.remit("why")
    assert all(
        part in why for part in (RESET, "git.discard, loss", "packs/git.yaml", "fix the failing", f"allow {asked}")
    )
    assert [json.loads(line)["verdict"] for line in machine.remit("log", "--json").splitlines()] == ["ask", "allow"]
    assert "ls" not in machine.remit("log", "--verdict", "ask")
    assert machine.remit("log", "--held") == "No verdict matches.\n"
    machine.configure("unattended: true")
    chat.bash(PUSH)
    assert PUSH in machine.remit("log", "--held")


def test_config_shows_where_each_value_came_from(machine):
    machine.configure("logging: false")
    machine.write(".remit.yaml", "profile: strict\nshadow: true")
    shown = json.loads(machine.remit("config", "--json"))
    assert shown["settings"]["logging"] == {"value": False, "from": str(machine.folders.settings)}
    assert shown["settings"]["profile"]["from"].endswith(".remit.yaml")
    assert shown["settings"]["shadow"] == {"value": False, "from": "default"}
    assert "shadow waits for `remit trust`" in shown["ignored"][0]


def test_rules_check_runs_a_packs_examples(machine):
    pack = "policies:\n  - id: keep\n    effect: file.delete\n    targets: [db/]\n    verdict: ask\n"
    pack += "    match: rm {}\n    no_match: ls\n"
    assert "1 rules" in machine.remit("rules", "check", machine.write("ours.yaml", pack.format("db/a.sql")))
    output = machine.remit("rules", "check", machine.write("ours.yaml", pack.format("src/a.sql")), code=1)
    assert "ours.yaml:6: policies[0].match: `rm src/a.sql` must match" in output
    assert "git-push" in machine.remit("rules", "list", "git")


class TestDoctor:
    def problems(self, machine, code=1):
        lines = json.loads(machine.remit("doctor", "--json", code=code))
        return " ".join(line["text"] for line in lines if line["status"] == "problem")

    @pytest.fixture(autouse=True)
    def installed(self, machine):
        machine.configure("validate: {mode: heuristic}")
        machine.remit("init", "--target", "claude-code")

    def test_its_probe_is_not_taken_for_a_real_call(self, machine, chat):
        assert "refused a test call" in machine.remit("doctor")
        assert "none has called remit yet" in machine.remit("doctor")
        chat.user("hello")
        assert "last called remit" in machine.remit("doctor")

    def test_no_hooks(self, machine):
        machine.remit("uninstall", "--target", "claude-code")
        assert "remit init" in self.problems(machine)

    def test_a_moved_interpreter(self, machine):
        launcher = machine.folders.launcher
        launcher.write_text(launcher.read_text().replace(str(machine.bin), "/moved"))
        assert "has moved" in self.problems(machine)
        machine.remit("init", "--target", "claude-code")
        assert self.problems(machine, code=0) == ""

    def test_hooks_switched_off(self, machine):
        machine.write(".claude/settings.local.json", '{"disableAllHooks": true}')
        assert "disableAllHooks" in self.problems(machine)

    def test_a_broken_pack(self, machine):
        machine.write(".remit/packs/ours.yaml", "polices: []")
        assert "ours.yaml:1: polices: unknown key; did you mean 'policies'?" in self.problems(machine)

    def test_a_missing_model(self, machine):
        machine.configure("model: {path: /no/such.gguf}")
        assert "/no/such.gguf" in self.problems(machine)


def test_help_lists_every_command_and_the_shell_can_complete_them(machine):
    assert all(f"  {name} " in machine.remit("--help") for name in ("init", "approve", "model", "doctor"))
    assert machine.remit("--version").startswith("remit, version ")
    assert "replay" in machine.remit(_REMIT_COMPLETE="bash_complete", COMP_WORDS="remit rep", COMP_CWORD="1")


def test_slips_get_a_hint(machine):
    assert "did you mean 'check'?" in machine.remit("chek", code=2)
    machine.write(".remit.yml", "profile: strict\n")
    assert "rename it to .remit.yaml" in machine.remit("doctor", "--json", code=1)
    machine.write(".remit.yaml", "validate.mode: heuristic\n")
    assert "indent `mode:` under it" in machine.remit("config", code=1)


def test_init_and_uninstall_say_where_the_hooks_are(machine):
    assert "grill.md" in machine.remit("init", "--target", "claude-code", "--scope", "user")
    assert "run `remit uninstall --scope user`" in machine.remit("uninstall")
    assert "still in" not in machine.remit("uninstall", "--scope", "user")
    root, machine.project = machine.project, machine.write("src/a.py", "").parent
    assert f"run `remit init` in {root}" in machine.remit("init", "--target", "claude-code")


def test_rules_check_takes_a_folder(machine):
    machine.write("packs/a.yaml", "description: Mine\n")
    assert "a.yaml: 0 rules" in machine.remit("rules", "check", "packs")
