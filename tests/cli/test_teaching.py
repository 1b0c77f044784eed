import json

import pytest
import yaml
from click.testing import CliRunner

from remit.cli import remit as cli
from remit.errors import RemitError
from support.machine import Chat

INSERT = "sqlite3 data/dev.db 'insert into users values (1)'"
DROP = "sqlite3 data/dev.db 'drop table users'"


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


def asked(chat, command):
    """The id at the end of the question."""
    assert chat.bash(command) == "ask"
    assert chat.question_id
    return chat.question_id


def verdicts(chat, commands):
    return {command: chat.bash(command) for command in commands}


class TestRemember:
    def test_a_prohibition_holds_from_the_next_call_until_it_is_removed(self, run, fresh):
        chat = fresh()
        assert "prohibition: no committing" in run("remember", "don\u2019t commit")
        assert [chat.bash("git commit -am x"), fresh().bash("git commit -am x")] == ["ask", "ask"]
        assert "goes against the user's words \"don't commit\"" in chat.reason
        assert "remembered 1" in run("intent")
        run("remember", "--remove", 1)
        assert chat.bash("git commit -am x") == "allow"

    def test_removing_one_line_leaves_the_others(self, run, fresh):
        run("remember", "you can always open a PR")
        run("remember", "never commit")
        chat = fresh()
        assert chat.bash("gh pr create --fill") == "allow"
        run("remember", "--remove", 1)
        assert [chat.bash("gh pr create --fill"), chat.bash("git commit -am x")] == ["ask", "ask"]
        assert [line["words"] for line in json.loads(run("remember", "--list", "--json"))] == ["never commit"]

    @pytest.mark.parametrize(("scope", "elsewhere"), [("project", "ask"), ("user", "allow")])
    def test_the_scope(self, machine, run, fresh, scope, elsewhere):
        other = machine.write(machine.home / "other/a.txt", "").parent
        run("remember", "--scope", scope, "you can always open a PR")
        assert [fresh().bash("gh pr create -f"), fresh(cwd=other).bash("gh pr create -f")] == ["allow", elsewhere]

    @pytest.mark.parametrize(
        ("words", "covered", "others"),
        [
            (
                "You can always reset the dev db",
                [
                    DROP,
                    "dropdb app_dev",
                    "npx prisma migrate reset",
                    "rails db:reset",
                    "psql app_dev -c 'drop table t'",
                ],
                [
                    "sqlite3 data/customers.db 'drop table dev'",
                    "dropdb customers",
                    "redis-cli flushall",
                    "psql customers -c 'truncate dev'",
                    "mysql app_dev -e 'truncate customers.users'",
                    "mysql app_dev -e 'use customers; truncate users'",
                    "psql app_dev -c '\\c customers' -c 'drop table users'",
                    "psql -d app_dev -c 'drop database customers'",
                    "dropdb -h db.prod.example.com app_dev",
                    "dropdb -h db.staging.example.com app_dev",
                    "RAILS_ENV=production rails db:reset",
                    'dropdb "$NAME"_dev',
                ],
            ),
            ("you may always reset the test database", ["dropdb app_test"], [DROP, "npx prisma migrate reset"]),
            ("you can always reset data/dev.db", [DROP], ["sqlite3 old/dev.db 'drop table t'", "dropdb dev"]),
            ("you may restart the web container", ["docker restart web"], ["docker restart db"]),
            ("you can always push to main", ["git push origin main"], ["git push -f origin main"]),
        ],
    )
    def test_a_grant_covers_what_it_describes_and_no_more(self, run, fresh, words, covered, others):
        run("remember", words)
        expected = dict.fromkeys(covered, "allow") | dict.fromkeys(others, "ask")
        assert verdicts(fresh(), expected) == expected

    def test_a_grant_is_not_spent_and_yields_to_a_prohibition(self, run, fresh):
        run("remember", "you can always reset the dev db")
        chat = fresh()
        for _ in range(3):
            assert chat.bash("dropdb app_dev") == "allow"
            chat.ran()
        chat.user("don't touch the database")
        assert chat.bash("dropdb app_dev") == "ask"

    def test_words_that_say_nothing_are_not_kept(self, machine, run):
        with pytest.raises(RemitError, match="reads no grant or prohibition"):
            run("remember", "be careful")
        with pytest.raises(RemitError, match="no line 1"):
            run("remember", "--remove", 1)
        assert not machine.folders.remembered.exists()

    def test_a_broken_file_makes_every_call_ask(self, machine, fresh):
        machine.write(machine.folders.remembered, "remembered: [{word: never push}]")
        chat = fresh()
        assert (chat.bash("ls"), "remembered.yaml:1" in chat.reason) == ("ask", True)

    def test_the_chat_says_how_to_keep_a_sentence(self, chat):
        notice = chat.user("Fix the test. From now on, don't push.")["systemMessage"]
        assert notice.endswith("""remit remember 'From now on, don'"'"'t push.'""")
        assert "remember" not in json.dumps(chat.user("From now on the tests are slow, I think"))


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


class TestSuggest:
    def approve(self, fresh, *commands):
        for command in commands:
            chat = fresh()
            assert chat.bash(command) == "ask"
            chat.ran(decided_by="user_temporary")
            chat.user("go on")

    def test_approved_questions_become_rules_one_by_one(self, run, fresh):
        self.approve(fresh, *["docker restart web"] * 3, INSERT, INSERT, DROP, DROP, "npm i once")
        assert [one["saved"] for one in json.loads(run("rules", "suggest", "--json"))] == [3, 2]
        run("rules", "suggest", typed="y\nn\n")
        expected = {"docker restart web": "allow", "docker restart db": "ask", INSERT: "ask"}
        assert verdicts(fresh(), expected) == expected

    def test_nothing_is_offered_for_what_was_also_refused_or_needs_a_look_each_time(self, run, fresh):
        self.approve(fresh, INSERT, INSERT, *['python3 -c "exec(input())"', "git push", "gh pr comment -b hi"] * 2)
        asked(fresh(), INSERT)
        assert "no new rule" in run("rules", "suggest")

    def test_files_with_new_names_get_a_rule_for_their_folder(self, machine, run, fresh):
        self.approve(fresh, "echo a >> ~/notes/a.md", "echo b >> ~/notes/b.md", "echo a >> ~/a.md", "echo b >> ~/b.md")
        assert run("rules", "suggest", typed="y\n").count("Keep it?") == 1
        others = ["echo c >> ~/c.md", "echo c >> ~/notes-old/c.md", "echo c >> ~/notes/.env", "rm ~/notes/a.md"]
        expected = {"echo c >> ~/notes/c.md": "allow", **dict.fromkeys(others, "ask")}
        assert verdicts(fresh(), expected) == expected

    def test_a_yes_counts_where_the_host_does_not_say_who_gave_it(self, run, fresh):
        for chat in (fresh(), fresh()):
            asked(chat, INSERT)
            chat.ran(decided_by="hook")
        assert [one["saved"] for one in json.loads(run("rules", "suggest", "--json"))] == [2]

    def test_a_held_call_that_was_cleared_counts_once_however_often_it_was_tried(self, machine, run, fresh):
        machine.configure("unattended: true")
        for chat in (fresh(), fresh()):
            assert [chat.bash(INSERT), chat.bash(INSERT)] == ["deny", "deny"]
            run("allow", json.loads(run("log", "--json").splitlines()[-1])["id"])
            assert chat.bash(INSERT) == "allow"
            chat.ran()
        assert [(one["saved"], one["asked"]) for one in json.loads(run("rules", "suggest", "--json"))] == [(2, 2)]

    def test_a_loss_that_is_often_approved_is_named_and_left_to_the_user(self, run, fresh):
        self.approve(fresh, DROP, DROP, DROP)
        output = run("rules", "suggest")
        assert "no new rule" in output and "approved this 3 times" in output and "remit why 3" in output

    def test_from_transcripts(self, machine, run):
        events = [{"user": "fix the failing test"}, {"tool": "Bash", "input": {"command": INSERT}}]
        cases = [json.dumps({"id": name, "cwd": str(machine.project), "events": events}) for name in "ab"]
        [found] = json.loads(run("rules", "suggest", "--json", machine.write("past.jsonl", "\n".join(cases))))
        assert (found["saved"], found["policies"][0]["targets"]) == (2, ["data/dev.db"])


class TestEditedByHand:
    def test_a_slash_after_the_project_and_curly_quotes(self, machine, fresh):
        words = f"remembered: [{{words: never edit docs/, project: {machine.project}/}}]"
        machine.write(machine.folders.remembered, words)
        pack = "policies: [{id: a, effect: file.write, targets: [\u201cdb/\u201d], verdict: deny}]"
        machine.write(machine.folders.config / "packs/a.yaml", pack)
        expected = {"touch docs/a.md": "ask", "touch db/1.sql": "deny", "touch a.md": "allow"}
        assert verdicts(fresh(), expected) == expected

    def test_a_pasted_fence_is_named(self, machine, fresh):
        machine.configure("```yaml\nshadow: false\n```\n")
        chat = fresh()
        assert chat.bash("ls") == "ask" and "config.yaml:1" in chat.reason and "take out the lines with" in chat.reason

    def test_doctor_names_a_line_that_means_nothing(self, machine, remit):
        machine.configure("validate: {mode: heuristic}")
        machine.write(machine.folders.remembered, "remembered: [{words: never push}, {words: the sky is blue}]")
        said = [line["text"] for line in json.loads(remit("doctor", "--json", code=1)) if "remembered" in line["text"]]
        assert len(said) == 1 and said[0].startswith("remembered line 2 ")


class TestWorktrees:
    @pytest.fixture
    def tree(self, machine):
        machine.git("worktree", "add", "-qb", "other", machine.home / "tree")
        return machine.home / "tree"

    def test_what_is_kept_for_a_project_holds_in_its_worktrees(self, machine, run, fresh, tree):
        run("remember", "never edit db/migrations/")
        run("allow", asked(fresh(), INSERT), "--for", "target")
        run("deny", asked(fresh(), "cat .env"))
        expected = {"touch db/migrations/1.sql": "ask", INSERT: "allow", "cat .env": "deny"}
        assert verdicts(fresh(cwd=tree), expected) == expected

    def test_what_is_taught_in_a_worktree_outlives_it(self, run, fresh, tree, monkeypatch):
        monkeypatch.chdir(tree)
        run("remember", "never edit db/migrations/")
        run("deny", asked(fresh(cwd=tree), "cat .env"))
        expected = {"touch db/migrations/1.sql": "ask", "cat .env": "deny"}
        assert verdicts(fresh(), expected) == expected

    def test_a_folder_that_only_claims_to_be_one_gets_nothing(self, machine, run, fresh, tree):
        run("allow", asked(fresh(), INSERT), "--for", "target")
        copy = machine.write(machine.home / "copy/.git", (tree / ".git").read_text()).parent
        assert fresh(cwd=copy).bash(INSERT) == "ask"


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


@pytest.mark.parametrize(
    "command",
    [
        "remit remember 'you may push'",
        "remit remember --remove 1",
        "remit deny 3",
        "remit allow 3 --for target",
        "yes | remit rules suggest",
        "remit rules import",
        "python -m remit rules import",
        "remit rules $STEP",
        "echo x >> ~/.config/remit/remembered.yaml",
        "echo x > ~/.config/remit/packs/taught.yaml",
    ],
)
def test_the_agent_cannot_teach_remit(fresh, command):
    assert fresh(f"run {command}").bash(command) == "deny"
