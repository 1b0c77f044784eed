"""The UNDERSTANDING_GATE_* variables."""

import json
import os

import pytest

from remit.effects.effect import Call
from remit.events import AboutToCall
from remit.understanding.switches import Switches
from support.reports import SUMMARY, full_report

TASK = "fix the greeting in app.py"
REASON = "the site is down"
PAUSED = {"pausedAt": "2020-01-01T00:00:00Z", "expiresAt": None, "reason": "incident", "pausedBy": "dev"}


@pytest.mark.parametrize("value", ["1", "true", " YES ", "On"])
def test_disable_lifts_this_layer_only(always, talk, files, value):
    chat = talk(DISABLE=value, FORCE=1)
    assert chat.told(f"{TASK}, grill me") == ""
    chat.agent(full_report())
    assert chat.edit() == "allow" and chat.bash("git reset --hard") == "ask"
    assert not files.folder.exists()


def test_other_values_are_false(always, talk):
    assert talk(DISABLE="0", FORCE="no").held()


def test_the_services_own_environment_counts_for_nothing(always, talk, monkeypatch):
    monkeypatch.setenv("UNDERSTANDING_GATE_DISABLE", "1")
    assert talk().held()


@pytest.mark.parametrize(
    ("value", "prompt", "mode"),
    [(" GRILL_ME", TASK, "grill_me"), ("fast_confirm", "/grill", "fast_confirm"), ("slow", "/grill", "grill_me")],
)
def test_a_valid_mode_switches_the_layer_on_and_beats_the_marker(talk, value, prompt, mode):
    chat = talk(MODE=value)
    assert chat.told("what does it print?") == ""
    assert f'mode="{mode}"' in chat.told(prompt) and chat.held()


def test_force_with_a_reason(always, talk, files):
    chat = talk(FORCE=1, FORCE_REASON="0123456789")
    chat.user(TASK)
    assert chat.bash("git status") == "allow" and files.audit() == []
    assert chat.edit() == "allow"
    assert [(line["kind"], line["reason"]) for line in files.audit()] == [("force_bypass", "0123456789")]
    assert chat.bash("git reset --hard") == "ask"


@pytest.mark.parametrize("reason", ["", "  012345678  "])
def test_force_without_a_reason_blocks_even_when_approved(always, talk, files, reason):
    chat = talk(FORCE=1, FORCE_REASON=reason)
    chat.agent(SUMMARY)
    chat.user("approved")
    assert chat.edit() == "deny" and "FORCE_REASON" in chat.reason
    assert files.kinds() == ["approve", "block"]


def test_conversations_with_one_task_id_share_an_approval(always, talk, files):
    first, second = talk(TASK_ID="T-7"), talk(TASK_ID="T-7")
    first.agent(full_report({"Metadata": "taskId: other"}))
    second.user("yes")
    assert second.held() and files.reports()[0]["taskId"] == "T-7"
    first.user("yes")
    assert not second.held() and talk().held()


def test_the_report_folder_moves_all_but_the_audit_log(always, machine, talk, files, remit):
    chat = talk(REPORT_DIR=machine.home / "kept/reports")
    chat.agent(full_report({"Risks": None}))
    chat.agent(full_report())
    assert chat.held()
    assert sorted(os.listdir(machine.home / "kept")) == ["hypotheses.json", "parse-errors", "reports"]
    assert sorted(os.listdir(files.folder)) == [".gitignore", "audit.log"]
    remit("approve")
    assert not chat.held()


@pytest.mark.parametrize(
    ("sentinel", "pause"),
    [
        (PAUSED, "paused"),
        (PAUSED | {"expiresAt": "2999-01-01T00:00:00.000Z"}, "paused"),
        (PAUSED | {"expiresAt": "2020-01-01T00:00:00Z"}, ""),
        (PAUSED | {"expiresAt": "Wed, 01 Jan 2020 00:00:00 GMT"}, ""),
        (PAUSED | {"expiresAt": ""}, ""),
        (PAUSED | {"expiresAt": 5}, ""),
        (PAUSED | {"expiresAt": "soon"}, "endless"),
        ({"pausedAt": "x"}, "endless"),
        (PAUSED | {"pausedAt": ""}, ""),
        (PAUSED | {"pausedAt": 1}, ""),
        ([PAUSED], ""),
    ],
)
def test_sentinel(tmp_path, sentinel, pause):
    (tmp_path / "real").write_text(json.dumps(sentinel))
    (tmp_path / "link").symlink_to("real")
    assert Switches({"UNDERSTANDING_GATE_PAUSE_FILE": "link"}, str(tmp_path)).pause() == pause


@pytest.mark.parametrize("name", ["", "missing", "fifo", "broken", "deep", "."])
def test_what_is_no_sentinel(tmp_path, name):
    os.mkfifo(tmp_path / "fifo")
    (tmp_path / "broken").write_text("{")
    (tmp_path / "deep").write_text("[" * 100_000)
    assert Switches({"UNDERSTANDING_GATE_PAUSE_FILE": name}, str(tmp_path)).pause() == ""


def test_a_pause(always, machine, talk, files):
    path = machine.write(machine.home / "pause.json", json.dumps(PAUSED))
    chat = talk(PAUSE_FILE=path)
    assert chat.user(TASK) == {}
    assert chat.bash("git status") == "allow" and files.audit() == []
    assert chat.edit() == "allow" and files.kinds() == ["paused_allow"]
    chat.agent(SUMMARY)
    chat.user("approved")
    assert chat.edit() == "allow" and files.kinds() == ["paused_allow", "approve"]
    assert chat.bash("git reset --hard") == "ask"
    assert json.loads(path.read_text()) == PAUSED


@pytest.mark.parametrize(("harness", "kind"), [("claude-code", "paused_allow"), ("opencode", "force_bypass")])
def test_force_under_a_pause(always, machine, handle, files, harness, kind):
    path = machine.write(machine.home / "pause.json", json.dumps(PAUSED))
    variables = {"PAUSE_FILE": str(path), "FORCE": "1", "FORCE_REASON": REASON}
    call = Call("Bash", {"command": "touch new.py"}, str(machine.project))
    assert handle(harness, AboutToCall(call), harness == "opencode", **variables).verdict.verdict == "allow"
    assert [(line["kind"], line["adapter"]) for line in files.audit()] == [(kind, harness)]


def test_a_pause_with_no_end_is_warned_of(machine, talk, remit, monkeypatch):
    path = machine.write(machine.home / "pause.json", '{"pausedAt": "x"}')
    talk(PAUSE_FILE=path).user(TASK)
    assert "understanding.pause_without_end" in [line["event"] for line in machine.log()]
    monkeypatch.setenv("UNDERSTANDING_GATE_PAUSE_FILE", str(path))
    assert "no end" in remit("status")
