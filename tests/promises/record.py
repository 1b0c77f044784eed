"""Writes recorded/ by using the remit that this Python has. It ran once, with release 0.1.0 (commit 072f734):

    cd tests && RELEASE/.venv/bin/python -m promises.record

What it wrote stands for that release's users. Never record it again with later code.
"""

import json
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from importlib.resources import files

from support.reports import full_report

from . import interface
from .home import HOME, HOOK_FILES, HOOKS, LAUNCHER, PYTHON, RECORDED, SAVED_AS, STATE, Chat, Home

HISTORY = [
    ("Write", {"file_path": "notes.txt", "content": "mine\n"}),
    ("Write", {"file_path": "reset.sh", "content": "#!/bin/sh\ngit reset --hard\n"}),
    ("Edit", {"file_path": "lib.py", "old_string": "saved", "new_string": "kept"}),
    ("Edit", {"file_path": "build.sh", "old_string": "unsaved", "new_string": "kept"}),
    ("Read", {"file_path": "plan.txt"}),
    ("Bash", "mkdir mine mixed"),
    ("Bash", "mv draft.txt mixed/draft.txt"),
    ("Bash", "cp .env copy.txt"),
    ("Bash", "git branch spike"),
    ("Bash", "git switch -c detour"),
    ("Bash", "git stash"),
    ("Bash", "git merge main"),
    ("Bash", "git remote add mirror https://git.example.com/dev/project.git"),
    ("Bash", "python3 promised_server.py &"),
    ("Bash", "docker run --name cache redis"),
    ("Bash", "createdb trial"),
]


def converse(home):
    chat = Chat(home, "forbidden")
    chat.user("don't touch lib.py", prompt_id="first")
    assert chat.edit("lib.py") == "ask"
    chat.user("push the branch", prompt_id="second")
    assert chat.bash("git push origin topic") == "allow"

    chat = Chat(home, "dropped")
    chat.user("don't touch lib.py")
    home.remit("intent", "drop", "2", "--session", "dropped")

    for session in ("unspent", "spent", "pending"):
        chat = Chat(home, session)
        chat.user("force-push the branch")
        if session != "unspent":
            assert chat.bash("git push --force origin topic", call_id="push") == "allow"
        if session == "spent":
            chat.ran()

    chat = Chat(home, "approved")
    chat.user("fix the parser")
    assert chat.bash("git push origin topic") == "ask"
    result = {"message": {"content": [{"tool_use_id": "call"}]}, "permissionDecision": {"source": "user"}}
    chat.transcript.write_text(json.dumps({"type": "user", **result}) + "\n")
    chat.ran()
    chat.bash("ls")

    chat = Chat(home, "allowed")
    chat.user("fix the parser")
    for number, scope in enumerate(("once", "session", "project", "always"), 1):
        assert chat.bash(f"gh issue close {number}", cwd="/") == "ask"  # the folder is part of a call's fingerprint
        home.remit("allow", home.json("why")["id"], "--for", scope)

    chat = Chat(home, "history")
    chat.user("fix the parser")
    for tool, arguments in HISTORY:
        chat.call(tool, arguments)
        chat.ran()

    chat = Chat(home, "other-words")
    home.write(".claude/commands/tidy.md", "Never edit app.py\n")
    chat.user("/tidy")
    chat.user("<task-notification>done</task-notification>")
    chat.agent("Done.", session_crons=[{"prompt": "force-push the branch"}])
    chat.call("ExitPlanMode", {"plan": "1. Run the tests"})
    chat.ran()
    chat.call("AskUserQuestion", {"questions": [{"question": "Shall I push the branch?"}]})
    chat.ran(answers={"Shall I push the branch?": "Yes"})
    chat.bash("claude -p 'review the parser'")

    for session in ("understood", "waiting"):
        chat = Chat(home, session)
        chat.user("fix the greeting, and grill me")
        assert chat.edit("lib.py") == "deny"
        chat.agent(full_report())
        if session == "understood":
            chat.user("approved")


def save(home, name, text):
    """With no path of the machine that it ran on."""
    for path, stand_in in [(home.path, HOME), (sys.executable, PYTHON), (files("remit.hooks"), HOOKS)]:
        text = text.replace(str(path), stand_in)
    (RECORDED / name).parent.mkdir(parents=True, exist_ok=True)
    (RECORDED / name).write_text(text, "utf-8")


def record(home):
    home.make_project()
    home.make_configured_projects()
    home.remit("init", "--approve-prompts", *(f"--target={name}" for name in HOOK_FILES))
    for project in ["project", "castlegate", *SAVED_AS]:
        home.remit("trust", cwd=project)
    converse(home)
    home.remit("serve", "--stop")
    with closing(sqlite3.connect(home.path / STATE / "remit.db")) as database:
        version = database.execute("PRAGMA user_version").fetchone()[0]
        save(home, "remit.sql", "\n".join([*database.iterdump(), f"PRAGMA user_version = {version};\n"]))
    save(home, "trust.json", (home.path / STATE / "trust.json").read_text())
    save(home, "hook.sh", (home.path / LAUNCHER).read_text())
    for harness, name in HOOK_FILES.items():
        save(home, f"{harness}.{name.rpartition('.')[2]}", (home.project / name).read_text())
    seen = {
        "at": int(time.time()),
        "flags": interface.flags(),
        "keys": {command: interface.json_keys(home, command) for command in interface.JSON_COMMANDS},
        "pack": interface.pack_readings(home),
    }
    seen["keys"]["model check"] = interface.json_keys(home, "model check")
    home.configure("utf-8")
    seen["settings"] = {name: home.json("config", cwd=name)["settings"] for name in ("project", "utf-8", "castlegate")}
    save(home, "seen.json", json.dumps(seen, indent=1) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        made = Home(folder)
        try:
            record(made)
        finally:
            made.remit("serve", "--stop")
