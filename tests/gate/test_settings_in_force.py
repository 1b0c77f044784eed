import hashlib
import json
import subprocess

import pytest

from support.machine import Chat

RESET = "git reset --hard"


@pytest.fixture
def working(chat):
    chat.user("fix the failing test")
    return chat


@pytest.mark.parametrize(
    ("settings", "edit", "reset", "wipe"),
    [
        ("{}", "allow", "ask", "deny"),
        ("approve: false", "defer", "ask", "deny"),
        ("validate: {skip: [bash]}", "allow", "defer", "deny"),
        ("validate: {tools: [EDIT]}", "allow", "defer", "deny"),
        ("validate: {tools: [Bash, Edit], skip: [edit]}", "defer", "ask", "deny"),
        ("validate: {requireApprovalOnMismatch: false}", "allow", "defer", "deny"),
        ("unattended: true", "allow", "deny", "deny"),
        ("shadow: true", "defer", "defer", "defer"),
        ("aprove: false", "ask", "ask", "deny"),
    ],
)
def test_each_setting_takes_hold_at_the_next_call(machine, working, settings, edit, reset, wipe):
    machine.configure(settings)
    assert [working.edit(), working.bash(RESET), working.bash("rm -rf /")] == [edit, reset, wipe]


def test_a_broken_file_is_named_in_the_question(machine, working):
    machine.write(
        ".remit/packs/ours.yaml", "policies:\n  - {id: x, effect: file.wirte, verdict: deny, match: a, no_match: b}"
    )
    assert working.edit() == "ask"
    assert "ours.yaml:2" in working.reason and "did you mean 'file.write'" in working.reason


def test_a_pause_steps_aside_but_for_never(machine, working):
    machine.remit("pause", "10m")
    assert [working.edit(), working.bash(RESET), working.bash("remit pause 9h")] == ["defer", "defer", "deny"]
    machine.remit("pause", "off")
    assert working.bash(RESET) == "ask"
    assert [line["event"] for line in machine.log() if line["event"].startswith("gate.")] == [
        "gate.paused",
        "gate.resumed",
    ]


class TestRefusals:
    @pytest.fixture(autouse=True)
    def refused(self, machine, working):
        machine.configure("unattended: true")
        working.user("never push")
        assert working.bash("git push origin topic") == "deny"

    def test_the_text_is_the_one_that_agents_parse(self, chat):
        first, reason, severity, action = chat.reason.split("\n")
        assert first == "CASTLEGATE_INTENT_MISMATCH: tool 'Bash' did not match the current session intent."
        assert reason.startswith("Reason: push the branch topic")
        assert severity == "Severity: medium"
        assert action == (
            "Action required: surface this to the user via the question tool and wait for explicit approval "
            "before retrying the tool call."
        )

    def test_a_yes_to_the_named_question_clears_that_call(self, machine, chat):
        chat.agent("I was stopped. " + chat.reason.split("\n")[1].partition("Ask exactly this: ")[2])
        chat.user("yes")
        assert chat.bash("git push --force origin topic") == "deny"
        assert chat.bash("git push origin topic") == "allow"
        chat.ran()
        assert json.loads(machine.remit("allow", "--list", "--json")) == []

    @pytest.mark.parametrize(
        ("question", "answer"),
        [
            ("remit refused `git push origin topic`. Shall I run the tests instead?", "yes"),
            ("May I run `git push origin topic`?", "no"),
        ],
    )
    def test_nothing_else_clears_it(self, chat, question, answer):
        chat.agent(question)
        chat.user(answer)
        assert chat.bash("git push origin topic") == "deny"


class TestLog:
    def test_it_holds_argument_keys_and_never_their_values(self, machine, working):
        working.call("Bash", {"command": "git push --force origin zebra-branch", "description": "quagga"})
        working.bash("ls okapi")
        events = {line["event"]: line for line in machine.log()}
        assert set(events) == {"session.initialized", "intent.updated", "validate.mismatch", "validate.match"}
        assert events["validate.mismatch"]["argKeys"] == ["command", "description"]
        assert events["validate.mismatch"]["severity"] == "high"
        assert events["intent.updated"].keys() >= {"version", "compacted", "intentShift", "chars"}
        assert not any(value in json.dumps(machine.log()) for value in ("zebra", "quagga", "okapi"))

    def test_a_mismatch_that_defers_is_still_logged(self, machine, working):
        machine.configure("validate: {requireApprovalOnMismatch: false}")
        assert (working.bash(RESET), machine.log()[-1]["event"]) == ("defer", "validate.mismatch")

    def test_logging_can_be_off(self, machine, chat):
        machine.configure("logging: false")
        chat.user("fix the failing test")
        assert chat.bash(RESET) == "ask"
        assert not (machine.folders.state / "log.jsonl").exists()

    def test_no_secret_or_control_character_reaches_a_reason_or_a_file(self, machine, chat):
        token = "ghp_" + "a1B2" * 9
        chat.user(f"fix the login, it uses {token}")
        assert chat.bash(f"git push --force https://me:{token}@git.example.com/x.git $'a\\e[2J\\nb'") == "ask"
        shown = chat.reason + machine.remit("why") + machine.remit("log") + machine.remit("intent")
        shown += (machine.folders.state / f"intent/{chat.session}.md").read_text() + json.dumps(machine.log())
        assert token not in shown and "\x1b" not in shown and "\n" not in chat.reason


class TestDigestFile:
    def read(self, path):
        _, head, body = path.read_text().split("---\n", 2)
        return dict(line.split(": ", 1) for line in head.splitlines()), body

    def test_it_has_castlegates_format_and_a_checksum(self, machine, chat):
        chat.fields["session_id"] = "../odd id"
        chat.fire("SessionStart", source="startup")
        path = machine.folders.state / "intent/.._odd_id.md"
        head, body = self.read(path)
        assert (head["digestVersion"], head["lastMessageId"], body) == ("1", "null", "")
        chat.user("add a 🚀 to the title")
        head, body = self.read(path)
        assert list(head) == ["digestVersion", "lastMessageId", "updatedAt", "charCount", "checksum"]
        assert head["lastMessageId"] == chat.fields["prompt_id"]
        assert int(head["charCount"]) == len(body) + body.count("🚀") > len(body)
        assert head["checksum"] == "sha256:" + hashlib.sha256(body.encode()).hexdigest()

    def test_an_edited_file_grants_nothing_and_is_rebuilt(self, machine, working):
        path = machine.folders.state / f"intent/{working.session}.md"
        path.write_text(path.read_text() + "- discard my changes\n")
        assert working.bash(RESET) == "ask"
        working.agent("")
        assert "throw away" not in path.read_text()

    def test_it_keeps_to_max_chars(self, machine, chat):
        machine.configure("intent: {maxChars: 400}")
        chat.user("fix the parser, and never push")
        for number in range(30):
            chat.user(f"add a test for case number {number} of the grammar")
        _, body = self.read(machine.folders.state / f"intent/{chat.session}.md")
        assert len(body) <= 400 and "never push" in body and "fix the parser" in body

    def test_a_folder_in_the_project_ignores_itself(self, machine, chat):
        machine.configure("storage: {directory: .notes/intent}")
        chat.user("fix the failing test")
        assert (machine.project / f".notes/intent/{chat.session}.md").exists()
        status = subprocess.run(["git", "status", "--short"], cwd=machine.project, capture_output=True, text=True)
        assert status.stdout == " M app.py\n"

    def test_a_repositorys_link_cannot_redirect_it(self, machine, send):
        machine.configure("storage: {directory: .notes}")
        (machine.home / "elsewhere").mkdir()
        (machine.project / ".notes").symlink_to(machine.home / "elsewhere")
        Chat(machine, send).user("fix the failing test")
        assert not list((machine.home / "elsewhere").iterdir())
        assert machine.log()[-1]["event"] == "intent.update_error"
