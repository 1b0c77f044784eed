"""opencode's plugin in Node, with the real service. test_live_opencode.py runs it in opencode itself."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from remit.config.folders import HOOKS
from remit.harnesses.launcher import write_launcher
from remit.harnesses.opencode import plugin_text
from support.machine import Machine

from .chats import TAG

NODE = shutil.which("node")
pytestmark = pytest.mark.skipif(not NODE, reason="needs Node.js")

ASKED_AND_NOT = [("user", "push the branch"), ("bash", "git push"), ("bash", "git reset --hard")]


@pytest.fixture
def host():
    """In a short folder of its own: under pytest's, a socket's path can be too long."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        machine = Machine(Path(folder).resolve())
        write_launcher(machine.folders)
        yield machine
        machine.stop()


def play(machine, steps, mode="heuristic"):
    plugin = machine.write(machine.home / "remit.mjs", plugin_text())
    command = [NODE, Path(__file__).with_name("plugin_host.mjs"), plugin, json.dumps(steps)]
    done = subprocess.run(command, cwd=machine.project, env=machine.env | {"REMIT_MODE": mode}, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    return json.loads(done.stdout)


def test_it_starts_the_service_and_then_needs_no_hook(host):
    assert play(host, [("event", "session.created")])["logged"] == ["session.initialized"]
    host.folders.launcher.write_text("exit 1\n")
    seen = play(host, [*ASKED_AND_NOT, ("event", "session.deleted")])
    assert seen["results"] == ["runs", TAG]
    assert seen["logged"] == ["intent.updated", "validate.match", "validate.mismatch"]
    assert not (host.project / ".opencode/intent/ses_1.md").exists()


def test_compaction_is_given_the_digest(host):
    [context] = play(host, [("user", "never push"), ("compact", 0)])["results"]
    assert "never push" in context


def test_its_grill_is_the_same_as_the_template():
    sentence = (HOOKS / "templates/grill-command.md").read_text().split("---\n")[2].partition("\n")[0]
    assert f'"{sentence}\\n' in plugin_text()


def test_a_socket_path_that_is_too_long(tmp_path):
    machine = Machine(tmp_path / ("long" * 30))
    write_launcher(machine.folders)
    try:
        assert play(machine, ASKED_AND_NOT)["results"] == ["runs", TAG]
    finally:
        machine.stop()


def test_a_socket_in_a_folder_that_is_open_to_others_hears_nothing(host):
    host.folders.make_state()
    os.chmod(host.folders.state, 0o777)
    with socket.socket(socket.AF_UNIX) as planted:
        planted.bind(str(host.folders.state / "service.sock"))
        planted.listen()
        planted.setblocking(False)
        assert play(host, ASKED_AND_NOT)["results"] == ["runs", TAG]
        with pytest.raises(BlockingIOError):
            planted.accept()


def test_where_remit_is_not_installed_it_does_nothing_and_where_it_is_broken_it_says_so(host):
    host.folders.launcher.write_text("exit 1\n")
    seen = play(host, [("bash", "ls")])
    assert (seen["results"], seen["logged"]) == (["runs"], ["remit could not run. `remit doctor` says why."])
    host.folders.launcher.unlink()
    assert play(host, [])["hooks"] == []


def test_a_message_that_cannot_be_fetched_leaves_a_breadcrumb(host):
    play(
        host,
        [
            ("user", "fix the greeting, grill me"),
            ("idle", 0),
            ("bash", "ls"),
            ("world", {"fetch": "errs"}),
            ("idle", 0),
        ],
    )
    logs = sorted(host.project.glob(".understanding-gate/parse-errors/*.log"))
    headers = [json.loads(log.read_text().partition("--- raw ---")[0]) for log in logs]
    assert [header["kind"] for header in headers] == ["transport_error"] * 2
    assert "hung up" in headers[0]["message"]
    assert "Gone" in headers[1]["message"]


def test_one_sidecar_which_is_made_anew_if_it_is_lost(host):
    host.configure("judge: host\nvalidate: {cacheTtlMs: 0, failOpenOnError: false}")
    push = ("bash", "git push")
    steps = [("user", "let my colleagues have a look at this work"), push, push]
    steps += [("world", {"lost": ["side1"]}), push, ("world", {"lost": ["side2", "side3"]}), push]
    seen = play(host, steps, "both")
    assert seen["results"] == ["runs", "runs", "runs", TAG]
    assert seen["prompted"] == ["side1", "side1", "side1", "side2", "side2", "side3"]
    assert seen["deleted"] == ["side1", "side2", "side3"]
    assert {body["parentID"] for body in seen["created"]} == {"ses_1"}
