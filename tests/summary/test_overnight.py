import json
import sqlite3
from contextlib import closing
from html.parser import HTMLParser

import pytest

from support.machine import Chat

PR, RESET = "gh pr create --fill", "git reset --hard"


@pytest.fixture
def night(machine, send):
    chat = Chat(machine, send, REMIT_UNATTENDED="1")
    chat.user("commit and push")
    return chat


@pytest.fixture
def summary(remit):
    return lambda *words: json.loads(remit("summary", "--json", *words))["conversations"]


def do(chat, command, **how):
    assert chat.bash(command) == "allow", chat.reason
    chat.ran(**how)


def texts(acts):
    return [act["text"] for act in acts]


class TestUnattended:
    def test_the_agent_is_told_to_go_on_within_the_fixed_lines(self, night):
        assert night.bash(PR) == "deny"
        tag, reason, severity, action = night.reason.split("\n")
        assert tag == "CASTLEGATE_INTENT_MISMATCH: tool 'Bash' did not match the current session intent."
        assert "go on with other work" in reason and "Ask exactly this: May I open a pull request" in reason
        assert severity == "Severity: medium" and action.startswith("Action required: surface this to the user")

    def test_it_holds_for_that_run_alone(self, night, chat):
        chat.user("fix the failing test")
        assert [night.bash(PR), chat.bash(PR)] == ["deny", "ask"]

    def test_the_variable_does_not_switch_the_setting_off(self, machine, night):
        night.env["REMIT_UNATTENDED"] = "0"
        assert night.bash(PR) == "ask"
        machine.configure("unattended: true")
        assert night.bash(PR) == "deny"


class TestSummary:
    def test_what_was_done(self, machine, night, summary, remit):
        for command in ("ls", "echo a >> app.py", "echo b >> app.py", "echo a > /tmp/remit-note", "touch new.py"):
            do(night, command)
        do(night, "git commit -am 'Fix it'")
        do(night, "git push origin topic")
        night.user("open an issue about it")
        do(night, "gh issue create -t flaky")
        [one] = summary()
        assert (one["session"], one["project"], one["calls"]) == (night.session, str(machine.project), 8)
        assert one["asked"] == ["commit and push", "open an issue about it"]
        assert (texts(one["changed"]), texts(one["commits"])) == (["app.py", "new.py"], ["git commit -am 'Fix it'"])
        assert (texts(one["pushes"]), texts(one["other"])) == (["push the branch topic on origin"], ["create an issue"])
        assert "  Pushes\n    push the branch topic on origin\n" in remit("summary")

    def test_a_call_that_failed_or_never_ended_is_not_given_as_done(self, night, summary, remit):
        do(night, "git push origin topic", event="PostToolUseFailure")
        night.edit()
        [one] = summary()
        assert (one["pushes"][0]["outcome"], one["changed"][0]["outcome"]) == ("failed", "unknown")
        assert "the call failed" in remit("summary") and "app.py (not confirmed)" in remit("summary")

    def test_a_stopped_call_did_nothing(self, night, chat, summary):
        night.bash("touch a.py && rm -rf ~")
        chat.user("fix the failing test")
        chat.bash(f"touch b.py && {PR}")
        first, second = summary()
        assert (len(first["denied"]), len(second["unanswered"])) == (1, 1)
        assert not first["changed"] + first["deleted"] + second["changed"] + second["other"]

    def test_a_held_call_stands_once_and_its_command_works_in_a_new_conversation(self, night, chat, summary, remit):
        assert [night.bash(RESET) for _ in range(3)] == ["deny"] * 3
        [held] = summary()[0]["held"]
        assert (held["call"], held["times"]) == (RESET, 3)
        chat.user("carry on")
        assert chat.bash(RESET) == "ask"
        remit(*held["command"].split()[1:])
        assert chat.bash(RESET + " HEAD~1") == "ask"
        do(chat, RESET, event="PostToolUseFailure")
        do(chat, RESET)
        assert summary()[0]["held"] == []
        assert [chat.bash(RESET), night.bash(RESET)] == ["ask", "deny"]

    def test_a_yes_in_the_chat_stays_in_its_conversation(self, night, chat):
        night.bash(RESET)
        night.agent(f"May I run `{RESET}`?")
        night.user("yes")
        chat.user("carry on")
        assert [chat.bash(RESET), night.bash(RESET)] == ["ask", "allow"]

    def test_a_loss_is_listed_until_it_is_undone(self, machine, night, summary, remit):
        notes = machine.write("notes.txt", "mine")
        assert night.bash("rm notes.txt") == "deny"
        night.user("delete notes.txt")
        assert night.bash("rm notes.txt") == "allow"
        notes.unlink()
        night.ran()
        [one] = summary()
        assert texts(one["deleted"]) == ["notes.txt"] and len(one["undoable"]) == 1
        remit(*one["undoable"][0]["command"].split()[1:], "--yes")
        assert notes.read_text() == "mine" and summary()[0]["undoable"] == []

    def test_the_filters(self, machine, night, chat, summary, remit):
        do(night, "touch old.py")
        chat.user("an old matter")
        with closing(sqlite3.connect(machine.folders.database)) as database, database:
            for table, column in (("decisions", "at"), ("records", "at"), ("conversations", "active")):
                database.execute(f"UPDATE {table} SET {column} = {column} - 2 * 86400")
        assert "No conversation" in remit("summary")
        do(night, "touch new.py")
        [one] = summary()
        assert texts(one["changed"]) == ["new.py"] and one["asked"] == ["commit and push"]
        assert texts(summary("--session", night.session[:8])[0]["changed"]) == ["old.py", "new.py"]
        assert (len(summary("--since", "3d")), summary("--project", "/")) == (2, [])
        assert "no conversation has the id" in remit("summary", "--session", "nope", code=1)

    def test_the_page_holds_words_as_text_and_no_secret(self, machine, night, remit):
        night.user("<script>alert(1)</script> the password is Zq81xv7Lm2")
        night.bash("gh pr create -t '<img src=x>'")
        remit("summary", "--html", "night.html")
        page, tags = (machine.project / "night.html").read_text(), []
        parser = HTMLParser()
        parser.handle_starttag = lambda tag, attributes: tags.append(tag)
        parser.feed(page)
        assert "&lt;img src=x&gt;" in page and "<code>remit allow 1</code>" in page
        assert not {"script", "img"} & set(tags) and "Zq81xv7Lm2" not in page

    def test_an_agent_may_read_it_but_its_page_is_a_write(self, machine, night):
        assert night.bash("remit summary") == "allow"
        assert night.bash(f"remit summary --html {machine.folders.settings}") == "deny"


def test_status_begins_with_the_state(machine, remit, monkeypatch):
    def state():
        line = remit("status", "--line")
        assert remit("status").startswith(line.rstrip("\n") + ". ") and line.count("\n") == 1
        assert json.loads(remit("status", "--json"))["state"] == line.split()[1]
        return line.split()[1]

    seen = [state()]
    remit("init", "--target", "claude-code")
    seen.append(state())
    monkeypatch.setenv("REMIT_UNATTENDED", "1")
    seen.append(state())
    remit("pause", "5m")
    seen.append(state())
    machine.configure("shadow: true")
    seen.append(state())
    assert seen == ["off", "on", "unattended", "paused", "shadow"]
    remit("pause", "off")
    machine.configure("shadow: [")
    assert remit("status", "--line") == "remit: broken\n"
