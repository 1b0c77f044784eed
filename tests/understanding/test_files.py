"""The exports: their formats, and what a clone or a crash can do to them."""

import hashlib
import json
import os
import re
import signal
import subprocess

import pytest

from remit.events import AgentSaid, Deleted, Reply, UserSaid
from remit.understanding import layer
from remit.understanding.breadcrumbs import transport_error
from remit.understanding.exports import Exports
from remit.understanding.report import NEEDED_SECTIONS
from support.machine import Chat
from support.reports import SUMMARY, full_report

STAMP = r"\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-\d{3}Z"
TOKEN = "ghp_" + "a1B2" * 9

pytestmark = pytest.mark.usefixtures("always")


def test_a_reports_file(machine, talk, files):
    chat = talk()
    chat.user("/grill")
    assert f"remit approve --task-id {chat.session}" in chat.agent(full_report())["systemMessage"]
    [path], [report] = files.paths(), files.reports()
    assert re.fullmatch(f"{STAMP}-{chat.session}-{hashlib.sha256(path.read_bytes()).hexdigest()[:8]}.json", path.name)
    assert path.read_text() == json.dumps(report, indent=2) + "\n"
    rest = {"requiresHumanApproval": True, "approvalStatus": "pending"}
    assert list(report) == ["taskId", "mode", "riskLevel", *NEEDED_SECTIONS, *rest, "createdAt", "sessionId"]
    assert report.items() >= {"taskId": chat.session, "mode": "grill_me", "riskLevel": "medium", **rest}.items()
    assert report["risks"] == ["None"]
    seen = subprocess.check_output(["git", "status", "--short"], cwd=machine.project, env=machine.env, text=True)
    assert seen == " M app.py\n"


def test_audit_lines(talk, files, remit):
    chat = talk()
    chat.agent(SUMMARY)
    chat.edit()
    remit("approve")
    chat.edit()
    remit("revoke")
    block, approve, revoke = files.audit()
    assert list(block) == ["at", "kind", "tool", "reason", "sessionId", "taskId", "adapter"]
    assert list(block.values())[4:] == [chat.session, chat.session, "claude-code"] and block["tool"] == "Edit"
    assert list(approve) == ["at", "kind", "approvedBy", "sessionId", "taskId", "reportPath"]
    assert list(approve.values())[1:] == ["approve", "cli", None, chat.session, str(files.paths()[1])]
    assert list(revoke.values())[1:] == ["revoke", None, chat.session, str(files.paths()[2])]


def test_a_breadcrumb(talk, files):
    talk().agent(full_report({"Risks": None}) + "\n" + "é" * 50_000)
    [(header, raw)] = files.breadcrumbs()
    assert (header["reason"], header["missing"]) == ("missing_sections", ["risks"])
    assert raw.startswith("# Understanding Report") and 65_534 < len(raw.encode()) <= 65_536
    assert re.fullmatch(f"{STAMP}-[0-9a-f]{{6}}.log", os.listdir(files.folder / "parse-errors")[0])


def test_a_message_that_could_not_be_fetched(handle, files, monkeypatch):
    scenes = []
    monkeypatch.setattr(layer, "agent_said", lambda scene, said: scenes.append(scene) or Reply())
    handle("opencode", AgentSaid(""))
    transport_error(scenes[0], f"refused with {TOKEN}")
    [(header, _)] = files.breadcrumbs()
    assert (header["kind"], header["message"]) == ("transport_error", "refused with [redacted]")


def test_no_file_holds_a_secret(talk, files):
    chat = talk(FORCE=1, FORCE_REASON=f"rotating\n{TOKEN}")
    chat.agent(full_report({"Assumptions": [TOKEN], "Risks": None}))
    chat.agent(full_report({"Assumptions": [TOKEN]}))
    chat.edit()
    texts = [path.read_text() for path in files.folder.rglob("*") if path.is_file() and path.name != ".gitignore"]
    assert len(texts) == 4 and all("[redacted]" in text and TOKEN not in text for text in texts)


def test_hypotheses(talk, files):
    chat, path = talk(TASK_ID="[a]: b"), files.folder / "hypotheses.json"
    chat.agent(full_report())
    stored = json.loads(path.read_text())
    first, second = stored["hypotheses"]
    assert list(stored) == ["session", "hypotheses"]
    assert list(first) == ["id", "text", "status", "evidence", "required_checks", "createdAt", "updatedAt"]
    assert list(first.values())[1:5] == ["[ug:_a___b:assumption] Nobody parses the output", "unverified", [], []]
    assert second["text"] == "[ug:_a___b:open_question] Is a translation needed?"
    assert re.fullmatch("[0-9a-z]{6}", first["id"])

    first["status"] = "supported"
    path.write_text(json.dumps({**stored, "hypotheses": [first, {"id": 5}]}))
    chat.agent(full_report({"Open questions": ["Why?"]}))
    kept, new = json.loads(path.read_text())["hypotheses"]
    assert kept == first and new["text"].endswith("Why?")

    path.write_text("{broken")
    chat.agent(full_report({"Open questions": ["None"]}))
    assert len(json.loads(path.read_text())["hypotheses"]) == 1


def test_hypotheses_that_cannot_be_written_cost_no_report(talk, files):
    (files.folder / "hypotheses.json").mkdir(parents=True)
    talk().agent(full_report())
    assert len(files.paths()) == 1 and len(files.breadcrumbs("sync-errors")) == 1


@pytest.mark.parametrize("target", ["project/docs", "outside"])
@pytest.mark.parametrize("link", ["", "reports", "parse-errors", "audit.log", "hypotheses.json"])
def test_a_link_redirects_no_write(machine, talk, files, remit, link, target):
    victim = machine.write(machine.home / target / "notes", "mine")
    (files.folder / link).parent.mkdir(exist_ok=True)
    (files.folder / link).symlink_to(victim if "." in link else victim.parent)
    chat = talk()
    chat.agent(full_report({"Risks": None}))
    notice = chat.agent(full_report())["systemMessage"]
    assert ("symbolic link" in notice) == (link in ("", "reports"))
    assert chat.held()
    remit("approve")
    assert not chat.held()
    assert os.listdir(victim.parent) == ["notes"] and victim.read_text() == "mine"


def test_a_fifo_hangs_nothing_and_audit_lines_wait(talk, files, remit):
    (files.folder / "reports").mkdir(parents=True)
    for name in ("audit.log", "hypotheses.json", "reports/pipe.json"):
        os.mkfifo(files.folder / name)
    chat = talk()
    chat.agent(full_report())
    assert chat.held()
    assert "pipe.json" not in remit("report", "list")
    (files.folder / "audit.log").unlink()
    remit("approve")
    assert files.kinds() == ["block", "approve"]


def test_a_crash_while_appending_neither_doubles_nor_joins_lines(tmp_path):
    exports = Exports.of(tmp_path)
    exports.append(exports.audit_log, ["one"])
    exports.append(exports.audit_log, ["one", "two"])
    with exports.audit_log.open("a") as log:
        log.write("thr")
    exports.append(exports.audit_log, ["three"])
    assert exports.audit_log.read_text() == "one\ntwo\nthr\nthree\n"


def test_an_approval_survives_a_killed_service_and_deleted_files(machine, files):
    chat = Chat(machine, REMIT_MODE="heuristic")
    chat.user("fix the greeting")
    chat.agent(SUMMARY)
    assert chat.edit() == "deny"
    chat.user("approved")
    os.kill(machine.service(), signal.SIGKILL)
    assert files.kinds() == ["block", "approve"]
    for path in files.paths():
        path.unlink()
    assert chat.edit() == "allow"


@pytest.mark.parametrize(("variables", "left"), [({}, False), ({"TASK_ID": "T-7"}, True)])
def test_only_a_named_task_outlives_its_conversation(handle, states, variables, left):
    for event in (AgentSaid(SUMMARY), UserSaid("approved"), Deleted()):
        handle("opencode", event, **variables)
    assert ("approved" in states()) == left
