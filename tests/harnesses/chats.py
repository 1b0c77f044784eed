"""Conversations in the hook shapes of every harness but Claude Code. Nothing is executed."""

import copy
import itertools
import json
import sqlite3
from contextlib import closing

TAG = "CASTLEGATE_INTENT_MISMATCH"


class Hooked:
    """`call` gives the refusal's text, or None."""

    before, after, shell = "PreToolUse", "PostToolUse", "Bash"

    def __init__(self, machine, send, session="first", **env):
        self.machine, self.send, self.env = machine, send, env
        self.fields = {"session_id": session, "cwd": str(machine.project)}
        self.numbers = itertools.count(1)
        self.options = ""

    def fire(self, event, **fields):
        return self.send({**self.fields, "hook_event_name": event, **fields}, self.name + self.options, **self.env)

    def call(self, tool, arguments, **fields):
        self.last = {"tool_name": tool, "tool_input": arguments, **self.call_id(), **fields}
        self.output = self.fire(self.before, **self.last)
        return self.refusal(self.output)

    def call_id(self):
        return {"tool_use_id": f"call-{next(self.numbers)}"}

    def bash(self, command, **fields):
        return self.call(self.shell, {"command": command}, **fields)

    def ran(self, **fields):
        return self.fire(self.after, **{**self.last, **fields})

    def refusal(self, output):
        return output["reason"] if output.get("decision") == "deny" else None

    def context(self, output):
        return output["hookSpecificOutput"]["additionalContext"]


class Codex(Hooked):
    name = "codex"

    def user(self, text):
        self.fields["turn_id"] = f"turn-{next(self.numbers)}"
        return self.fire("UserPromptSubmit", prompt=text)

    def agent(self, text):
        return self.fire("Stop", last_assistant_message=text, stop_hook_active=False)

    def pick(self, question, label):
        self.call("request_user_input", {"questions": [{"id": "q", "question": question}]})
        self.ran(tool_response=f'{{"answers": {{"q": {{"answers": ["{label}"]}}}}}}')

    def write(self, name):
        return self.call("apply_patch", {"command": f"*** Begin Patch\n*** Add File: {name}\n+1\n*** End Patch"})

    def mcp(self, server, tool, arguments):
        return self.call(f"mcp__{server}__{tool}", arguments)

    def refusal(self, output):
        specific = output.get("hookSpecificOutput", {})
        assert specific.get("permissionDecision", "deny") == "deny"  # Codex runs the call after any other
        return specific.get("permissionDecisionReason")


class Gemini(Hooked):
    name, before, after, shell = "gemini", "BeforeTool", "AfterTool", "run_shell_command"

    def call_id(self):
        return {}

    def user(self, text):
        return self.fire("BeforeAgent", prompt=text)

    def agent(self, text):
        return self.fire("AfterAgent", prompt_response=text, stop_hook_active=False)

    def pick(self, question, label):
        self.call("ask_user", {"questions": [{"question": question}]})
        self.ran(tool_response={"llmContent": f'{{"answers": {{"0": "{label}"}}}}'})

    def write(self, name):
        return self.call("write_file", {"file_path": name, "content": "1"})

    def mcp(self, server, tool, arguments):
        return self.call(f"mcp_{server}_{tool}", arguments, mcp_context={"server_name": server, "tool_name": tool})

    def refusal(self, output):
        assert output.get("decision", "deny") == "deny"  # with no terminal, an ask hangs
        return super().refusal(output)


class Opencode(Hooked):
    name, shell = "opencode", "bash"

    def user(self, text, **fields):
        self.fields["message_id"] = f"msg_{next(self.numbers)}"
        return self.fire("UserPromptSubmit", parts=[{"type": "text", "text": text}], **fields)

    def agent(self, text):
        return self.fire("Stop", parts=[{"type": "text", "text": text}])

    def pick(self, question, label):
        self.call("question", {"questions": [{"question": question}]})
        self.ran(metadata={"answers": [[label]]})

    def write(self, name):
        return self.call("write", {"filePath": str(self.machine.project / name), "content": "1"})

    def mcp(self, server, tool, arguments):
        return self.call(f"{server}_{tool}", arguments, mcp_servers=["my", server])

    def context(self, output):
        return output["context"]


class Pi(Hooked):
    name, shell = "pi", "bash"

    def user(self, text, source="interactive"):
        self.fields["turn"] = f"turn-{next(self.numbers)}"
        return self.fire("UserPromptSubmit", prompt=text, source=source)

    def agent(self, text):
        return self.fire("Stop", parts=[{"type": "text", "text": text}])

    def write(self, name):
        return self.call("write", {"path": name, "content": "1"})

    def mcp(self, server, tool, arguments):
        return self.call(f"mcp__{server}__{tool}", arguments)

    def context(self, output):
        return output["context"]


class Cursor(Hooked):
    name, before, after, shell = "cursor", "preToolUse", "postToolUse", "Shell"

    def __init__(self, machine, send, session="first", **env):
        super().__init__(machine, send, session, **env)
        self.fields = {
            "conversation_id": session,
            "session_id": session,
            "generation_id": session,
            "cursor_version": "3.18.25",
            "workspace_roots": [str(machine.project)],
            "transcript_path": None,
        }

    def user(self, text):
        self.fields["generation_id"] = f"turn-{next(self.numbers)}"
        return self.fire("beforeSubmitPrompt", prompt=text, attachments=[])

    def agent(self, text):
        self.fire("afterAgentResponse", text=text)
        return self.fire("stop", status="completed", loop_count=0)

    def bash(self, command, **arguments):
        return self.call("Shell", {"command": command, "cwd": "", "timeout": 30000, **arguments}, cwd="")

    def write(self, name, text="1"):
        return self.call("Write", {"file_path": str(self.machine.project / name), "content": text})

    def refusal(self, output):
        assert output.get("permission", "deny") == "deny"  # an ask runs the call, and an allow may skip a prompt
        assert output.get("user_message") == output.get("agent_message")
        return output.get("user_message")


class Copilot:
    """`call` gives the verdict as it was recorded. `hook` is the harness that the hook was installed for."""

    def __init__(self, machine, send, hook="copilot"):
        self.machine, self.send, self.hook = machine, send, hook
        self.fields = {"session_id": "first", "cwd": str(machine.project)}
        self.times = (f"2026-01-01T00:00:00.{number:03}Z" for number in itertools.count())
        self.transcript = machine.write(machine.home / ".copilot/session-state/first/events.jsonl", "")
        self.record("session.start", sessionId="first", context={"cwd": str(machine.project)})

    def fire(self, event, **fields):
        return self.send({"hook_event_name": event, "timestamp": next(self.times), **self.fields, **fields}, self.hook)

    def record(self, kind, fields=(), **data):
        now = next(self.times)
        with self.transcript.open("a") as file:
            file.write(json.dumps({"type": kind, "data": data, "id": now, "timestamp": now, **dict(fields)}) + "\n")

    def user(self, text, **data):
        output = self.fire("UserPromptSubmit", prompt=text)
        self.record("user.message", content=text, delivery="idle", **data)
        return output

    def agent_writes(self, text, until):
        self.record("assistant.message", content=text)
        self.record("hook.start", {"timestamp": until}, hookType="agentStop")

    def agent(self, text):
        now = next(self.times)
        self.agent_writes(text, now)
        return self.fire("Stop", timestamp=now, transcript_path=str(self.transcript), stop_reason="end_turn")

    def subagent(self, name, task):
        child = copy.copy(self)
        child.fields = self.fields | {
            "session_id": name,
            "agent_id": name,
            "parent_agent_id": self.fields["session_id"],
        }
        child.fire("UserPromptSubmit", prompt=task)
        self.record("user.message", {"agentId": name}, content=task, source="agent-first")
        return child

    def call(self, tool, arguments):
        self.last = {"tool_name": tool, "tool_input": arguments}
        output = self.fire("PreToolUse", **self.last).get("hookSpecificOutput", {})
        self.reason = output.get("permissionDecisionReason", "")
        self.answered, verdict = output.get("permissionDecision"), ruled(self.machine)[0]
        assert self.answered == verdict or (self.answered is None and verdict in ("allow", "defer"))
        return verdict

    def bash(self, command):
        return self.call("Bash", {"command": command, "description": "a step"})

    def create(self, name, text="1"):
        return self.call("Write", {"path": str(self.machine.project / name), "file_text": text})

    def ran(self, text=""):
        self.fire("PostToolUse", **self.last, tool_result={"result_type": "success", "text_result_for_llm": text})


def ruled(machine):
    """The verdict, rule and stage of the last call."""
    with closing(sqlite3.connect(machine.folders.database)) as database:
        return database.execute("SELECT verdict, rule, stage FROM decisions ORDER BY id DESC").fetchone()
