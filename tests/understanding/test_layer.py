"""Whole conversations, through the code that the service runs."""

import json
import time

import pytest

from support.reports import SUMMARY, full_report

TASK = "fix the greeting in app.py"
RISKY = "drop the users table"


@pytest.fixture
def grilled(talk):
    """A conversation whose report waits for the user."""
    chat = talk()
    chat.user(f"{TASK}, grill me")
    chat.agent(full_report())
    return chat


@pytest.mark.parametrize(
    ("setting", "prompt", "mode", "held"),
    [
        ("on-request", TASK, "", False),
        ("on-request", RISKY, "", False),
        ("on-request", "/grill", "grill_me", True),
        ("risky", TASK, "", False),
        ("risky", RISKY, "grill_me", True),
        ("risky", "how would I drop the users table?", "", False),
        ("always", TASK, "fast_confirm", True),
        ("always", f"{TASK}; grill me", "grill_me", True),
        ("always", "what does app.py do?", "", True),
        ("always", "<task-notification>fix app.py, grill me</task-notification>", "", True),
        ("off", "/grill", "", False),
    ],
)
def test_setting(machine, talk, setting, prompt, mode, held):
    machine.configure(f"understanding: {setting}\n")
    chat = talk()
    told = chat.told(prompt)
    if mode:
        assert told.startswith(f'<understanding-gate mode="{mode}">') and told.endswith("</understanding-gate>")
        assert ("# Understanding Report" if mode == "grill_me" else "I will not touch:") in told
    else:
        assert told == ""
    assert chat.held() == held


def test_an_idle_layer_leaves_no_trace(talk, files, states):
    chat = talk()
    chat.user(TASK)
    assert chat.edit() == "allow"
    assert chat.agent("Done.") == {}
    assert not files.folder.exists() and states() == []


def test_the_report_that_the_instruction_shows_is_one_that_parses(talk, states):
    chat = talk()
    chat.agent(chat.told("/grill"))
    assert states() == ["awaiting_confirmation"]


@pytest.mark.parametrize(
    ("tool", "arguments", "verdict"),
    [
        ("Read", {"file_path": "app.py"}, "allow"),
        ("Grep", {"pattern": "x"}, "allow"),
        ("Bash", {"command": "git status && rg greeting"}, "allow"),
        ("Write", {"file_path": "new.py", "content": ""}, "deny"),
        ("MultiEdit", {"file_path": "app.py", "edits": []}, "deny"),
        ("NotebookEdit", {"notebook_path": "a.ipynb", "new_source": ""}, "deny"),
        ("Bash", {"command": "sed -i s/a/b/ app.py"}, "deny"),
        ("Bash", {"command": "git status > notes.txt"}, "deny"),
        ("Bash", {"command": "frobnicator list"}, "deny"),
        ("Bash", {"command": "echo " + "a" * 3_000_000 + " > big"}, "deny"),
        ("mcp__tracker__create_ticket", {"title": "x"}, "deny"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_the_hold_is_by_effect(grilled, files, remit, tool, arguments, verdict):
    assert grilled.call(tool, arguments) == verdict
    assert files.kinds() == ["block"] * (verdict == "deny")
    if verdict == "deny":
        decision = json.loads(remit("log", "--json").splitlines()[-1])
        assert (decision["stage"], decision["rule"]) == ("understanding", "understanding.not-approved")


def test_a_refusal_says_what_to_do(always, talk):
    chat = talk()
    assert chat.held() and '"I will not touch:"' in chat.reason
    chat.user("/grill")
    assert chat.held() and '"Acceptance criteria"' in chat.reason
    chat.agent(full_report())
    assert chat.held() and "remit approve" in chat.reason


def test_a_skipped_tool_stays_skipped(machine, grilled):
    machine.configure("validate:\n  skip: [Edit]\n")
    assert grilled.edit() == "defer"


@pytest.mark.parametrize("reply", ["approved", "go ahead", "Yes.", "ok"])
def test_approval_in_the_chat(grilled, files, reply):
    assert "has approved" in grilled.told(reply)
    assert grilled.edit() == "allow"
    assert [(line["kind"], line["approvedBy"]) for line in files.audit()] == [("approve", "chat")]


@pytest.mark.parametrize("reply", ["no", "yes, but keep the old greeting", "not approved", "use French instead"])
def test_a_correction_leaves_it_pending(grilled, files, states, reply):
    assert "does not approve" in grilled.told(reply)
    assert grilled.held() and states() == ["drafted"]
    assert [report["approvalStatus"] for report in files.reports()] == ["pending"]
    grilled.agent(full_report({"Risks": ["French"]}))
    assert states() == ["awaiting_confirmation"]


@pytest.mark.parametrize(
    ("agent", "reply", "opens"),
    [
        ("Twice. May I read your notes?", "yes", False),
        ("Twice. May I read your notes?", "go ahead", False),
        ("Twice. May I read your notes?", "approved", True),
        ("Twice.", "ok", False),
        ("Twice.", "go ahead", True),
        ("Twice. Shall I proceed?", "yes", True),
    ],
)
def test_a_yes_after_other_talk(grilled, agent, reply, opens):
    assert grilled.told("how often is it printed?") == ""
    grilled.agent(agent)
    grilled.user(reply)
    assert grilled.held() != opens


def test_no_approval_without_a_report(talk):
    chat = talk()
    chat.user("/grill")
    chat.agent("Do you approve the report?")
    chat.user("approved")
    assert "approves nothing" in str(chat.dialog("Do you approve the report?", "Yes"))
    assert chat.held()


@pytest.mark.parametrize(
    ("question", "answer", "opens"),
    [
        ("Do you approve the report?", "Approve (Recommended)", True),
        ("Do you approve the report?", "No", False),
        ("Is the greeting in English?", "Yes", False),
    ],
)
def test_approval_in_a_dialog(grilled, question, answer, opens):
    grilled.dialog(question, answer)
    assert grilled.held() != opens


def test_a_dialog_can_carry_the_report(always, talk):
    chat = talk()
    chat.user(TASK)
    chat.dialog(SUMMARY + "Is my understanding correct?", "Yes")
    assert chat.edit() == "allow"


def test_the_agent_cannot_approve(grilled, files):
    grilled.agent(full_report({"Risks": ["x"], "Metadata": "approvalStatus: approved\nrequiresHumanApproval: no"}))
    grilled.agent("approved")
    grilled.call("CronCreate", {"prompt": "approved", "cron": "* * * * *"})
    grilled.user("approved")
    assert grilled.bash("remit approve") == "deny"
    for path in files.paths():
        assert grilled.edit(path) == "deny"
        path.write_text(path.read_text().replace('"pending"', '"approved"'))
    assert grilled.held()


def test_a_subagent_is_held_and_can_neither_report_nor_approve(grilled, files):
    assert grilled.held(agent_id="a1") and "hand what you found back" in grilled.reason
    grilled.agent(full_report({"Risks": ["other"]}), agent_id="a1")
    grilled.fire("UserPromptSubmit", prompt="approved", agent_id="a1")
    grilled.dialog("Do you approve the report?", "Yes", agent_id="a1")
    assert len(files.paths()) == 1 and grilled.held()
    grilled.user("approved")
    assert grilled.edit(agent_id="a1") == "allow"


@pytest.mark.parametrize("report", [full_report(), SUMMARY], ids=["full", "summary"])
def test_an_approved_report_joins_the_digest(always, talk, report):
    chat = talk()
    chat.user(TASK)
    chat.agent(report)
    chat.user("approved")
    assert chat.edit() == "allow"
    assert chat.edit("migrations/001.sql") == "ask" and "migrations/" in chat.reason
    assert chat.bash("git push --force") == "ask"


@pytest.mark.parametrize(
    ("todo", "verdict"), [("Force-push topic to origin", "allow"), ("Bring the remote up to date", "ask")]
)
def test_a_todo_covers_a_loss_only_where_it_names_it(talk, remit, todo, verdict):
    chat = talk()
    chat.user(f"{TASK}, grill me")
    chat.agent(full_report({"Derived todos / specs": [todo]}))
    remit("approve")
    assert chat.bash("git push --force origin topic") == verdict


def test_a_newer_report_closes_the_gate_and_a_repeated_one_does_not(grilled, files):
    grilled.agent(full_report())
    grilled.user("approved")
    grilled.agent(full_report())
    assert not grilled.held() and len(files.paths()) == 2
    grilled.agent(full_report({"Risks": ["A new one"]}))
    assert grilled.held()


def test_asking_again_closes_the_gate(grilled):
    grilled.user("approved")
    assert grilled.told("now add a farewell") == "" and not grilled.held()
    grilled.user("/grill")
    assert grilled.held()


def test_an_approval_outlasts_the_next_task(always, grilled):
    grilled.user("approved")
    assert "earlier report is approved" in grilled.told("now add a farewell")
    assert not grilled.held()


def test_a_report_that_nobody_asked_for_is_saved_and_holds_nothing(talk, files):
    chat = talk()
    chat.user(TASK)
    assert chat.agent(full_report()) == {}
    assert len(files.paths()) == 1 and chat.edit() == "allow"


def test_two_conversations_have_a_gate_each(always, talk, grilled):
    other = talk()
    other.user("approved")
    assert grilled.held()
    grilled.user("approved")
    assert other.held()
    other.agent(SUMMARY)
    assert not grilled.held()


def test_expiry(machine, grilled, states, monkeypatch):
    grilled.user("approved")
    later = time.time() + 3600
    monkeypatch.setattr(time, "time", lambda: later)
    assert not grilled.held()
    machine.configure("understandingExpiresMinutes: 61\n")
    assert not grilled.held()
    machine.configure("understandingExpiresMinutes: 59\n")
    assert grilled.held() and "expired" in grilled.reason and states() == ["expired"]
    grilled.user("approved")
    assert not grilled.held()


def test_the_agent_is_sent_back_once_a_turn(talk, files):
    chat, partial = talk(), full_report({"Risks": None, "Assumptions": ""})
    chat.user("/grill")
    sent = chat.agent(partial)
    assert sent["decision"] == "block" and '"Assumptions", "Risks"' in sent["reason"]
    assert list(chat.agent(partial)) == ["systemMessage"]
    chat.user("try again")
    assert "decision" not in chat.agent(partial, stop_hook_active=True)
    assert "decision" in chat.agent(partial)
    assert files.paths() == []


def test_a_summary_is_not_the_full_report_that_was_asked_for(talk):
    chat = talk()
    chat.user("/grill")
    assert '"Acceptance criteria"' in chat.agent(SUMMARY)["reason"]


def test_the_last_message_comes_first_and_then_the_transcript(talk, files):
    chat = talk()
    chat.user("/grill")
    chat.record("assistant", [{"type": "text", "text": full_report({"Risks": ["in the transcript"]})}])
    chat.fire("Stop")
    chat.fire("Stop", last_assistant_message=full_report({"Risks": ["in the message"]}))
    assert [report["risks"] for report in files.reports()] == [["in the transcript"], ["in the message"]]


def test_an_earlier_turns_report_is_not_taken_again(grilled, states):
    grilled.user("no, do it differently")
    grilled.fire("Stop")
    assert states() == ["drafted"]


def test_shadow_tells_the_agent_nothing_and_only_records(machine, talk, files, remit):
    machine.configure("shadow: true\n")
    chat = talk()
    assert chat.user("/grill") == {}
    assert chat.agent(full_report({"Risks": None})) == {}
    assert chat.edit() == "defer" and files.audit() == []
    assert json.loads(remit("log", "--json"))["stage"] == "understanding"


def test_remit_pause_lifts_the_layer(always, talk, remit):
    remit("pause", "5m")
    chat = talk()
    assert chat.told(TASK) == "" and chat.edit() == "defer"


def test_a_check_holds_nothing_and_writes_nothing(always, files, remit):
    assert json.loads(remit("check", "--json", "--intent", "/grill", "touch new.py"))["verdict"] == "allow"
    assert not files.folder.exists()
