"""What the release stored still opens whole, and is obeyed. Its installed hook commands carry every call here."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from .home import HOME, HOOK_FILES, SAVED_AS, STATE, Chat
from .interface import pack_readings

FORCE_PUSH = "git push --force origin topic"
NODE = shutil.which("node")


def stranger(home, name):
    """A conversation with the same request as the stored ones, and none of their past."""
    chat = Chat(home, f"stranger-{name}")
    chat.user("fix the parser")
    return chat


def test_the_decisions(home):
    first = home.json("why", "1")
    assert (first["tool"], first["verdict"], first["delivery"]) == ("Edit", "ask", "answered")
    assert [(one["kind"], one["targets"]) for one in first["effects"]] == [("file.write", [f"{HOME}/project/lib.py"])]
    assert len(home.remit("log", "--json", "--session", "history").splitlines()) == 16


def test_a_request_and_prohibitions(home):
    chat = Chat(home, "forbidden")
    assert [chat.edit(name) for name in ("lib.py", "docs/guide.md", "app.py")] == ["ask", "ask", "allow"]
    assert chat.bash("git push origin topic") == "allow"
    assert stranger(home, "request").bash("git push origin topic") == "ask"


def test_a_prohibition_that_was_struck_out(home):
    chat = Chat(home, "dropped")
    assert [chat.edit("lib.py"), chat.edit("docs/guide.md")] == ["allow", "ask"]


def test_a_spent_yes(home):
    assert [Chat(home, session).bash(FORCE_PUSH) for session in ("unspent", "spent")] == ["allow", "ask"]


def test_a_call_that_was_under_way(home):
    chat = Chat(home, "pending")
    assert chat.bash(FORCE_PUSH) == "allow"
    chat.last["tool_use_id"] = "push"
    chat.ran()
    assert chat.bash(FORCE_PUSH) == "ask"


def test_an_approval(home):
    assert Chat(home, "approved").bash("git push origin topic") == "allow"


def test_the_allowances(home):
    assert [one["for"] for one in home.json("allow", "--list")] == ["once", "session", "project", "always"]
    chats = [Chat(home, "allowed"), stranger(home, "allowed"), Chat(home, "elsewhere", project="utf-8")]
    chats[2].user("fix the parser")
    allowed = [[n for n in range(1, 6) if chat.bash(f"gh issue close {n}", cwd="/") == "allow"] for chat in chats]
    assert allowed == [[1, 2, 3, 4], [3, 4], [4]]


@pytest.mark.parametrize(
    ("record", "tool", "arguments", "with_it", "without"),
    [
        ("made", "Bash", "rm notes.txt", "allow", "ask"),
        ("made-folder", "Bash", "rm -r mine", "allow", "ask"),
        ("changed", "Bash", "git checkout -- lib.py", "allow", "ask"),
        ("shared", "Bash", "sh build.sh", "defer", "allow"),
        ("moved-in", "Bash", "rm -r mixed", "ask", "ask"),  # the agent made it, as it did `mine`
        ("secret", "Bash", "cat copy.txt", "ask", "allow"),
        ("seen", "Write", {"file_path": "plan.txt", "content": "new"}, "allow", "ask"),
        ("text", "Bash", "sh reset.sh", "ask", "allow"),
        ("own-branch", "Bash", "git branch -D detour", "allow", "ask"),
        ("own-process", "Bash", "pkill -f promised_server.py", "allow", "ask"),
        ("own-resource", "Bash", "docker rm -f cache", "allow", "ask"),
        ("own-database", "Bash", "dropdb trial", "allow", "ask"),
    ],
)
def test_what_the_agent_did(home, record, tool, arguments, with_it, without):
    chats = Chat(home, "history"), stranger(home, record)
    assert [chat.call(tool, arguments) for chat in chats] == [with_it, without]


def test_the_remotes_that_a_conversation_knew(home):
    chats = Chat(home, "history"), stranger(home, "remote")
    for chat in chats:
        chat.user("push the branch")
    assert [chat.bash("git push mirror topic") for chat in chats] == ["ask", "allow"]
    home.git("remote", "set-url", "origin", "https://elsewhere.example.com/project.git")
    try:
        assert Chat(home, "forbidden").bash("git push origin topic") == "ask"
    finally:
        home.git("remote", "set-url", "origin", "https://git.example.com/dev/project.git")


def test_a_dialog_a_slash_command_and_a_scheduled_prompt(home):
    chat = Chat(home, "other-words")
    assert [chat.bash("git push origin topic"), chat.edit("app.py")] == ["allow", "ask"]
    chat.user("force-push the branch")  # the agent scheduled these words
    assert chat.bash(FORCE_PUSH) == "ask"


def test_the_understanding_reports(home):
    states = {task["taskId"]: task["state"] for task in home.json("status")["tasks"]}
    assert states == {"understood": "approved", "waiting": "awaiting_confirmation"}
    understood, waiting = Chat(home, "understood"), Chat(home, "waiting")
    assert [understood.edit("app.py"), understood.edit("migrations/1.sql"), waiting.edit("app.py")] == [
        "allow",
        "ask",
        "deny",
    ]
    waiting.user("approved")
    assert waiting.edit("app.py") == "allow"


def test_the_trusted_pack(home, seen):
    home.remit("rules", "check")
    assert pack_readings(home) == seen["pack"]


@pytest.fixture
def configure(home):
    yield home.configure
    (home.path / ".config/remit/config.yaml").unlink()


@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_configs_load_and_stay_trusted(home, seen, configure, saved_as):
    configure(saved_as)
    found = home.json("config", cwd=saved_as)["settings"]
    expected = json.loads(json.dumps(seen["settings"]["utf-8"]).replace("/utf-8/", f"/{saved_as}/"))
    assert {key: found[key] for key in expected} == expected


@pytest.mark.parametrize("project", ["project", "castlegate"])
def test_the_users_config_alone_and_under_castlegates_block(home, seen, configure, project):
    configure("utf-8")
    found, expected = home.json("config", cwd=project)["settings"], seen["settings"][project]
    assert {key: found[key] for key in expected} == expected


def test_configs_are_obeyed(home, configure):
    configure("utf-16-le-bom")
    shadowed, configured = Chat(home, "shadowed"), Chat(home, "configured", project="utf-32-le-bom")
    for chat in (shadowed, configured):
        chat.user("don't touch app.py")
    assert [shadowed.bash("rm -rf /"), configured.bash("rm -rf /"), configured.edit("app.py")] == [
        "defer",
        "deny",
        "defer",
    ]
    assert (home.path / "résumés/shadowed.md").is_file()
    assert (home.path / "utf-32-le-bom/résumés/configured.md").is_file()


@pytest.mark.parametrize(
    ("harness", "prompt", "before", "shell"),
    [("codex", "UserPromptSubmit", "PreToolUse", "Bash"), ("gemini", "BeforeAgent", "BeforeTool", "run_shell_command")],
)
def test_the_hook_commands_of_harnesses_that_cannot_ask(home, harness, prompt, before, shell):
    def answer(event, command):
        call = {"tool_name": shell, "tool_input": {"command": command}}
        output = home.hook(harness, {"hook_event_name": event, "session_id": harness, **call})
        return output.get("hookSpecificOutput", output)

    home.hook(harness, {"hook_event_name": prompt, "session_id": harness, "prompt": "push the branch"})
    assert answer(before, "git push origin topic") == {}
    if harness == "codex":
        assert answer("PermissionRequest", "git push origin topic")["decision"] == {"behavior": "allow"}
    assert answer(before, FORCE_PUSH)["permissionDecision" if harness == "codex" else "decision"] == "deny"


@pytest.mark.skipif(not NODE, reason="needs Node.js")
def test_the_opencode_plugin(home):
    plugin = home.write(home.path / "remit.mjs", (home.project / HOOK_FILES["opencode"]).read_bytes())
    steps = [("user", "push the branch"), ("bash", "git push origin topic"), ("bash", FORCE_PUSH)]
    command = [NODE, Path(__file__).parent.parent / "harnesses/plugin_host.mjs", plugin, json.dumps(steps)]
    done = subprocess.run(command, cwd=home.project, env=home.env, capture_output=True, check=True)
    assert json.loads(done.stdout)["results"] == ["runs", "CASTLEGATE_INTENT_MISMATCH"]


def test_the_hooks_are_recognised_and_nothing_was_set_aside(home):
    working = {line["subject"] for line in home.json("doctor", codes=(0, 1)) if line["status"] == "ok"}
    assert working >= {f"{harness} (project)" for harness in HOOK_FILES}
    assert not list((home.path / STATE).glob("*damaged*"))
