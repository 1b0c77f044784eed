import json

import pytest

from remit.errors import RemitError
from support.teaching import DROP, verdicts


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
