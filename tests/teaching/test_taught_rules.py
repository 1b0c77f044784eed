import json

import pytest

from support.teaching import INSERT, asked, verdicts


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
