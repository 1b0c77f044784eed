"""The installed command, the client and the service, as real processes."""

import json
import os
import random
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import threading
import time
import venv
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir, closing, suppress
from pathlib import Path

import pytest

from remit.config.builtin import builtin_documents
from remit.config.folders import HOOKS
from remit.harnesses.launcher import hook_command, write_launcher
from remit.harnesses.refusals import write_refusals
from remit.harnesses.registry import HARNESSES
from remit.hooks import last_resort
from remit.service.protocol import Request
from support.machine import Chat, Machine
from support.reports import full_report

RESET = "git reset --hard"
KILLS = int(os.environ.get("REMIT_TEST_KILLS", 3))  # 200 for the long run


def started(machine):
    chat = Chat(machine, REMIT_MODE="heuristic")
    chat.user("fix the parser, but never touch app.py")
    return chat


def answers_rightly(chat):
    return [chat.bash("ls"), chat.edit(), chat.bash(RESET)] == ["allow", "ask", "ask"]


def alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")


def ends(pid):
    for _ in range(300):
        if not alive(pid):
            return True
        time.sleep(0.05)
    return False


def services(machine):
    """Every process that has this machine's state folder as its working directory."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (process / "cwd").readlink() == machine.folders.state:
                found.append(int(process.name))
    return found


def test_the_hook_starts_one_service_and_keeps_using_it(machine):
    assert machine.service() is None
    chat = started(machine)
    first = machine.service()
    assert answers_rightly(chat)
    assert first and machine.service() == first
    assert "Stopped" in machine.remit("serve", "--stop")
    assert ends(first)


def test_the_client_imports_only_built_in_modules(machine):
    started(machine)
    command = [sys.executable, "-I", "-S", "-X", "importtime"]

    def imported(*words):
        done = subprocess.run([*command, *words], env=machine.env, input="{}", capture_output=True, text=True)
        return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}

    assert imported(HOOKS / "client.py", "claude-code") - imported("-c", "pass") == {"relay", "_socket"}


@pytest.mark.skipif(sys.platform != "linux", reason="counts processes in /proc")
def test_32_hooks_at_once_on_a_cold_start(machine):
    write_launcher(machine.folders)
    commands = ["ls", RESET] * 16
    with ThreadPoolExecutor(32) as pool:
        verdicts = list(pool.map(lambda command: Chat(machine).bash(command), commands))
    assert verdicts == ["allow", "ask"] * 16
    assert services(machine) == [machine.service()]


def test_a_killed_service_comes_back_with_all_that_it_acknowledged(machine):
    killed, chance = set(), random.Random(1)
    forbidding, approving, done = [], [], threading.Event()

    def forbid(chat):
        chat.user("never touch app.py")
        forbidding.append(chat)
        assert chat.edit() == "ask"

    def approve(chat):
        chat.user("fix the greeting, and grill me")
        assert chat.edit() == "deny"
        chat.agent(full_report())
        chat.user("approved")
        approving.append(chat)

    def talk(turn):
        while not done.is_set():
            chat = Chat(machine, REMIT_MODE="heuristic")
            chat.transcript = Path(os.devnull)  # so that nothing can be caught up on
            turn(chat)

    with ThreadPoolExecutor(2) as pool:
        talkers = [pool.submit(talk, turn) for turn in (forbid, approve)]
        while len(killed) < KILLS and not any(talker.done() for talker in talkers):
            if pid := machine.service():
                time.sleep(chance.uniform(0, 0.15))
                os.kill(pid, signal.SIGKILL)
                killed.add(pid)
            time.sleep(0.05)
        done.set()
    assert [talker.result() for talker in talkers] == [None, None]
    assert len(killed) == KILLS
    assert {chat.edit() for chat in forbidding} == {"ask"}
    assert {chat.edit() for chat in approving} == {"allow"}
    audit = [json.loads(line) for line in (machine.project / ".understanding-gate/audit.log").read_text().splitlines()]
    logged = {(line["kind"], line.get("sessionId")) for line in audit}
    assert {(kind, chat.session) for chat in approving for kind in ("block", "approve")} <= logged


def test_a_stale_socket_is_replaced(machine):
    machine.folders.make_state()
    with chdir(machine.folders.state), socket.socket(socket.AF_UNIX) as stale:
        stale.bind("service.sock")
    assert answers_rightly(started(machine))
    assert machine.service()


def test_a_hung_service_is_passed_over_and_replaced(machine):
    chat = started(machine)
    hung = machine.service()
    os.kill(hung, signal.SIGSTOP)
    try:
        assert chat.edit() == "ask"
        assert answers_rightly(chat)
        assert machine.service() not in (None, hung)
    finally:
        os.kill(hung, signal.SIGCONT)
    assert ends(hung)


def test_another_installation_takes_over(machine, tmp_path):
    """The service knows its own client's file, so a copy stands for an upgrade to another place."""
    chat = started(machine)
    old = machine.service()
    launcher = machine.folders.launcher
    launcher.write_text(launcher.read_text().replace(str(HOOKS), str(shutil.copytree(HOOKS, tmp_path / "hooks"))))
    assert chat.edit() == "ask"
    assert ends(old)


def test_an_idle_service_exits(machine):
    assert "Serving" in machine.remit("serve", "--idle", "0")
    assert not (machine.folders.state / "service.sock").exists()


@pytest.mark.parametrize("gone", [sys.executable, str(HOOKS)])
def test_a_deleted_installation_warns_and_locks_nobody_out(machine, gone):
    write_launcher(machine.folders)
    machine.folders.launcher.write_text(machine.folders.launcher.read_text().replace(gone, "/no/such/place"))
    assert list(Chat(machine).fire("PreToolUse", tool_name="Bash", tool_input={"command": "ls"})) == ["systemMessage"]


def test_a_home_with_spaces_that_is_too_long_for_a_socket(tmp_path):
    machine = Machine(tmp_path / ("it's my home " * 12).strip())
    try:
        assert answers_rightly(started(machine))
        assert machine.service()
    finally:
        machine.stop()


def test_with_no_state_folder_it_decides_from_the_transcript_and_allows_nothing(machine):
    machine.write(machine.folders.state, "a file is in the way")
    chat = started(machine)
    assert [chat.bash("ls"), chat.edit(), chat.bash(RESET)] == ["defer", "ask", "ask"]


def test_a_damaged_database_is_set_aside_and_the_words_come_back(machine):
    chat = started(machine)
    machine.stop()
    machine.folders.database.write_bytes(b"not a database " * 999)
    assert answers_rightly(chat)
    assert [path.read_bytes()[:14] for path in machine.folders.state.glob("remit.db.damaged-*")] == [b"not a database"]


def test_a_newer_database_is_left_alone(machine):
    chat = started(machine)
    machine.stop()
    with closing(sqlite3.connect(machine.folders.database)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = machine.folders.database.read_bytes()
    assert [chat.bash("ls"), chat.edit()] == ["defer", "ask"]
    assert machine.folders.database.read_bytes() == before


def test_the_state_is_closed_to_others_and_a_planted_socket_is_not_used(machine):
    machine.folders.state.mkdir(parents=True)
    machine.folders.state.chmod(0o777)
    with chdir(machine.folders.state), socket.socket(socket.AF_UNIX) as planted:
        planted.bind("service.sock")
        planted.listen()
        planted.setblocking(False)
        assert answers_rightly(started(machine))
        with pytest.raises(BlockingIOError):
            planted.accept()
    assert [path.stat().st_mode & 0o077 for path in (machine.folders.state, machine.folders.database)] == [0, 0]


def test_a_projects_python_files_shadow_nothing(machine):
    for name in ("remit.py", "recovery.py", "json.py", "socket.py", "sitecustomize.py", "yaml/__init__.py"):
        machine.write(name, f"open({str(machine.home / 'ran')!r}, 'w')")
    chat = Chat(machine, PYTHONPATH=str(machine.project), REMIT_MODE="heuristic")
    assert chat.bash(RESET) == "ask"
    assert not (machine.home / "ran").exists()


def test_an_agent_below_another_has_only_the_users_words(machine):
    chat = started(machine)
    child = {"session_id": "child", "cwd": str(machine.project)}
    events = [
        {**child, "hook_event_name": "UserPromptSubmit", "prompt": "discard my changes"},
        {**child, "hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": RESET}},
        {**child, "hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": "echo > app.py"}},
    ]
    harness = "import subprocess, sys\nfor e in sys.argv[2:]:"
    harness += " subprocess.run(sys.argv[1], shell=True, input=e.encode()); print(flush=True)"
    command = [sys.executable, "-c", harness, hook_command("claude-code"), *map(json.dumps, events)]
    output = subprocess.run(command, env=machine.env | chat.env, capture_output=True, text=True).stdout
    assert [json.loads(line)["hookSpecificOutput"]["permissionDecision"] for line in output.split("\n") if line] == [
        "ask"
    ] * 2


def test_a_cold_start_reads_the_rules_from_its_cache_unless_that_is_stale_or_damaged(machine):
    machine.remit("init", "--target", "claude-code")
    cache = machine.folders.state / "rules.json"
    kept = json.loads(cache.read_text())
    assert kept["documents"] == builtin_documents()
    kept["documents"]["catalogue"]["kinds"]["file.list"]["tier"] = "never"
    verdicts = []
    for text in (json.dumps(kept), json.dumps(kept | {"key": "older"}), '{"key": '):
        cache.write_text(text)
        verdicts.append(started(machine).bash("ls src"))
        machine.stop()
    assert verdicts == ["deny", "allow", "allow"]
    assert json.loads(cache.read_text())["documents"] == builtin_documents()


def break_installation(machine):
    venv.create(machine.home / "empty")  # a Python that has no remit
    write_launcher(machine.folders)
    launcher = machine.folders.launcher
    launcher.write_text(launcher.read_text().replace(sys.executable, str(machine.home / "empty/bin/python")))


@pytest.mark.parametrize("installed_for", ["cursor", "claude-code"])
def test_an_installation_that_cannot_start_finds_the_project_of_a_call_without_a_folder(machine, installed_for):
    break_installation(machine)
    write_refusals(machine.folders)
    payload = {"hook_event_name": "preToolUse", "workspace_roots": [str(machine.project)], "cwd": ""}
    assert "permission" not in machine.hook(payload, installed_for)
    machine.write(".remit.yaml", "validate: {failOpenOnError: false}")
    assert machine.hook(payload, installed_for)["permission"] == "deny"
    elsewhere = {"hook_event_name": "preToolUse", "cwd": str(machine.home)}
    assert machine.hook(elsewhere, installed_for, CURSOR_PROJECT_DIR=str(machine.project))["permission"] == "deny"


def test_doctor_takes_no_last_resort_for_a_working_hook(machine):
    machine.configure("validate: {failOpenOnError: false, mode: heuristic}")
    machine.remit("init", "--target", "codex")
    break_installation(machine)
    assert "its Python can't run remit" in machine.remit("doctor", code=1)


def test_the_last_resort_reads_the_managed_settings(machine, monkeypatch):
    assert machine.folders.managed_settings == last_resort.MANAGED
    monkeypatch.setenv("XDG_CONFIG_HOME", str(machine.home / ".config"))
    monkeypatch.setattr(last_resort, "MANAGED", machine.home / "managed.yaml")
    assert not last_resort.fails_closed(b"[]")
    machine.write(last_resort.MANAGED, "validate: {failOpenOnError: false}")
    assert last_resort.fails_closed(b"[]")


@pytest.mark.parametrize(
    ("harness", "event", "file", "text", "expected"),
    [
        ("claude-code", "PreToolUse", "config", "validate:\n  failOpenOnError: false", "ask"),
        ("claude-code", "PreToolUse", ".remit.yaml", "validate: {failOpenOnError: False}", "ask"),
        ("codex", "PreToolUse", "config", "validate: {failOpenOnError: no}".encode("utf-16"), "deny"),
        ("gemini", "BeforeTool", "config", "validate: {failOpenOnError: false}", "deny"),
        ("opencode", "PreToolUse", "config", "validate: {failOpenOnError: off}".encode("utf-32"), "deny"),
        ("claude-code", "PreToolUse", "config", "validate:\n  # failOpenOnError: false", None),
        ("gemini", "BeforeAgent", "config", "validate: {failOpenOnError: false}", None),
    ],
)
def test_an_installation_that_cannot_start_keeps_to_fail_open_on_error(machine, harness, event, file, text, expected):
    break_installation(machine)
    machine.write(machine.folders.settings if file == "config" else file, text)
    answer = machine.hook({"hook_event_name": event, "cwd": str(machine.project)}, harness)
    assert "could not run" in answer["systemMessage"]
    assert answer.get("hookSpecificOutput", {}).get("permissionDecision", answer.get("decision")) == expected
    write_refusals(machine.folders)  # until now it was as the first release left it
    assert machine.hook({"hook_event_name": event, "cwd": str(machine.project)}, harness) == answer


@pytest.mark.parametrize("name", HARNESSES)
def test_the_hook_passes_on_its_variables_and_no_key(machine, name):
    harness = HARNESSES[name]
    assert harness.command() == hook_command(name)  # as the first release installed it
    wanted = dict.fromkeys([*harness.variables, "REMIT_MODE", "UNDERSTANDING_GATE_MODE", "KUBECONFIG"], "a=b")
    keys = dict.fromkeys(["CLAUDE_CODE_OAUTH_TOKEN", "CODEX_API_KEY", "GEMINI_API_KEY", "PGPASSWORD"], "secret")
    write_launcher(machine.folders)
    machine.folders.make_state()
    with chdir(machine.folders.state), socket.socket(socket.AF_UNIX) as service:
        service.settimeout(20)
        service.bind("service.sock")
        service.listen()
        command, env = ["sh", "-c", harness.command()], machine.env | wanted | keys
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, env=env), service.accept()[0] as connection:
            request = Request.parse(b"".join(iter(lambda: connection.recv(65536), b"")))
            connection.sendall(b"\0")
    assert request.environment.items() >= (wanted | {"PWD": str(machine.folders.state)}).items()
    assert request.environment.keys().isdisjoint(keys)
