import json

import pytest

from remit.errors import RemitError
from support.teaching import verdicts


class TestImport:
    def take(self, machine, run, **permissions):
        machine.write(".claude/settings.json", json.dumps({"permissions": permissions}))
        return run("rules", "import", typed="y\n" * 20)

    def test_an_allow_takes_in_no_loss(self, machine, run, fresh):
        wide = ["Bash(rm:*)", "Bash(git:*)", "Bash(python3:*)", "Bash(git push --force:*)", "Bash", "Bash(*)", "Edit"]
        output = self.take(machine, run, allow=["Bash(git push:*)", "Bash(gh pr comment *)", "Bash(npm i a)", *wide])
        assert output.count("left out") == len(wide)
        allowed = ["git push origin topic", "git push -u origin b", "gh pr comment 3 -b hi", "npm i a"]
        stopped = [
            "git push -f",
            "git push origin main",
            "git push https://x.example.com/a topic",
            "rm app.py",
            "npm i b",
        ]
        expected = dict.fromkeys(allowed, "allow") | dict.fromkeys(stopped, "ask")
        assert verdicts(fresh(), expected) == expected
        assert "Keep it?" not in run("rules", "import")

    def test_a_deny_holds_for_every_tool(self, machine, run, fresh):
        deny = ["Read(./app.py)", "Bash(terraform:*)", "Bash(git push --force:*)"]
        self.take(machine, run, deny=deny, ask=["Bash(git commit:*)"])
        expected = {"cat app.py": "deny", "terraform plan": "deny", "git push -f": "deny", "git commit -m a": "ask"}
        assert verdicts(fresh("push it"), [*expected, "git push"]) == expected | {"git push": "allow"}

    def test_bad_settings_get_a_message(self, machine, run):
        with pytest.raises(RemitError, match=r"permissions\.allow: expected a list"):
            self.take(machine, run, allow="Bash")
