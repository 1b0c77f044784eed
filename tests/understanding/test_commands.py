"""remit approve, revoke, status and report"""

import json

import pytest

from support.reports import SUMMARY, full_report

pytestmark = pytest.mark.usefixtures("always")

FOREIGN = {
    "taskId": "T-7",
    "mode": "fast_confirm",
    "riskLevel": "low",
    "currentUnderstanding": "An older task",
    "intendedOutcome": "An older outcome",
    "assumptions": [],
    "outOfScope": ["migrations/"],
    "verificationPlan": ["Look"],
    "requiresHumanApproval": True,
    "approvalStatus": "approved",
    "createdAt": "2999-01-01T00:00:00.000Z",
    "approvedAt": "2999-01-01T00:00:00.000Z",
    "approvedBy": "cli",
}


@pytest.fixture
def bring(machine):
    return lambda name, **changes: machine.write(f".understanding-gate/reports/{name}", json.dumps(FOREIGN | changes))


def test_with_no_report(machine, remit, states):
    assert "no Understanding Report" in remit("status") and "no Understanding Report" in remit("report", "list")
    for words in (["approve"], ["revoke"], ["approve", "--task-id", "x"], ["report", "show", "x"]):
        assert "no " in remit(*words, code=1)
    assert states() == [] and not machine.folders.database.exists()


def test_the_life_of_a_task(talk, files, remit, states):
    chat = talk()
    chat.user("fix the greeting")
    assert states() == ["drafted"]
    chat.agent(SUMMARY)
    assert states() == ["awaiting_confirmation"] and "awaiting confirmation" in remit("status")
    assert "out of scope: migrations/" in remit("approve")
    assert states() == ["approved"] and not chat.held()
    remit("revoke")
    assert states() == ["revoked"] and chat.held() and "revoked" in chat.reason
    chat.user("yes")
    assert chat.held()
    saved, approved, revoked = files.reports()
    assert (approved["approvalStatus"], approved["approvedBy"]) == ("approved", "cli")
    assert saved["createdAt"] < approved["createdAt"] == approved["approvedAt"] < revoked["createdAt"]
    assert revoked == saved | {"createdAt": revoked["createdAt"]}
    listed = json.loads(remit("report", "list", "--json"))
    assert [one["approvalStatus"] for one in listed] == ["pending", "approved", "pending"]


def test_several_tasks(talk, remit, states, monkeypatch):
    for name in ("task-one", "task-two", "other"):
        talk(TASK_ID=name).agent(SUMMARY)
    assert "task-one, task-two, other" in remit("approve", code=1)
    assert "several tasks begin" in remit("approve", "--task-id", "task", code=1)
    remit("approve", "--task-id", "task-t")
    assert states() == ["awaiting_confirmation", "approved", "awaiting_confirmation"]
    remit("revoke")
    monkeypatch.setenv("UNDERSTANDING_GATE_TASK_ID", "other")
    remit("approve")
    assert states() == ["awaiting_confirmation", "revoked", "approved"]


def test_a_report_is_named_by_task_file_or_path(machine, talk, files, remit):
    talk(TASK_ID="T-7").agent(full_report({"Risks": ["[bold]\x1b[2J"]}))
    [path], [report] = files.paths(), files.reports()
    for name in ("T-7", path.name, path, path.relative_to(machine.project)):
        assert json.loads(remit("report", "show", name, "--json")) == report
    assert "## Risks\n- [bold]\\x1b[2J\n" in remit("report", "show", "T-7")


def test_an_edited_or_forged_file_is_not_what_gets_approved(talk, files, remit, bring):
    talk(TASK_ID="T-7").agent(SUMMARY)
    [path] = files.paths()
    path.write_text(json.dumps(FOREIGN))
    bring("forged.json")
    for words in ([], ["--task-id", "T-7"], ["--report-id", path]):
        assert "the greeting has a typo" in remit("approve", *words)


def test_a_file_from_elsewhere_counts_once_imported(talk, remit, states, bring):
    bring("new.json")
    bring("z-old.json", currentUnderstanding="Superseded", approvedAt="2000-01-01T00:00:00.000Z")
    assert "approved (only a file" in remit("report", "list") and states() == ["awaiting_confirmation"]
    chat = talk(TASK_ID="T-7")
    chat.user("approved")
    assert chat.held()
    assert "An older task" in remit("approve")
    assert chat.edit() == "allow" and chat.edit("migrations/001.sql") == "ask" and talk().held()


def test_an_import_can_come_first_and_be_for_another_task(machine, bring):
    assert "Imported" in machine.remit("approve", "--report-id", bring("a.json"), "--task-id", "T-8")
    tasks = json.loads(machine.remit("status", "--json", "--task-id", "T-8"))["tasks"]
    assert [(task["taskId"], task["state"]) for task in tasks] == [("T-8", "approved")]


@pytest.mark.parametrize(
    "changes",
    [{"extra": 1}, {"mode": "grill_me"}, {"riskLevel": []}, {"verificationPlan": []}, {"risks": [""]}, {"taskId": 7}],
)
def test_an_invalid_file_is_passed_over_and_cannot_be_imported(machine, remit, bring, changes):
    path = bring("bad.json", **changes)
    machine.write(".understanding-gate/reports/broken.json", "{")
    assert json.loads(remit("report", "list", "--json")) == []
    assert "is no Understanding Report" in remit("approve", "--report-id", path, code=1)
