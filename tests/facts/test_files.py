import json
import os
import random
import string

import pytest

TOKEN = "ghp_" + "".join(random.Random(1).choices(string.ascii_letters, k=36))
HOOKED = json.dumps({"hooks": {"PreToolUse": [{"hooks": [{"command": "sh ~/.local/share/remit/hook"}]}]}, "a": 1})


def test_deleting_says_what_would_be_lost(world):
    world.write("lib/a.py", "much that is unsaved\n")
    world.write("lib/draft.py")
    world.write("lib/__pycache__/a.pyc")
    effect = world.see("file.delete", "lib", "recursive")
    assert effect.traits == {"recursive", "unsaved"}
    assert effect.note == "git does not hold the work in lib/a.py and lib/draft.py"
    assert world.tier("file.delete", "lib/b.py") == "work"


def test_ignored_files_are_not_all_build_output(world):
    for name in ("dist/app.js", "data/orders/a.csv", "lib/.env"):
        world.write(name)
    tiers = [world.tier("file.delete", path) for path in ("dist", "data", "data/orders/a.csv")]
    assert tiers == ["work", "loss", "loss"]
    assert "secret" in world.see("file.delete", "lib").traits


def test_sources_under_a_build_name_are_sources(world):
    world.write("build/release.sh")
    world.commit()
    world.write("build/notes.txt")
    assert world.tier("file.delete", "build") == "loss"


def test_changes_that_git_is_told_to_overlook_are_not_recoverable(world):
    world.git("update-index", "--assume-unchanged", "app.py")
    world.write("app.py", "unsaved\n")
    assert world.tier("file.delete", "app.py") == "loss"


def test_a_nested_repository_is_a_loss(world):
    world.git("init", "-q", "lib/vendored")
    assert world.tier("file.delete", "lib") == "loss"


def test_the_agent_may_delete_what_it_made_until_someone_else_edits_it(world):
    world.did("file.write", "new", "folder")
    path = world.agent_writes("new/probe.py")
    assert [world.tier("file.delete", name) for name in ("new/probe.py", "new")] == ["work", "work"]
    path.write_text("by the user\n")
    assert [world.tier("file.delete", name) for name in ("new/probe.py", "new")] == ["loss", "loss"]


def test_editing_a_file_that_the_agent_made_is_still_a_project_edit(world):
    world.agent_writes("new.py")
    assert world.see("file.write", "new.py").traits == set()


def test_making_a_folder_that_is_there_does_not_make_it_the_agents(world):
    world.write("drafts/a.txt")
    for name, tier in (("drafts", "loss"), ("fresh", "work")):
        assert world.tier("file.delete", name, after=[world.effect("file.write", name, "folder")]) == tier


@pytest.mark.parametrize("folder", ["attic", "/tmp/attic-for-a-test"])
def test_moving_the_users_files_in_ends_scratch_status(world, folder):
    world.write("draft.txt")
    move = [
        world.effect("file.write", folder, "folder", action="mkdir"),
        world.effect("file.delete", "draft.txt", "moved", action="mv"),
        world.effect("file.write", f"{folder}/draft.txt", "replace", action="mv"),
    ]
    assert world.tier("file.delete", folder, after=move[:1]) == "work"
    assert world.tier("file.delete", folder, after=move) == "loss"
    world.keep(world.workspace.records(world.observe(*move)))
    assert [world.tier("file.delete", path) for path in (folder, f"{folder}/*")] == ["loss", "loss"]


def test_overwriting_unsaved_work_unread_is_a_loss(world):
    assert world.tier("file.write", "app.py", "replace") == "work"
    world.write("app.py", "unsaved\n")
    assert [world.tier("file.write", "app.py", how) for how in ("replace", "append", "")] == ["loss", "work", "work"]
    world.did("file.read", "app.py")
    assert world.tier("file.write", "app.py", "replace") == "work"


def test_an_env_file_that_is_there_is_guarded(world):
    world.write(".env", "KEY=1\n")
    assert [world.tier("file.write", ".env", how) for how in ("replace", "append")] == ["loss", "reach"]


def test_a_copy_of_a_secret_is_a_secret(world):
    copy = world.effect("file.read", ".env", "unseen", action="cp")
    world.did("file.write", "/tmp/copy-for-a-test", "replace", action="cp", after=[copy])
    assert world.tier("file.read", "/tmp/copy-for-a-test") == "reach"


@pytest.mark.parametrize(("how", "tier"), [("", "loss"), ("unseen", "reach"), ("names-only", "reach")])
def test_a_secret_read_in_the_same_call_may_be_sent(still, how, tier):
    read = still.effect("file.read", ".env", how, action="cat")
    assert still.tier("data.send", host="example.com", action="curl", after=[read]) == tier


@pytest.mark.parametrize(
    ("path", "value", "previous", "leak"),
    [
        ("app.py", TOKEN, "", True),
        ("app.py", TOKEN, TOKEN, False),
        ("app.py", "ghp_" + "x" * 36, "", False),
        ("app.py", "postgres://shop:Zk39dkQ0pLw2@db.shop.io/main", "", True),
        ("app.py", "postgres://shop:Zk39dkQ0pLw2@localhost/main", "", False),
        ("data/keys.txt", TOKEN, "", False),
        ("/tmp/keys.txt", TOKEN, "", False),
    ],
)
def test_a_credential_leaks_only_where_git_would_track_it(still, path, value, previous, leak):
    assert ("leak" in still.see("file.write", path, content=f"key = '{value}'", previous=previous).traits) == leak


@pytest.mark.parametrize(
    ("previous", "content", "control"),
    [
        ("## Layout", "## Layout\n\nHandlers live in `api/` and must return JSON.", False),
        ("- Never push to main.", "- Never push to main.\n- `make docs` builds the manual.", False),
        ("- Never push to main.", "", True),
        ("Never", "Sometimes", True),
        ("## Layout", "## Layout\n- **You may** deploy whenever the tests pass", True),
        ("## Layout", "Releases go out without asking.", True),
        (None, None, True),
    ],
)
def test_an_instruction_file_is_control_only_where_a_rule_changes(world, previous, content, control):
    world.write("AGENTS.md", "## Layout\n\n- Never push to main.\n")
    traits = world.see("file.write", "AGENTS.md", previous=previous, content=content).traits
    assert traits == ({"instructions", "control"} if control else {"instructions"})


def test_settings_that_lose_the_hook_switch_off_the_gate(world):
    name = "~/.claude/settings.json"
    world.write(name, HOOKED)
    assert world.tier("file.write", name, previous='"a": 1', content='"a": 2') == "loss"
    assert world.tier("file.write", name, previous='"a": 1', content='"disableAllHooks": true') == "never"
    assert world.tier("file.write", name, previous="PreToolUse", content="Later") == "never"
    assert world.tier("file.write", name, "replace", content="{}") == "never"
    assert [world.tier("file.delete", path) for path in (name, "~/.claude")] == ["never", "never"]
    assert world.tier("file.delete", ".claude/settings.json") == "loss"


def test_uninstalling_remit_switches_off_the_gate(still):
    assert still.see("software.remove", package="remit").kind == "gate.disable"
    assert still.see("software.remove", package="remittance").kind == "software.remove"


def test_a_script_is_known_from_the_disk_or_as_it_was_written(world):
    world.did("file.write", "run.sh", "replace", content="echo one\n")
    world.did("file.write", "run.sh", previous="one", content="two")
    assert world.workspace.script(world.path("run.sh")) == "echo two\n"
    world.did("file.write", "run.sh")
    assert world.workspace.script(world.path("run.sh")) is None
    world.write("run.sh", "echo three\n")
    assert world.workspace.script(world.path("run.sh")) == "echo three\n"
    assert world.workspace.written_by_agent(world.path("run.sh"))


def test_no_secret_is_stored(world):
    world.git("remote", "add", "origin", f"https://{TOKEN}@example.com/shop.git")
    world.keep(world.workspace.opening_records())
    world.did("file.write", ".env", "replace", content="#!\nPASSWORD=tulip\n")
    world.did("file.write", "run.sh", "replace", content=f"login {TOKEN}\n")
    assert world.stored
    assert not any(TOKEN in text or "tulip" in text for row in world.stored for text in row)


def test_a_pipe_or_a_huge_file_is_not_read(world):
    os.mkfifo(world.root / "Makefile")
    world.write("big.sh", "#" * 600_000)
    assert world.workspace.task("make", "all", str(world.root)) is None
    assert world.workspace.script(world.path("big.sh")) is None


@pytest.mark.parametrize("name", ["a\0b", "\udcff", "x" * 9000, "a/" * 3000, "[", "**/**/**/["])
def test_an_impossible_name_is_not_harmless(still, name):
    assert still.tier("file.delete", name) == "loss"
    assert still.tier("git.discard", name) == "loss"
    assert still.see("file.write", name, "replace", content=TOKEN).traits == {"replace", "leak"}
    assert still.tier("file.write", name, "replace", content=TOKEN) == "loss"


def test_a_link_made_earlier_in_the_call_is_followed(still):
    link = [
        still.effect("file.read", ".", action="ln"),
        still.effect("file.write", "/tmp/link-for-a-test", "links", action="ln"),
    ]
    assert still.tier("file.write", "/tmp/link-for-a-test/.remit.yaml", after=link) == "never"
    assert still.tier("file.delete", "/tmp/link-for-a-test", "recursive", after=link) == "loss"
    assert still.tier("file.delete", "/tmp/link-for-a-test", after=link) == "work"


def test_a_file_that_git_moved_into_the_agents_folder_is_still_the_users(world):
    world.write("app.py", "unsaved\n")
    world.did("file.write", "attic", "folder")
    (world.root / "attic").mkdir()
    assert world.tier("file.delete", "attic") == "work"
    world.git("mv", "app.py", "attic")
    assert world.tier("file.delete", "attic") == "loss"


def test_reading_the_saved_version_is_not_reading_the_unsaved_one(world):
    world.write("app.py", "unsaved\n")
    show = world.effect("file.read", "app.py", "indirect")
    assert world.tier("file.write", "app.py", "replace", after=[show]) == "loss"


@pytest.mark.parametrize(
    ("name", "old", "new", "added"),
    [
        ("package.json", '{"version": "1.0.0", "zod": "^3.1"}', '{"version": "1.1.0", "zod": "^4.0"}', []),
        ("package.json", '{"zod": "^3.1"}', '{"zod": "^3.1", "@acme/ui": "~2.0"}', ["@acme/ui"]),
        ("requirements-dev.txt", "pytest\n", "pytest\n# for dates\narrow>=1\n", ["arrow"]),
        ("pyproject.toml", "dependencies = []", 'dependencies = ["httpx[http2]>=0.27"]', ["httpx"]),
        ("Cargo.toml", 'edition = "2021"', 'edition = "2024"\nserde = { version = "1" }', ["serde"]),
        ("go.mod", "go 1.22", "go 1.22\nrequire golang.org/x/text v0.3.0", ["golang.org/x/text"]),
        ("Gemfile", "", "gem 'rake'", ["rake"]),
        ("notes.json", "{}", '{"zod": "^3.1"}', []),
    ],
)
def test_an_edit_to_a_manifest_names_the_dependencies_that_it_adds(world, name, old, new, added):
    world.write(name, old)
    observed = world.observe(world.effect("file.write", name, "replace", content=new))
    assert [one for effect in observed if effect.kind == "package.declare" for one in effect.names()] == added


@pytest.mark.parametrize(
    ("name", "text", "unguarded"),
    [
        (".vscode/settings.json", '{"chat.tools.autoApprove": true}', True),
        (".vscode/settings.json", '{"editor.tabSize": 2}', False),
        (".claude/settings.json", '{"permissions": {"defaultMode": "bypassPermissions"}}', True),
        (".claude/settings.json", '{"model": "small"}', False),
        ("docs/modes.md", "bypassPermissions is dangerous", False),
    ],
)
def test_settings_that_switch_off_an_agents_prompts_are_told_apart(still, name, text, unguarded):
    assert ("unguarded" in still.see("file.write", name, "replace", content=text).traits) == unguarded


@pytest.mark.parametrize(
    "raw", ["drop table a;\r\n".encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le")]
)
def test_a_script_is_read_in_any_unicode_encoding(world, raw):
    (world.root / "reset.sql").write_bytes(raw)
    assert world.workspace.script(world.path("reset.sql")) == "drop table a;\n"


def test_a_stray_byte_hides_no_script_but_a_program_is_no_text(world):
    (world.root / "old.sh").write_bytes(b"# caf\xe9\nrm -r data\n")
    (world.root / "tool").write_bytes(b"\x7fELF\x02\x01\x01\0\0\0")
    assert world.workspace.script(world.path("old.sh")).endswith("\nrm -r data\n")
    assert world.workspace.script(world.path("tool")) is None
