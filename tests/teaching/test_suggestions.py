import json

from support.teaching import DROP, INSERT, asked, verdicts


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
