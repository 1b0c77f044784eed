"""A full disk, no network, and one conversation that is slow."""

import os
import shlex
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.machine import Chat
from support.namespaces import in_namespaces


def test_all_works_with_no_network_and_no_network_socket_is_opened(tmp_path):
    if not shutil.which("strace"):
        pytest.skip("needs strace")
    script = """
chat = Chat(machine)
chat.user("my local db is garbage, start it over from scratch")
print(chat.bash("npx prisma migrate reset --force"), machine.log()[-1]["stage"], chat.bash("gh pr merge 12"))
machine.stop()
"""
    trace = tmp_path / "sockets"
    strace = ["strace", "-f", "--seccomp-bpf", "-e", "trace=socket", "-o", str(trace)]
    assert in_namespaces(["--net"], script, tmp_path, strace) == ["allow", "judge", "ask"]
    assert "AF_UNIX" in trace.read_text() and "AF_INET" not in trace.read_text()


@pytest.mark.parametrize(
    "fault", ["cat /dev/zero > filler || true", "mount -o remount,ro ."], ids=["a full disk", "a read-only folder"]
)
def test_a_state_folder_that_cannot_be_written_never_lets_a_call_through(tmp_path, fault):
    script = f"""
import subprocess
machine.folders.make_state()
subprocess.run(["mount", "-t", "tmpfs", "-o", "size=2m,mode=700", "none", machine.folders.state], check=True)
chat = Chat(machine, REMIT_MODE="heuristic")
chat.user("fix the parser")
print(chat.edit())
machine.stop()
subprocess.run({shlex.join(["sh", "-c", fault])!r}, shell=True, cwd=machine.folders.state, check=True)
chat.user("never touch app.py")
print(chat.edit(), chat.bash("git reset --hard"), chat.bash("rm -rf ~"))
"""
    assert in_namespaces(["--mount"], script, tmp_path) == ["allow", "ask", "ask", "deny"]


def test_a_hung_judge_holds_up_no_other_conversation_and_the_service_lives_on(machine):
    slow, other, wipe = Chat(machine), Chat(machine), "npx prisma migrate reset"
    slow.user("my local db is garbage, start it over from scratch")
    other.user("fix the parser")
    assert slow.bash(wipe) == "allow"
    slow.ran(event="PostToolUseFailure")  # gives the yes back
    service = machine.service()
    table = subprocess.run(["ps", "-A", "-o", "pid=,ppid="], capture_output=True, text=True).stdout
    [judge] = [int(pid) for pid, parent in map(str.split, table.splitlines()) if int(parent) == service]
    os.kill(judge, signal.SIGSTOP)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(slow.bash, f"{wipe} --force")
        assert [other.edit() for _ in range(3)] == ["allow"] * 3 and not waiting.done()
        assert waiting.result() == "ask" and "the judge failed" in slow.reason
    assert (slow.bash(f"{wipe} --force"), machine.service()) == ("allow", service)
