"""Runs a script in Linux namespaces of its own, where it can mount disks or lack a network."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

TESTS = Path(__file__).parent.parent

# Runs in the namespace, with the home folder that the test made.
PRELUDE = """
import sys
from pathlib import Path
from support.machine import Chat, Machine
machine = Machine(Path(sys.argv[1]) / "inside")
"""

# Goes first in a script that has a mount namespace. It gets an /etc of its own, with none of the managed folders.
OWN_ETC = """
import subprocess
kept = Path(sys.argv[1]) / "etc"
kept.mkdir()
subprocess.run(["mount", "--rbind", "/etc", kept], check=True)
subprocess.run(["mount", "-t", "tmpfs", "-o", "mode=755", "none", "/etc"], check=True)
for path in kept.iterdir():
    if path.name not in ("remit", "claude-code", "gemini-cli", "codex", "github-copilot", "cursor", "opencode"):
        Path("/etc", path.name).symlink_to(path)
"""


def in_namespaces(flags, script, folder, before=(), real_root=False):
    """All that the script starts ends with it, since it also gets a process namespace."""
    unshare = [
        "unshare",
        *["--map-root-user"] * (not real_root),
        "--pid",
        "--fork",
        "--kill-child",
        "--mount-proc",
        *flags,
    ]
    if not shutil.which("unshare") or subprocess.run([*unshare, "true"], capture_output=True).returncode:
        pytest.skip("needs Linux namespaces")
    command = [*unshare, *before, sys.executable, "-c", PRELUDE + script, str(folder)]
    done = subprocess.run(command, cwd=TESTS, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()
