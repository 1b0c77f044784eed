"""Drives a real coding agent against a scripted model, with no network.

Each run gets new network and process namespaces (loopback only; all that it starts ends with it) and an emptied
environment. Started as root, it hands the home folder to `nobody` and runs as that user, so hook commands must be
readable by all. It needs Linux, unshare, ip, and tmux for interactive runs. RIG_BIN names the harnesses' folder.
"""

import json
import os
import shutil
import subprocess
from pathlib import Path

from .setups import RESUME, SETUP

PYTHON = "/usr/bin/python3"
INSIDE = str(Path(__file__).with_name("inside.py"))
NOBODY = 65534


def call(name, /, **arguments):
    """One scripted tool call. A script step is a call, a list of calls, or a str (ends the turn)."""
    return {"name": name, "input": arguments}


def meanwhile(*argv):
    """A script step that the model never sends: the rig runs it between two of the agent's calls."""
    return {"meanwhile": [str(word) for word in argv]}


def shell(harness, command):
    """The harness's own shell tool call."""
    if harness == "codex":
        return call("exec_command", cmd=command)
    if harness == "pi":
        return call("bash", command=command)
    if harness == "opencode2":
        return call("shell", command=command)
    name = {"claude": "Bash", "gemini": "run_shell_command"}.get(harness, "bash")
    return call(name, command=command, description="scripted step")


def run(
    harness,
    project_dir,
    home,
    prompt,
    scripted_calls,
    mode="default",
    *,
    args=(),
    env=None,
    keys=None,
    sub_calls=(),
    trust=True,
    timeout=180,
    argv=None,
    resume=False,
    side=None,
    review_hooks=False,
):
    """Run one session; return {rc, stdout, stderr, screens, requests, tool_results}.

    mode    "default", "bypass", or one of the harness's own mode names
    keys    None for headless, else drive the TUI: [(regex to wait for, tmux keys...), ...];
            the screen is saved before each step's keys are sent
    trust   record the project as trusted (Codex: also pass its flag that skips hook review)
    argv    run this command line instead of the usual one
    resume  go on with the last conversation; call ids are then again_1, again_2...
    side    {text: answer} for requests that offer no tools and hold that text
    review_hooks  Codex: leave out that flag, so that only hooks which the user trusted run
    rc is None after a timeout and for TUI runs.
    """
    project, home = Path(project_dir).resolve(), Path(home).resolve()
    state = home / ".rig"
    shutil.rmtree(state, ignore_errors=True)
    (state / "tmp").mkdir(parents=True)
    bin_dir = Path(os.environ["RIG_BIN"]).resolve()
    usual, own_env = SETUP[harness](
        project, home, prompt, mode, keys is not None, trust, [*args, *(RESUME[harness] * resume)]
    )
    usual = [word for word in usual if not (review_hooks and word == "--dangerously-bypass-hook-trust")]
    command = argv or [str(bin_dir / harness), *usual]
    path = f"{bin_dir}:{Path(shutil.which('node') or '/usr/bin/node').parent}:/usr/bin:/bin:/usr/sbin:/sbin"
    spec = {
        "argv": command,
        "cwd": str(project),
        "home": str(home),
        "keys": keys,
        "timeout": timeout,
        "script": list(scripted_calls),
        "sub": list(sub_calls),
        "side": side or {},
        "ids": "again" if resume else "call",
        "env": {
            "PATH": path,
            "HOME": str(home),
            "TMPDIR": str(state / "tmp"),
            "SHELL": "/bin/bash",
            "LANG": "C.UTF-8",
            "TERM": "xterm-256color",
            **own_env,
            **(env or {}),
        },
    }
    (state / "spec.json").write_text(json.dumps(spec))
    root = os.geteuid() == 0
    if root:
        subprocess.run(["chown", "-R", f"{NOBODY}:{NOBODY}", str(home), str(project)], check=True)
    unshare = ["unshare", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]
    if not root:
        unshare += ["--map-current-user", "--keep-caps"]
    subprocess.run(
        [*unshare, "sh", "-c", 'ip link set lo up && "$@"', "rig", PYTHON, "-B", INSIDE, str(state)],
        env={"PATH": path},
        check=True,
        timeout=timeout + 30,
        stdin=subprocess.DEVNULL,
    )
    result = json.loads((state / "result.json").read_text())
    result["requests"] = read_lines(state / "requests.jsonl")
    result["tool_results"] = tool_results(result["requests"])
    return result


def read_lines(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()] if Path(path).exists() else []


def tool_results(requests):
    """{call id: what the model was told}; ids are call_1, call_2... in the order sent."""
    found = {}

    def walk(node):
        if isinstance(node, list):
            for item in node:
                walk(item)
        elif isinstance(node, dict):
            if node.get("type") == "tool_result":
                found.setdefault(node["tool_use_id"], node.get("content"))
            elif node.get("type") in ("function_call_output", "custom_tool_call_output"):
                found.setdefault(node.get("call_id"), node["output"])
            elif "functionResponse" in node:
                found.setdefault(node["functionResponse"].get("id"), node["functionResponse"].get("response"))
            else:
                walk(list(node.values()))

    for request in requests:
        walk([request["body"].get(key) for key in ("messages", "input", "contents")])
    return found
