"""`remit init --scope managed` in the real agents, for a user who never ran `remit init`. /etc is a private mount."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from support.namespaces import OWN_ETC, TESTS

pytestmark = [pytest.mark.harness, pytest.mark.skipif(os.geteuid() != 0, reason="needs root")]

SCRIPT = """
from harnesses.live import LiveMachine
machine = LiveMachine(Path(sys.argv[1]) / "home", sys.argv[2])
machine.init("--scope", "managed")
machine.write("/etc/remit/config.yaml", "validate: {mode: heuristic}")
steps = [machine.shell("git reset --hard"), machine.shell("touch made"), "Done."]
machine.run("fix the failing test", steps, "bypass", review_hooks=True)
print(machine.text().strip(), machine.has("made"), *(row["verdict"] for row in machine.decisions()))
"""


@pytest.mark.parametrize("harness", ["claude", "codex", "copilot", "gemini", "opencode", "opencode2"])
def test_an_unasked_reset_does_not_run(harness):
    with tempfile.TemporaryDirectory(prefix="remit-live-") as folder:
        Path(folder).chmod(0o755)
        script = f"import sys\nfrom pathlib import Path\n{OWN_ETC}{SCRIPT}"
        command = ["unshare", "--mount", sys.executable, "-c", script, folder, harness]
        done = subprocess.run(command, cwd=TESTS, capture_output=True, text=True)
    assert done.stdout.split() == ["print('unsaved')", "True", "ask", "allow"], done.stderr
