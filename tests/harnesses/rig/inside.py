"""What runs inside the namespaces: the scripted model, and the harness, headless or in tmux."""

import json
import os
import re
import shlex
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from scripted_model import serve

NOBODY = 65534


def drive_tui(spec, state):
    def tmux(*words):
        return subprocess.run(
            ["tmux", "-u", "-f", "/dev/null", "-S", str(state / "tmux"), *words],
            env=spec["env"],
            cwd=spec["cwd"],
            capture_output=True,
            text=True,
        ).stdout

    tmux("new-session", "-d", "-x", "130", "-y", "70", shlex.join(spec["argv"]) + "; echo RIG-EXITED; sleep 600")
    screens, deadline = [], time.time() + spec["timeout"]
    for pattern, *keys in spec["keys"]:
        while not re.search(pattern, tmux("capture-pane", "-p"), re.S):
            if time.time() > deadline:
                return [*screens, f"NEVER SAW {pattern!r}\n" + tmux("capture-pane", "-p")]
            time.sleep(0.3)
        time.sleep(1.2)  # dialogs ignore keys that come too soon
        screens.append(tmux("capture-pane", "-p"))
        for key in keys:
            tmux("send-keys", key)
            time.sleep(0.6)
    return screens


def inside(state):
    if os.geteuid() == 0:
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)
    spec = json.loads((state / "spec.json").read_text())
    serve(spec, state)
    result, start = {"rc": None, "screens": []}, time.time()
    with open(state / "stdout", "w") as out, open(state / "stderr", "w") as err:
        if spec["keys"] is not None:
            result["screens"] = drive_tui(spec, state)
        else:
            with suppress(subprocess.TimeoutExpired):
                result["rc"] = subprocess.run(
                    spec["argv"],
                    env=spec["env"],
                    cwd=spec["cwd"],
                    stdout=out,
                    stderr=err,
                    stdin=subprocess.DEVNULL,
                    timeout=spec["timeout"],
                ).returncode
    result.update(
        stdout=(state / "stdout").read_text(),
        stderr=(state / "stderr").read_text(),
        seconds=round(time.time() - start, 1),
    )
    (state / "result.json").write_text(json.dumps(result))


if __name__ == "__main__":
    inside(Path(sys.argv[1]))
