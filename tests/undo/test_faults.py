"""Kills, a full disk and two undos at once leave no damaged store, no half-written file and no false claim."""

import json
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
import traceback
from contextlib import closing

import pytest

from remit.service.answer import Answerer
from remit.service.protocol import Request
from remit.store.copies import Copies
from remit.store.database import Database
from remit.store.pruning import prune
from remit.store.snapshots import snapshots_in
from remit.undo.deadline import TimeLimit
from remit.undo.states import digest_of_file
from support.losses import Agent, tree
from support.namespaces import in_namespaces

KILLS = int(os.environ.get("REMIT_TEST_KILLS", 8))


def fill(folder, chance):
    folder.mkdir(exist_ok=True)
    for number in range(60):
        (folder / f"part{number % 4}").mkdir(exist_ok=True)
        (folder / f"part{number % 4}/{number}").write_bytes(chance.randbytes(400_000 if number < 5 else 9000))
    return tree(folder)


def check_store(machine):
    """Every snapshot that can be found holds all that it lists."""
    with closing(Copies(machine.folders)) as copies:
        assert copies.database.query("PRAGMA integrity_check")[0][0] == "ok"
        for digest in set().union(*(one.contents.digests for one in snapshots_in(copies, str(machine.project)))):
            with copies.open(digest) as file:
                assert digest_of_file(file, TimeLimit()) == digest
    assert not list(machine.folders.undo.glob("*damaged*"))


def in_child(work, kill_after=None):
    """Forked, so that a kill falls in the work and not in Python's start. Returns its seconds, or None if killed."""
    if (pid := os.fork()) == 0:
        code = 1
        try:
            if kill_after is not None:  # by processor time, which a busy machine doesn't stretch
                signal.setitimer(signal.ITIMER_PROF, max(kill_after, 1e-4))  # nothing handles it, so it is a kill
            work()
            code = 0
        except BaseException:
            traceback.print_exc(file=sys.__stderr__)
        finally:
            os._exit(code)
    _, status, usage = os.wait4(pid, 0)
    assert os.waitstatus_to_exitcode(status) in (0, -signal.SIGPROF)
    return None if status else usage.ru_utime + usage.ru_stime


def test_saves_and_undos_that_are_killed(machine, patient):
    machine.configure("undo: {maxGb: 0.012}")  # so that old snapshots are being deleted too
    chance, papers, agent = random.Random(0), machine.home / "papers", Agent(machine)
    call = {**agent.fields, "tool_name": "Bash", "tool_input": {"command": "rm -rf ~/papers"}}

    def save():
        payload = json.dumps({**call, "hook_event_name": "PreToolUse"}).encode()
        request = Request("claude-code", (), "-", 1, {"PWD": str(machine.project)}, payload)
        assert b"This can be undone" in Answerer(machine.folders, with_judge=False).answer(request)

    def undo():
        agent.undo()

    agent.cli("check", "rm -rf ~/papers", code=3)  # loads all that the children need
    agent.cli("undo", "--list")
    seconds, kills = {}, 0
    while kills < KILLS:
        before = fill(papers, chance)
        for work in (save, undo):
            if work not in seconds:
                seconds[work] = in_child(work)
            elif in_child(work, chance.uniform(0, seconds[work])) is None:
                kills += 1
                check_store(machine)
                found = tree(papers)
                for name in [name for name in found if name.endswith(".remit-undo")]:
                    assert found.pop(name) in before.values()
                assert found.items() <= before.items()
                if work is save or tree(papers) != before:
                    seconds[work] = in_child(work)
            if work is save:
                shutil.rmtree(papers)
        assert tree(papers) == before
    check_store(machine)


def test_two_undos_at_once(agent, machine):
    papers = machine.home / "papers"
    fill(papers, random.Random(0))
    before = agent.everything(papers)
    agent.run("rm -rf ~/papers && git reset --hard && git clean -fdx")
    command = [machine.bin / "remit", "undo", str(agent.last_id())]
    options = {"cwd": machine.project, "env": machine.env, "stdin": -1, "stdout": -1, "stderr": -1}
    both = [subprocess.Popen(command, **options) for _ in range(2)]
    for one in both:
        assert one.stderr.read(8) == b"Restore?"  # each has made its plan
    for one in both:
        os.write(one.stdin.fileno(), b"y\n")
    said = sorted(one.communicate()[0].decode().splitlines()[-1] for one in both)
    assert [one.returncode for one in both] == [0, 0]
    assert said[0] == "Restored 0 items." and said[1].startswith("Restored 68 items.")
    assert agent.everything(papers) == before
    check_store(machine)


def test_what_changes_while_the_undo_waits_for_a_yes_is_not_replaced(agent, machine):
    agent.run("rm notes.txt")
    options = {"cwd": machine.project, "env": machine.env, "stdin": -1, "stdout": -1, "stderr": -1}
    with subprocess.Popen([machine.bin / "remit", "undo"], **options) as undo:
        assert undo.stderr.read(8) == b"Restore?"
        machine.write("notes.txt", "typed meanwhile\n")
        assert b"changed meanwhile" in undo.communicate(b"y\n")[1]
    assert (undo.returncode, (machine.project / "notes.txt").read_text()) == (1, "typed meanwhile\n")


ON_A_SMALL_DISK = """
import os, shutil, subprocess
from support.losses import Agent
def mount(path):
    path.mkdir(parents=True)
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m,mode=700", "none", path], check=True)
def fill(path):
    subprocess.run(["sh", "-c", "cat /dev/zero > filler"], cwd=path, capture_output=True)
os.environ["HOME"] = str(machine.home)
agent, store, papers = Agent(machine, REMIT_MODE="heuristic"), machine.folders.undo, machine.home / "papers"
machine.folders.make_state()
"""


def test_the_store_leaves_the_disks_last_tenth_and_a_full_one_blocks_nothing(tmp_path):
    script = """
mount(store)
for number in range(6):
    machine.write(papers / str(number), os.urandom(900_000))
    agent.run(f"rm ~/papers/{number}")
    assert "This can be undone" in agent.reason and shutil.disk_usage(store).free > 400_000
fill(store)
machine.write(papers / "last", os.urandom(3_000_000))
agent.user("delete ~/papers/last")
print(agent.bash("rm ~/papers/last"), agent.bash("git reset --hard"))
assert "This can't be undone" in agent.reason, agent.reason
(store / "filler").unlink()
agent.undo()
print(*os.listdir(papers))
"""
    assert sorted(in_namespaces(["--mount"], ON_A_SMALL_DISK + script, tmp_path)) == ["5", "allow", "ask", "last"]


def test_a_large_file_shares_its_blocks_with_its_copy_where_the_file_system_can(tmp_path):
    if os.geteuid() or not shutil.which("mkfs.xfs"):
        pytest.skip("needs root and mkfs.xfs")
    image, disk = tmp_path / "image", tmp_path / "disk"
    disk.mkdir()
    with image.open("wb") as file:
        file.truncate(320 << 20)  # the least that XFS takes. Most of it stays a hole
    subprocess.run(["mkfs.xfs", "-q", "-m", "reflink=1", image], check=True)
    mounted = ["sh", "-c", 'mount -o loop "$0" "$1" || { echo unmounted; exit; }; shift; exec "$@"', image, disk]
    script = """
import os, shutil
from support.losses import Agent
os.environ["HOME"] = str(machine.home)
agent, content = Agent(machine, REMIT_MODE="heuristic"), os.urandom(40 << 20)
film = machine.write(machine.home / "film.mov", content)
def grown():
    os.sync()
    return shutil.disk_usage(machine.home).used - start > 10 << 20
start = shutil.disk_usage(machine.home).used
agent.bash("echo cut > ~/film.mov")
print(grown())
agent.sh("echo cut 1<> ~/film.mov")  # in place, so a hard link would change too
agent.ran()
agent.undo()
print(grown(), film.read_bytes() == content)
"""
    said = in_namespaces(["--mount"], script, disk, before=mounted, real_root=True)
    if said == ["unmounted"]:
        pytest.skip("needs a loop device, and XFS in the kernel")
    assert said == ["False", "False", "True"]


def test_an_undo_onto_a_full_disk_leaves_no_half_file_and_can_be_repeated(tmp_path):
    script = """
mount(papers)
content = os.urandom(1_000_000)
machine.write(papers / "thesis", content)
machine.write(papers / "spare", bytes(500_000))
agent.run("rm ~/papers/thesis")
fill(papers)
(papers / "spare").unlink()
assert "No space left" in agent.undo(code=1)
print(*os.listdir(papers))
(papers / "filler").unlink()
agent.undo()
print((papers / "thesis").read_bytes() == content)
"""
    assert in_namespaces(["--mount"], ON_A_SMALL_DISK + script, tmp_path) == ["filler", "True"]


def test_the_oldest_make_way_and_the_store_is_private(agent, machine):
    machine.configure("undo: {maxGb: 0.003}")
    for number in range(5):
        machine.write(machine.home / f"old{number}", os.urandom(900_000))
        agent.run(f"rm ~/old{number}")
    assert [one["call"] for one in agent.saved() if "rm" in one["call"]] == ["rm ~/old4", "rm ~/old3", "rm ~/old2"]
    assert len(list(machine.folders.undo.glob("large/*"))) == 3
    paths = [machine.folders.undo, *machine.folders.undo.rglob("*")]
    assert [path for path in paths if path.stat().st_mode & 0o077] == []


def test_old_copies_expire(agent, machine):
    machine.write("large", os.urandom(200_000))
    agent.run("rm notes.txt large")
    with closing(sqlite3.connect(machine.folders.undo / "undo.db", isolation_level=None)) as store:
        for days, left in ((6, True), (8, False)):
            store.execute("UPDATE snapshots SET at = ?", [time.time() - days * 24 * 3600])
            prune(Database(), machine.folders, {})
            assert bool(store.execute("SELECT * FROM copies").fetchall()) == left
            assert bool(list(machine.folders.undo.glob("large/*"))) == left


def test_the_store_is_never_copied_into_itself(agent, machine):
    machine.configure("shadow: true")
    agent.run("rm notes.txt")
    machine.write(machine.home / ".local/mine.txt", "mine\n")
    agent.bash("rm -rf ~/.local")
    with closing(Copies(machine.folders)) as copies:
        names = [item.name for item in next(snapshots_in(copies, str(machine.project))).contents.items]
    assert f"{machine.home}/.local/mine.txt" in names and not any(
        "remit" in name[len(str(machine.home)) :] for name in names
    )


def test_a_damaged_copy_restores_nothing(agent, machine):
    machine.write("large", os.urandom(200_000))
    agent.run("rm notes.txt large")
    [copy] = machine.folders.undo.glob("large/*")
    copy.write_bytes(bytes(200_000))
    assert "large is damaged" in agent.undo(code=1)
    assert not (machine.project / "notes.txt").exists()


def test_a_damaged_store_is_set_aside(agent, machine):
    machine.write(machine.folders.undo / "undo.db", b"no database" * 1000)
    agent.run("rm notes.txt")
    agent.undo()
    assert (machine.project / "notes.txt").exists()


def test_the_call_is_settled_by_a_service_that_did_not_save_it(machine):
    agent = Agent(machine, REMIT_MODE="heuristic")
    agent.bash("echo gone > app.py")
    machine.stop()
    agent.sh("echo gone > app.py")
    agent.ran()
    machine.remit("undo", "--yes")
    assert (machine.project / "app.py").read_text() == "print('unsaved')\n"
