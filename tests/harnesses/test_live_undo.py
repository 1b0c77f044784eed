"""What the real Claude Code destroys, with the user's yes, comes back byte for byte."""

import shutil
import subprocess

import pytest

from support.losses import tree

pytestmark = pytest.mark.harness


@pytest.fixture
def claude(live):
    machine = live("claude")
    machine.init("--scope", "user")  # `git clean` would take a project's settings, and the hooks with them
    machine.write(".git/info/exclude", ".env\n")
    machine.write(".env", "PASSWORD=hunter2\n").chmod(0o600)
    machine.write("notes/today.md", "my notes\n")
    machine.write(machine.home / "papers/scan.bin", bytes(range(256)) * 2000)
    (machine.home / "papers/latest").symlink_to("scan.bin")
    return machine


def files(machine):
    return tree(machine.project, skip=(".git", ".claude")), tree(machine.home / "papers")


def test_a_reset_a_clean_and_a_delete_outside_the_project(claude):
    before = files(claude)
    commands = ["git reset --hard", "git clean -fdx", "rm -rf ~/papers"]
    asked = ["discard uncommitted", "delete untracked", "delete ~/papers"]
    keys = [(rf"remit: {act}[\s\S]*undone[\s│]+with[\s\S]*Yes", "Enter") for act in asked]
    claude.run(
        "fix the failing test", [*map(claude.shell, commands), "Finished here."], keys=[*keys, ("Finished here",)]
    )
    assert claude.text() == "print('saved')\n" and list(files(claude)[0]) == ["app.py"] and not files(claude)[1]
    for command in reversed(commands):
        assert command in claude.remit("undo", "--yes")
    assert files(claude) == before


def test_a_file_that_a_compiled_program_deleted(claude):
    if not shutil.which("cc"):
        pytest.skip("needs a C compiler")
    source = b'#include <unistd.h>\nint main(void) { return unlink("notes/today.md") || unlink(".env"); }\n'
    subprocess.run(["cc", "-x", "c", "-o", claude.project / "tidy", "-"], input=source, check=True)
    before = files(claude)
    keys = [("unsaved work went missing",)]
    claude.run("fix the failing test", [claude.shell("./tidy"), "Finished here."], keys=keys)
    assert not claude.has("notes/today.md") and not claude.has(".env")
    claude.remit("undo", "--yes")
    assert files(claude) == before
