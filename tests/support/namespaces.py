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


def in_namespaces(flags, script, folder, before=()):
    """All that the script starts ends with it, since it also gets a process namespace."""
    unshare = ["unshare", "--map-root-user", "--pid", "--fork", "--kill-child", "--mount-proc", *flags]
    if not shutil.which("unshare") or subprocess.run([*unshare, "true"], capture_output=True).returncode:
        pytest.skip("needs Linux namespaces")
    command = [*unshare, *before, sys.executable, "-c", PRELUDE + script, str(folder)]
    done = subprocess.run(command, cwd=TESTS, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()
