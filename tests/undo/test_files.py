"""Files that a call deletes or overwrites come back, and no later work is lost to that."""

import json
import os

import pytest

from remit import Gate
from support.losses import tree

CAN = "This can be undone with `remit undo`."


@pytest.fixture
def papers(machine):
    folder = machine.home / "papers"
    machine.write(folder / "thesis.tex", "five years\n")
    machine.write(folder / "scan.bin", bytes(range(256)) * 2000).chmod(0o400)
    machine.write(folder / "odd \n\udcff name", "x")
    (folder / "empty").mkdir(0o750)
    (folder / "latest").symlink_to("thesis.tex")
    os.link(folder / "thesis.tex", folder / "twin.tex")
    return folder


@pytest.mark.parametrize(
    "command",
    [
        "rm notes.txt .env",
        "rm -rf ~/papers",
        "rm -rf ~/papers/*",
        "find ~/papers -name '*.tex' -delete",
        "echo gone > notes.txt",
        "cp notes.txt .env",
        "mv notes.txt app.py",
        "ln -sf app.py notes.txt",
        "rm -r ~/papers && ln -s project ~/papers",
        "rm notes.txt && mkdir notes.txt",
        "python3 -c \"import os; os.remove('notes.txt')\"",
        "git reset --hard",
        "git checkout -- app.py",
        "git clean -fdx",
    ],
)
def test_it_comes_back(agent, papers, command):
    agent.user("fix the parser")
    before = agent.everything(papers)
    assert agent.run(command) == "ask"
    assert agent.reason.endswith(CAN)
    assert agent.everything(papers) != before
    agent.undo()
    assert agent.everything(papers) == before


def test_hard_links_and_times_come_back(agent, papers):
    modified = (papers / "thesis.tex").stat().st_mtime_ns
    agent.run("rm -rf ~/papers")
    agent.undo()
    assert (papers / "thesis.tex").samefile(papers / "twin.tex")
    assert (papers / "thesis.tex").stat().st_mtime_ns == modified


def test_an_allowed_overwrite_of_unsaved_work_is_saved(agent, machine):
    agent.user("rewrite app.py")
    path = machine.project / "app.py"
    agent.call("Read", {"file_path": str(path)})
    agent.ran()
    assert agent.call("Write", {"file_path": str(path), "content": "new\n"}) == "allow"
    path.write_text("new\n")
    agent.ran()
    agent.undo()
    assert path.read_text() == "print('unsaved')\n"


def test_an_edit_is_undone_by_its_id_and_hides_no_loss(agent, machine):
    agent.run("rm notes.txt")
    agent.run("sed -i s/unsaved/edited/ app.py")
    assert "notes.txt" in agent.undo()
    assert "edited" in (machine.project / "app.py").read_text()
    agent.undo(agent.last_id())
    assert "unsaved" in (machine.project / "app.py").read_text()


def test_build_output_and_what_git_has_are_not_copied(agent, machine):
    machine.write("lib/clean.py", "held by git\n")
    agent.sh("git add lib && git commit -qm lib")
    machine.write("lib/node_modules/left/index.js", "installed\n")
    machine.write("lib/draft.py", "only here\n")
    agent.run("rm -rf lib")
    store = b"".join(path.read_bytes() for path in machine.folders.undo.rglob("*") if path.is_file())
    assert b"only here" in store and b"held by git" not in store and b"installed" not in store
    agent.undo()
    assert sorted(tree(machine.project / "lib")) == ["clean.py", "draft.py"]


def test_a_clean_file_comes_back_with_its_line_ends(agent, machine):
    machine.write(".gitattributes", "*.bat text eol=crlf\n")
    machine.write("run.bat", b"one\r\ntwo\r\n")
    agent.sh("git add .gitattributes run.bat && git commit -qm bat")
    agent.run("rm run.bat")
    agent.undo()
    assert (machine.project / "run.bat").read_bytes() == b"one\r\ntwo\r\n"


@pytest.mark.parametrize(
    "command", ["cat notes.txt", "rm -rf node_modules", "git status", "echo a > new.txt", "mv notes.txt n"]
)
def test_a_call_with_nothing_at_risk_saves_nothing(agent, machine, command):
    machine.write("node_modules/a.js", "x")
    agent.user("fix the parser")
    agent.run(command)
    assert [one for one in agent.saved() if not one["id"].startswith("s")] == []


def test_a_call_that_was_refused_is_not_the_last_loss(agent, machine):
    agent.run("rm notes.txt")
    assert agent.bash("git reset --hard") == "ask"
    machine.write("app.py", "later\n")
    assert "rm notes.txt" in agent.undo()
    assert "no loss is left" in agent.undo(code=1)
    assert (machine.project / "app.py").read_text() == "later\n"


def test_losses_are_undone_from_the_last_to_the_first(agent):
    before = agent.everything()
    for command in ("echo 1 > notes.txt", "rm notes.txt .env", "git reset --hard"):
        agent.run(command)
    for _ in range(3):
        agent.undo()
    assert agent.everything() == before


def test_later_work_stops_all_of_it_and_a_forced_undo_can_be_undone(agent, machine):
    before = agent.everything()
    agent.run("rm notes.txt .env")
    machine.write("notes.txt", "written since\n")
    later = agent.everything()
    assert "Changed since: notes.txt" in machine.remit("undo", "--yes", code=1)
    assert agent.everything() == later
    agent.undo("--force")
    assert agent.everything() == before
    agent.undo()
    assert agent.everything() == later


def test_an_undo_is_undone_by_its_id(agent):
    agent.run("git reset --hard && git clean -fdx")
    after = agent.everything()
    agent.undo(json.loads(agent.undo("--json"))["undo"])
    assert agent.everything() == after


def test_a_folder_in_a_files_place_is_saved_before_it_goes(agent, machine):
    agent.run("rm notes.txt && mkdir notes.txt")
    machine.write("notes.txt/deep/new.md", "new\n")
    later = agent.everything()
    assert "notes.txt/deep/new.md" in agent.undo(code=1)
    agent.undo("--force")
    assert (machine.project / "notes.txt").read_text() == "my notes\n"
    agent.undo()
    assert agent.everything() == later


def test_nothing_is_written_through_a_link_that_took_a_folders_place(agent, machine, papers):
    agent.run("rm ~/papers/thesis.tex")
    agent.sh("mv ~/papers ~/moved && ln -s moved ~/papers")
    assert "Changed since: ~/papers" in agent.undo(code=1)
    assert not (machine.home / "moved/thesis.tex").exists()


def test_new_files_in_a_restored_folder_stay(agent, machine, papers):
    agent.run("rm -rf ~/papers")
    machine.write(papers / "new.txt", "new\n")
    agent.undo()
    assert (papers / "new.txt").exists() and (papers / "thesis.tex").exists()


def test_paths_choose_what_comes_back(agent, machine):
    agent.run("rm notes.txt .env")
    assert "holds no other.txt" in agent.undo(agent.last_id(), "other.txt", code=1)
    agent.undo(agent.last_id(), ".env")
    assert (machine.project / ".env").exists() and not (machine.project / "notes.txt").exists()
    assert "notes.txt" in agent.undo()


def test_to_another_folder(agent, machine, papers):
    before = tree(papers)
    agent.run("rm -rf notes.txt ~/papers")
    agent.undo("--to", "../rescued")
    rescued = machine.home / "rescued"
    assert (rescued / "notes.txt").read_text() == "my notes\n"
    assert tree(f"{rescued}{papers}") == before
    assert not papers.exists()
    machine.write(rescued / "notes.txt", "changed\n")
    assert "Changed since" in agent.undo("--to", rescued, code=1)


def test_it_asks_first_and_looking_changes_nothing(agent):
    agent.run("rm notes.txt .env && git reset --hard")
    after = agent.everything()
    assert "restore notes.txt" in agent.cli("undo", typed="n\n", code=1)
    assert "restore app.py" in agent.cli("undo", "--dry-run")
    patch = agent.cli("undo", "--diff")
    assert "-print('saved')\n+print('unsaved')" in patch and "hunter2" not in patch
    assert "can be undone" in agent.cli("undo", "--list")
    assert agent.everything() == after
    assert "Restored 3 items" in agent.cli("undo", typed="y\n")
    assert [one["state"] for one in agent.saved() if one["id"] == str(agent.last_id())] == ["undone"]


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [(["999"], 1, "no verdict has the id 999"), (["s99"], 1, "nothing is saved for s99"), (["x"], 2, "'x' is no id")],
)
def test_a_wrong_id(agent, words, code, message):
    agent.run("rm notes.txt")
    assert message in agent.undo(*words, code=code)


@pytest.mark.parametrize("state", ["shadow", "paused", "unattended"])
def test_it_is_saved_whatever_remit_answers(agent, machine, state):
    agent.cli("pause", "5m") if state == "paused" else machine.configure(f"{state}: true")
    assert agent.bash("rm notes.txt") == ("deny" if state == "unattended" else "defer")
    agent.sh("rm notes.txt")
    agent.undo()
    assert (machine.project / "notes.txt").exists()


def test_a_check_a_replay_and_the_api_save_nothing(agent, machine):
    assert "undone" not in agent.cli("check", "rm notes.txt", code=3)
    case = {"id": "a", "cwd": str(machine.project), "events": [{"tool": "Bash", "input": {"command": "rm notes.txt"}}]}
    agent.cli("replay", machine.write("case.jsonl", json.dumps(case)))
    with Gate(machine.project) as gate:
        gate.user_said("delete notes.txt")
        gate.check("Bash", {"command": "rm notes.txt"})
    assert not machine.folders.undo.exists()
    assert "nothing has been saved" in agent.undo(code=1)


def test_a_project_that_the_harness_knows_by_a_link(agent, machine):
    (machine.home / "short").symlink_to("project")
    agent.fields["cwd"] = str(machine.home / "short")
    agent.run("rm notes.txt")
    assert "restore notes.txt" in agent.undo()


def test_the_whole_project_comes_back(agent, machine):
    before = agent.everything()
    agent.run("rm -rf ~/project")
    machine.project.mkdir()
    agent.undo()
    assert agent.everything() == before


def test_a_file_in_a_temporary_folder(agent, tmp_path):
    (path := tmp_path / "draft.txt").write_text("mine\n")
    agent.run(f"echo gone > {path}")
    agent.undo(agent.last_id())
    assert path.read_text() == "mine\n"


@pytest.mark.parametrize(
    ("setup", "command"),
    [
        ("ln -s ../papers link", "rm -rf link/"),
        ("mkdir ~/new && echo new > ~/new/notes.txt", "cp -r ~/new/. ."),
        ("mkdir ~/new && echo new > ~/new/notes.txt && tar cf ~/new.tar -C ~/new notes.txt", "tar xf ~/new.tar"),
    ],
)
def test_what_a_command_destroys_without_naming_it(agent, papers, setup, command):
    agent.sh(setup)
    before = agent.everything(papers)
    agent.run(command, check=False)
    assert agent.everything(papers) != before
    agent.undo()
    assert agent.everything(papers) == before


NAMED_LIKE_OUTPUT = ["site/tmp/idea.md", "site/out/results.csv", "site/lab.log", "site/build/Dockerfile"]


@pytest.mark.parametrize(
    "command", ["rm -r site", "git clean -fdx", "rm -r site/{tmp,out,build,*.log}", ": > site/lab.log"]
)
def test_what_is_only_named_like_build_output_comes_back(agent, machine, command):
    for name in [*NAMED_LIKE_OUTPUT, "site/index.md"]:
        machine.write(name, f"{name}\n")
    machine.write("site/.gitignore", "tmp/\n*.log\n")
    before = tree(machine.project)
    agent.run(command)
    agent.undo(agent.last_id())
    assert tree(machine.project) == before


def test_a_question_names_the_output_that_gets_no_copy(agent, machine):
    for name in ("site/index.md", "site/dist/a.js"):
        machine.write(name, "text\n")
    machine.write("site/.gitignore", "dist/\n")
    assert agent.bash("rm -r site") == "ask"
    assert agent.reason.endswith("This can be undone with `remit undo`, but for build output (site/dist).")
    with machine.write("site/out/film.mov", "").open("w") as film:
        film.truncate(60_000_000)
    agent.bash("rm -r site")
    assert agent.reason.endswith("no copy of site/out (it looks like build output, and is large).")
