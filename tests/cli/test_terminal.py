import json
import os
import pty
import select
import subprocess
from contextlib import suppress

import pytest

from support.machine import Chat


def on_terminal(machine, *words, **env):
    """All that the command writes to a real terminal."""
    screen, terminal = pty.openpty()
    command, env = [machine.bin / "remit", *words], machine.env | {"TERM": "xterm", "REMIT_MODE": "heuristic"} | env
    with subprocess.Popen(command, cwd=machine.project, env=env, stdout=terminal, stderr=terminal):
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # Linux ends a terminal's output with an error
            while part := os.read(screen, 65536):
                shown += part
    os.close(screen)
    return shown.decode()


@pytest.mark.parametrize(("env", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_gets_colour_unless_it_is_refused(machine, env, coloured):
    shown = on_terminal(machine, "check", "ls", **env)
    assert "allow" in shown
    assert ("\x1b[32m" in shown) == coloured


def test_a_pipe_gets_no_colour(machine):
    assert machine.remit("check", "ls", TERM="xterm").startswith("allow ")


def test_replay_shows_its_progress_only_on_a_terminal(machine):
    path = machine.write("cases.jsonl", json.dumps({"events": [{"tool": "Bash", "input": {"command": "ls"}}]}))
    assert "Replaying" in on_terminal(machine, "replay", path)
    assert "Replaying" not in machine.remit("replay", path)


def test_the_log_follows_new_verdicts(machine, send):
    chat = Chat(machine, send)
    chat.user("fix the failing test")
    command = [machine.bin / "remit", "log", "--follow", "--json"]
    with subprocess.Popen(command, cwd=machine.project, env=machine.env, stdout=subprocess.PIPE, bufsize=0) as log:
        try:
            for call, verdict in [("ls", "allow"), ("git reset --hard", "ask")]:
                chat.bash(call)
                assert select.select([log.stdout], [], [], 60)[0]
                assert json.loads(log.stdout.readline())["verdict"] == verdict
        finally:
            log.kill()
