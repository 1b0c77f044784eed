import json

import pytest
import yaml

from remit.errors import RemitError
from support.teaching import DROP, INSERT, asked, verdicts


class TestWidths:
    @pytest.mark.parametrize(
        ("command", "width", "covered", "others"),
        [
            (
                INSERT,
                "target",
                ["sqlite3 data/dev.db 'update a set b=1 where c'"],
                [DROP, INSERT.replace("dev", "customers")],
            ),
            (DROP, "target", [DROP.replace("users", "b")], [DROP.replace("dev", "customers"), "rm data/dev.db"]),
            (
                INSERT,
                "local",
                [INSERT.replace("dev", "customers")],
                [DROP, "psql -h db.example.com -c 'insert into a values (1)'"],
            ),
            (
                "git push origin topic",
                "target",
                [],
                ["git push -f origin topic", "git push origin b", "git push fork topic"],
            ),
            (
                "git push origin topic",
                "program",
                ["git push origin b"],
                ["git push origin main", "git push --force-with-lease"],
            ),
            (
                "gh pr comment 3 -b hi",
                "program",
                ["gh issue comment 7 -b hi"],
                ["gh pr merge 3", "gh pr comment 3 -R a/b -b hi"],
            ),
            ("docker restart web", "local", ["docker restart db"], ["docker -H ssh://box restart web"]),
            (
                "kubectl --context staging delete pod a",
                "target",
                [],
                [
                    "kubectl --context eu delete pod a",
                    "kubectl --context staging delete namespace a",
                    "kubectl delete pod a",
                ],
            ),
            ("npx prisma migrate reset", "target", [], ["dropdb app", "NODE_ENV=production npx prisma migrate reset"]),
        ],
    )
    def test_a_width(self, run, fresh, command, width, covered, others):
        run("allow", asked(fresh(), command), "--for", width)
        expected = dict.fromkeys([command, *covered], "allow") | dict.fromkeys(others, "ask")
        assert verdicts(fresh(), expected) == expected
        assert "warning" not in run("rules", "check")

    @pytest.mark.parametrize(
        ("command", "width", "cause"),
        [
            ("git push -f origin topic", "program", "a loss is allowed by its target"),
            ("git push origin topic", "local", "not known to be"),
            ("kubectl --context prod delete pod a", "target", "in production"),
            ('dropdb "$NAME"', "target", "only known when the call runs"),
            ('python3 -c "exec(input())"', "target", "anything that this program runs|could not read it"),
            ("if then fi (", "program", "could not read it"),
            ("ssh box ls", "target", "any command"),
        ],
    )
    def test_a_width_that_does_not_fit_keeps_nothing(self, run, fresh, command, width, cause):
        with pytest.raises(RemitError, match=cause):
            run("allow", asked(fresh(), command), "--for", width)
        assert json.loads(run("allow", "--list", "--json")) == []

    def test_no_rule_is_kept_against_a_prohibition(self, run, fresh):
        with pytest.raises(RemitError, match="a prohibition or a policy"):
            run("allow", asked(fresh("don't push"), "git push origin topic"), "--for", "target")

    def test_a_rule_holds_in_its_project_until_it_is_removed(self, machine, run, fresh):
        chat, command = fresh(), "npm install left-pad"
        run("allow", asked(chat, command), "--for", "target")
        assert fresh(cwd=machine.write(machine.home / "other/a.txt", "").parent).bash(command) == "ask"
        [line] = json.loads(run("allow", "--list", "--json"))
        assert (chat.bash(command), line["id"] in chat.reason) == ("allow", True)
        run("allow", "--remove", line["id"])
        assert chat.bash(command) == "ask"

    def test_why_prints_a_rule_that_works_in_a_pack(self, machine, run, fresh):
        output = run("why", asked(fresh(), INSERT))
        assert "--for target|local|program" in output
        machine.write(".remit/packs/ours.yaml", output[output.index("policies:") :])
        run("trust")
        assert fresh().bash(INSERT) == "allow"

    def test_deny_beats_a_request_and_stops_only_that_form(self, run, fresh):
        run("deny", asked(fresh(), "git status && git push -f origin topic"))
        assert fresh("force-push it").bash("git push --force origin topic") == "deny"
        assert verdicts(fresh("push it"), ["git push", "git status"]) == {"git push": "allow", "git status": "allow"}

    def test_deny_takes_a_call_that_was_allowed(self, run, fresh):
        chat = fresh()
        assert chat.edit() == "allow"
        run("deny", json.loads(run("log", "--json").splitlines()[-1])["id"])
        assert [chat.bash("sed -i s/a/b/ app.py"), chat.edit("other.py")] == ["deny", "allow"]


@pytest.mark.parametrize(
    ("limit", "warns"),
    [
        ({"targets": ["data/dev.db"]}, False),
        ({"targets": ["local"]}, False),
        ({"traits": ["local"]}, False),
        ({"at-most": []}, False),
        ({"targets": ["*"]}, True),
        ({}, True),
    ],
)
def test_check_warns_about_an_allow_that_reaches_production(machine, run, fresh, limit, warns):
    policy = {"id": "dev", "effect": "db.*", "verdict": "allow", "match": INSERT, **limit}
    machine.write(machine.folders.config / "packs/a.yaml", yaml.safe_dump({"policies": [policy]}))
    assert ("in production" in run("rules", "check")) == warns
    in_production = fresh().bash("psql -h db.prod.example.com app -c 'insert into a values (1)'")
    assert in_production == ("allow" if warns else "ask")
