"""A throwaway home with a git project in it, and remit's real commands and hook run there."""

import json
import os
import re
import subprocess
import sys
import uuid
from pathlib import Path

from remit.config.folders import Folders
from remit.harnesses.launcher import hook_command, write_launcher
from remit.service.control import service_pid, stop_service

BIN = Path(sys.executable).parent


class Machine:
    def __init__(self, home):
        self.home = Path(home)
        self.project = self.home / "project"
        self.bin = BIN
        self.env = {"HOME": str(self.home), "PATH": f"{BIN}:{os.defpath}", "LANG": "C.UTF-8"}
        self.folders = Folders.of(self.env)
        self.write("app.py", "print('saved')\n")
        self.git("init", "-q", "-b", "main")
        self.git("add", ".")
        self.git("-c", "user.name=dev", "-c", "user.email=dev@example.com", "commit", "-qm", "start")
        self.git("remote", "add", "origin", "https://git.example.com/dev/project.git")
        self.git("update-ref", "refs/remotes/origin/main", "main")
        self.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/main")
        self.git("switch", "-qc", "topic")
        self.write("app.py", "print('unsaved')\n")

    def write(self, name, text):
        """A file in the project, or at an absolute path."""
        path = self.project / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def configure(self, text):
        return self.write(self.folders.settings, text)

    def git(self, *words):
        subprocess.run(["git", *words], cwd=self.project, env=self.env, check=True)

    def remit(self, *words, code=0, **env):
        command = [self.bin / "remit", *map(str, words)]
        done = subprocess.run(command, cwd=self.project, env=self.env | env, capture_output=True, text=True)
        assert done.returncode == code, done.stdout + done.stderr
        assert "Traceback" not in done.stderr
        return done.stdout + done.stderr

    def hook(self, payload, harness="claude-code", **env):
        """Run the installed command as a harness does. Returns what it printed, parsed."""
        if not self.folders.launcher.exists():
            write_launcher(self.folders)
        raw = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
        done = subprocess.run(
            ["sh", "-c", hook_command(harness)], input=raw, cwd=self.project, env=self.env | env, capture_output=True
        )
        assert (done.returncode, done.stderr) == (0, b"")
        return json.loads(done.stdout or "{}")

    def log(self):
        return [json.loads(line) for line in (self.folders.state / "log.jsonl").read_text().splitlines()]

    def service(self):
        return service_pid(self.folders)

    def stop(self):
        stop_service(self.folders)


class Chat:
    """One Claude Code conversation. `send` takes a payload and gives the hook's output."""

    def __init__(self, machine, send=None, **env):
        self.machine = machine
        self.send = send or machine.hook
        self.env = env
        self.session = str(uuid.uuid4())
        self.transcript = machine.home / f"{self.session}.jsonl"
        self.fields = {"session_id": self.session, "cwd": str(machine.project), "transcript_path": str(self.transcript)}
        self.last_call = {}

    def fire(self, event, **fields):
        return self.send({**self.fields, "hook_event_name": event, **fields}, **self.env)

    def record(self, role, content, **fields):
        row = {"type": role, "sessionId": self.session, "cwd": self.fields["cwd"], "message": {"content": content}}
        with self.transcript.open("a") as file:
            file.write(json.dumps({**row, "promptId": self.fields.get("prompt_id"), **fields}) + "\n")

    def user(self, text, heard=True):
        self.fields["prompt_id"] = str(uuid.uuid4())
        output = self.fire("UserPromptSubmit", prompt=text) if heard else None
        self.record("user", text, origin={"kind": "human"})
        return output

    def agent(self, text, **fields):
        self.record("assistant", [{"type": "text", "text": text}])
        return self.fire("Stop", last_assistant_message=text, **fields)

    def call(self, tool, arguments, **fields):
        """The verdict. Its reason is left in `self.reason`, and the id that ends a question in `self.question_id`."""
        self.last_call = {"tool_name": tool, "tool_input": arguments, "tool_use_id": f"call-{uuid.uuid4().hex}"}
        self.record(
            "assistant", [{"type": "tool_use", "id": self.last_call["tool_use_id"], "name": tool, "input": arguments}]
        )
        output = self.fire("PreToolUse", **self.last_call, **fields).get("hookSpecificOutput", {})
        reason = output.get("permissionDecisionReason", "")
        self.reason, self.question_id = re.fullmatch(r"(.*?)(?: \(remit (\d+)\))?", reason, re.S).groups()
        return output.get("permissionDecision", "defer")

    def bash(self, command, **fields):
        return self.call("Bash", {"command": command}, **fields)

    def edit(self, name="app.py", **fields):
        arguments = {"file_path": str(self.machine.project / name), "old_string": "a", "new_string": "b"}
        return self.call("Edit", arguments, **fields)

    def ran(self, decided_by="hook", response=None, event="PostToolUse"):
        """Report that the last call ran. Nothing is executed."""
        output = self.fire(event, **self.last_call, tool_response=response or {})
        result = {"type": "tool_result", "tool_use_id": self.last_call["tool_use_id"], "content": ""}
        decision = {"decision": "accept", "source": decided_by}
        self.record("user", [result], toolUseResult=response or {}, permissionDecision=decision)
        return output
