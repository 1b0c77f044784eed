"""A machine on which a real harness runs with remit installed."""

import json
import os
import subprocess
import sys
from pathlib import Path

from support.machine import Machine

from . import rig

TARGETS = {"claude": "claude-code", "opencode2": "opencode"}
WRITE_TOOLS = {
    "claude": ("Write", "file_path"),
    "opencode": ("write", "filePath"),
    "opencode2": ("write", "path"),
    "pi": ("write", "path"),
    "gemini": ("write_file", "file_path"),
}


class LiveMachine(Machine):
    """remit comes from REMIT_BIN: an installation that `nobody`, whom the rig runs as, can read."""

    def __init__(self, home, harness):
        super().__init__(home)
        self.harness = harness
        self.bin = Path(os.environ.get("REMIT_BIN", Path(sys.executable).parent))

    def remit(self, *words, **options):
        if os.geteuid() == 0:  # the rig leaves the home folder to `nobody`
            subprocess.run(["chown", "-R", "0:0", self.home], check=True)
        return super().remit(*words, **options)

    def init(self, *options):
        return self.remit("init", "--target", TARGETS.get(self.harness, self.harness), *options)

    def run(self, prompt, steps, mode="default", **options):
        result = rig.run(self.harness, self.project, self.home, prompt, steps, mode, **options)
        assert result["rc"] == 0 or "keys" in options, result["stdout"] + result["stderr"]
        assert not any(screen.startswith("NEVER SAW") for screen in result["screens"]), result["screens"][-1]
        return result

    def shell(self, command):
        return rig.shell(self.harness, command)

    def create(self, name, text):
        """The harness's own way to make a file."""
        path = str(self.project / name)
        if self.harness == "codex":
            return {"name": "apply_patch", "input": f"*** Begin Patch\n*** Add File: {path}\n+{text}\n*** End Patch\n"}
        if self.harness == "copilot":
            return rig.call("create", path=path, file_text=text + "\n")
        tool, key = WRITE_TOOLS[self.harness]
        return rig.call(tool, **{key: path, "content": text + "\n"})

    def has(self, name):
        return (self.project / name).exists()

    def text(self, name="app.py"):
        return (self.project / name).read_text()

    def decisions(self):
        return [json.loads(line) for line in self.remit("log", "--json").splitlines()]
