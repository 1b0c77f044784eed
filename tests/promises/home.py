"""A throwaway home, in which remit is used only as its users and their agents use it."""

import codecs
import json
import os
import subprocess
import sys
from pathlib import Path

WRITTEN = Path(__file__).with_name("written")  # by a user
RECORDED = Path(__file__).with_name("recorded")  # by the release; see record.py

HOME, PYTHON, HOOKS = "/home/dev", "/opt/remit/bin/python", "/opt/remit/hooks"  # in the recorded files
STATE = ".local/state/remit"
LAUNCHER = ".local/share/remit/hook.sh"
HOOK_FILES = {
    "claude-code": ".claude/settings.json",
    "codex": ".codex/hooks.json",
    "gemini": ".gemini/settings.json",
    "opencode": ".opencode/plugins/remit.js",
}
SAVED_AS = {
    "utf-8": lambda text: text.encode(),
    "utf-8-bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-16-le-bom": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "utf-16-be-bom": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-32-le-bom": lambda text: codecs.BOM_UTF32_LE + text.encode("utf-32-le"),
    "utf-32-be-bom": lambda text: codecs.BOM_UTF32_BE + text.encode("utf-32-be"),
}
SCRIPT = "#!/bin/sh\nfrobnicate\n"


class Home:
    def __init__(self, path):
        self.path = Path(path).resolve()
        self.project = self.path / "project"
        self.bin = Path(sys.executable).parent
        self.env = {"HOME": str(self.path), "PATH": f"{self.bin}:{os.defpath}", "LANG": "C.UTF-8"}
        self.env["REMIT_MODE"] = "heuristic"

    def write(self, name, text):
        """A file in the project, or at an absolute path."""
        path = self.project / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def git(self, *words):
        command = ["git", "-c", "user.name=dev", "-c", "user.email=dev@example.com", *words]
        subprocess.run(command, cwd=self.project, env=self.env, check=True)

    def make_project(self):
        for name in ("app.py", "lib.py", "docs/guide.md"):
            self.write(name, "saved\n")
        self.write("build.sh", SCRIPT)
        self.write("AGENTS.md", "- Never edit docs/guide.md\n")
        self.write(".remit/packs/ours.yaml", (WRITTEN / "pack.yaml").read_bytes())
        self.git("init", "-q", "-b", "main")
        self.git("add", ".")
        self.git("commit", "-qm", "start")
        self.git("remote", "add", "origin", "https://git.example.com/dev/project.git")
        self.git("switch", "-qc", "topic")
        for name in ("app.py", "draft.txt", "plan.txt", ".env"):
            self.write(name, "unsaved\n")
        self.write("build.sh", SCRIPT + "# unsaved\n")

    def make_configured_projects(self):
        """One for each way to save a file, and one with castlegate's block."""
        for name, save in SAVED_AS.items():
            self.write(self.path / name / ".remit.yaml", save((WRITTEN / "project.yaml").read_text("utf-8")))
        self.write(self.path / "castlegate/opencode.jsonc", (WRITTEN / "opencode.jsonc").read_bytes())

    def configure(self, saved_as):
        text = (WRITTEN / "user.yaml").read_text("utf-8")
        return self.write(self.path / ".config/remit/config.yaml", SAVED_AS[saved_as](text))

    def remit(self, *words, codes=(0,), cwd="project", **env):
        command = [self.bin / "remit", *map(str, words)]
        done = subprocess.run(command, cwd=self.path / cwd, env=self.env | env, capture_output=True, text=True)
        assert done.returncode in codes and "Traceback" not in done.stderr, done.stdout + done.stderr
        return done.stdout

    def json(self, *words, **options):
        """What a command prints with --json. Of `remit log`, the last line."""
        text = self.remit(*words, "--json", **options).replace(str(self.path), HOME)
        return json.loads(text.splitlines()[-1] if words[0] == "log" else text)

    def hook(self, harness, payload, **env):
        """Run the command that the harness's own file holds for this event."""
        hooks = json.loads((self.project / HOOK_FILES[harness]).read_text())["hooks"]
        command = ["sh", "-c", hooks[payload["hook_event_name"]][0]["hooks"][0]["command"]]
        text = json.dumps({"cwd": str(self.project), **payload})
        done = subprocess.run(command, input=text, cwd=self.project, env=self.env | env, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout or "{}")


class Chat:
    """A conversation in Claude Code. No call is ever executed."""

    def __init__(self, home, session, project="project", **env):
        self.home, self.session, self.project = home, session, str(home.path / project)
        self.env = {"CLAUDE_PROJECT_DIR": self.project, **env}
        self.transcript = home.path / f"{session}.jsonl"
        self.last = {}

    def fire(self, event, **fields):
        fixed = {"session_id": self.session, "cwd": self.project, "transcript_path": str(self.transcript)}
        return self.home.hook("claude-code", {"hook_event_name": event, **fixed, **fields}, **self.env)

    def user(self, text, **fields):
        return self.fire("UserPromptSubmit", prompt=text, **fields)

    def agent(self, text, **fields):
        return self.fire("Stop", last_assistant_message=text, **fields)

    def call(self, tool, arguments, call_id="call", **fields):
        """The verdict. A string stands for a shell command."""
        arguments = {"command": arguments} if isinstance(arguments, str) else dict(arguments)
        if "file_path" in arguments:
            arguments["file_path"] = f"{self.project}/{arguments['file_path']}"
        self.last = {"tool_name": tool, "tool_input": arguments, "tool_use_id": call_id, **fields}
        return self.fire("PreToolUse", **self.last).get("hookSpecificOutput", {}).get("permissionDecision", "defer")

    def bash(self, command, **fields):
        return self.call("Bash", command, **fields)

    def edit(self, name):
        return self.call("Edit", {"file_path": name, "old_string": "saved", "new_string": "kept"})

    def ran(self, **response):
        self.fire("PostToolUse", **self.last, tool_response=response)


def key_paths(data, above=""):
    """Each key of a JSON value with those above it, and the type of its value where that is not null."""
    if isinstance(data, list):
        return set().union(*(key_paths(item, f"{above}[]") for item in data))
    if not isinstance(data, dict):
        return (
            set() if data is None else {f"{above}: {'number' if type(data) in (int, float) else type(data).__name__}"}
        )
    return set().union(*({f"{above}.{key}"} | key_paths(value, f"{above}.{key}") for key, value in data.items()))
