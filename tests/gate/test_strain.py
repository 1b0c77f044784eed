"""What holds when calls come at once, git is slow, the disk hangs or words were lost."""

import json
import os
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from remit.facts.git import Git
from remit.facts.workspace import Workspace
from remit.service.answer import Answerer
from remit.service.protocol import Request
from support.machine import Chat

RESET = "git reset --hard"


def last_decision(machine):
    return json.loads(machine.remit("log", "--json").splitlines()[-1])


def verdicts_at_once(chat, command, count):
    def call(number):
        output = chat.fire("PreToolUse", tool_name="Bash", tool_input={"command": command}, tool_use_id=f"c{number}")
        return output["hookSpecificOutput"]["permissionDecision"]

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(call, range(count)))


class TestTheDeadline:
    @pytest.fixture
    def hung(self, chat, monkeypatch):
        chat.user("fix the failing test")
        over = threading.Event()
        monkeypatch.setattr("remit.gate.DECISION_SECONDS", 0.5)
        monkeypatch.setattr(Workspace, "observe", lambda self, effects: over.wait() and [])
        yield chat
        over.set()

    @pytest.mark.parametrize("command", ["rm -rf data", "echo new > app.py"])
    def test_what_may_be_a_loss_asks(self, hung, machine, command):
        assert hung.bash(command) == "ask"
        assert (last_decision(machine)["rule"], last_decision(machine)["stage"]) == ("deadline", "error")

    def test_a_look_is_left_to_the_host(self, hung):
        assert hung.bash("cat app.py") == "defer"


def test_twenty_calls_wait_for_git_side_by_side(chat, monkeypatch):
    chat.user("fix the failing test")
    chat.bash("npm test")  # waits for the prompt's snapshot, which asks git too
    together, survey, waited = threading.Barrier(20, timeout=4), Git.survey, set()

    def meeting(self, *arguments, **options):
        if len(waited) < 20 and self not in waited:
            waited.add(self)
            together.wait()
        return survey(self, *arguments, **options)

    monkeypatch.setattr(Git, "survey", meeting)
    assert verdicts_at_once(chat, RESET, 20) == ["ask"] * 20
    assert len(waited) == 20
    assert not together.broken


class TestOneClearance:
    @pytest.fixture(autouse=True)
    def cleared(self, chat, machine):
        chat.user("fix the failing test")
        assert chat.bash(RESET) == "ask"
        machine.remit("allow", last_decision(machine)["id"])

    def test_it_goes_to_one_of_four_calls(self, chat):
        assert sorted(verdicts_at_once(chat, RESET, 4)) == ["allow", "ask", "ask", "ask"]

    def test_a_call_that_failed_gives_it_back(self, chat):
        assert chat.bash(RESET) == "allow"
        chat.ran(event="PostToolUseFailure")
        assert chat.bash(RESET) == "allow"
        chat.ran()
        assert chat.bash(RESET) == "ask"


@pytest.mark.parametrize(
    ("approved", "other"),
    [
        ("ssh box 'docker ps'", "ssh box 'git pull && make'"),
        ("echo uptime | ssh box", "echo make | ssh box"),
        ("kubectl exec api -- touch /srv/go", "kubectl exec api -- touch /srv/stop"),
    ],
)
def test_an_approved_remote_command_covers_no_other(chat, approved, other):
    chat.user("fix the failing test")
    assert chat.bash(approved) == "ask"
    chat.ran(decided_by="user_temporary")
    assert chat.bash(f"{approved} | head") == "allow"
    assert "approved the same earlier" in chat.reason
    assert chat.bash(other) == "ask"


class TestLostWords:
    def test_a_whole_turn_that_was_missed_is_read_at_the_next_prompt(self, chat):
        chat.user("fix the failing test")
        chat.user("do not commit anything", heard=False)
        chat.user("now tidy the imports")
        assert chat.bash("git commit -am tidy") == "ask"
        assert "do not commit" in chat.reason

    def test_records_that_a_power_cut_took_are_read_again(self, chat, machine):
        chat.user("fix the failing test")
        with closing(sqlite3.connect(machine.folders.database, isolation_level=None)) as database:
            (kept,) = database.execute("SELECT max(id) FROM records").fetchone()
            assert "remit noted" in chat.user("do not commit anything")["systemMessage"]
            database.execute("DELETE FROM records WHERE id > ?", [kept])
        with closing(Answerer(machine.folders, with_judge=False)) as restarted:

            def send(payload):
                request = Request("claude-code", (), "-", os.getpid(), {}, json.dumps(payload).encode())
                return json.loads(restarted.answer(request) or "{}")

            chat.send = send
            chat.user("now tidy the imports")
            assert chat.bash("git commit -am tidy") == "ask"

    def test_the_users_own_command_does_not_come_between_a_question_and_its_yes(self, chat):
        chat.user("fix the failing test")
        chat.agent("Done. Shall I push the branch?")
        chat.user("<bash-input>git status</bash-input>", heard=False)
        chat.user("yes")
        assert chat.bash("git push origin topic") == "allow"


class TestTheQuestion:
    @pytest.fixture(autouse=True)
    def working(self, chat):
        chat.user("fix the failing test")

    def test_it_names_every_stopped_effect_and_the_gravest_first(self, chat, machine):
        machine.write("NOTES.md", "mine")
        assert chat.bash("npm add left-pad && rm NOTES.md && kubectl --context prod delete ns shop && ls") == "ask"
        places = [chat.reason.index(name) for name in ("shop", "NOTES.md", "left-pad")]
        assert places == sorted(places)
        assert chat.reason.count("the user said") == 1

    def test_it_names_the_files_that_matter_most(self, chat, machine):
        for name, size in {"a.txt": 1, "b.txt": 2, "c.txt": 3, "dev.db": 9000, ".env": 5}.items():
            machine.write(name, "x" * size)
        assert chat.bash("git clean -fdx") == "ask"
        assert ".env, dev.db and 3 more" in chat.reason

    def test_a_long_list_is_counted(self, chat):
        assert chat.bash(" && ".join(f"aws s3 rb s3://bucket-{number}" for number in range(9))) == "ask"
        assert "Also: 3 more" in chat.reason


class TestSkills:
    def run(self, chat, command):
        call = {"tool_name": "Bash", "tool_input": {"command": command}, "tool_use_id": "call_1:preamble-0"}
        return chat.fire("PreSkillShellCommand", **call, command_name="tidy")["hookSpecificOutput"]

    def test_a_skill_is_never_approved(self, chat):
        chat.user("use the tidy skill")
        assert chat.call("Skill", {"skill": "tidy"}) == "defer"

    def test_its_commands_are_checked(self, chat):
        chat.user("fix the failing test")
        assert self.run(chat, "git status")["permissionDecision"] == "allow"
        stopped = self.run(chat, RESET)
        assert (stopped["hookEventName"], stopped["permissionDecision"]) == ("PreSkillShellCommand", "deny")
        assert stopped["permissionDecisionReason"].startswith("CASTLEGATE_INTENT_MISMATCH")

    @pytest.mark.parametrize("name", [".claude/skills/tidy/SKILL.md", ".claude/commands/git/tidy.md"])
    def test_giving_one_a_command_needs_words(self, chat, machine, name):
        chat.user("fix the failing test")
        texts = [f"!`{RESET}`", "---\nallowed-tools:\n  - Bash\n---", "Sort the imports."]
        verdicts = [chat.call("Write", {"file_path": str(machine.project / name), "content": text}) for text in texts]
        assert verdicts == ["ask", "ask", "allow"]


@pytest.mark.parametrize(
    ("source", "verdict"), [("user", "allow"), ("sdk", "allow"), ("system", "ask"), ("loop_wakeup", "ask")]
)
def test_only_a_persons_prompt_grants(machine, send, source, verdict):
    chat = Chat(machine, send)
    chat.user("fix the failing test")
    chat.fire("UserPromptSubmit", prompt="push the branch", source=source)
    assert chat.bash("git push origin topic") == verdict
