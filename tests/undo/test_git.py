"""Stashes, branches, tips and staged changes come back, even after git has collected its garbage."""

import pytest

from support.losses import COLLECT, tree

HISTORY = """
git stash -q -m first
git switch -qc idea && echo idea > idea.py && git add idea.py && git commit -qm idea && git tag -am one v1
git commit -qm more --allow-empty && git switch -q topic
mkdir lib && echo one > lib/one.py && ln -s lib/one.py short && git add lib short && git commit -qm one
echo two > app.py && git rm -q short
echo run > run.sh && chmod +x run.sh && git add app.py run.sh && git commit -qm two
echo second > app.py && git stash -q -m second && echo third > app.py && git stash -q -m third
echo staged > app.py && echo added > added.py && git add app.py added.py && echo unsaved > app.py && rm lib/one.py
"""


@pytest.fixture
def agent(agent):
    agent.sh(f"set -e; {HISTORY}")
    return agent


@pytest.mark.parametrize(
    "command",
    [
        "git reset --hard",
        "git reset --hard HEAD~2",
        "git reset --hard idea",
        "git reset --soft HEAD~1",
        "git reset HEAD~2",
        "git commit --amend -m other",
        "git checkout -f idea",
        "git checkout idea -- app.py",
        "git restore --staged --worktree .",
        "git rm -f app.py run.sh",
        "git stash drop",
        "git stash drop 'stash@{1}'",
        "git stash clear",
        "git branch -D idea",
        "git branch --format='%(refname:short)' | grep idea | xargs git branch -D",
        "git branch -f idea main",
        "git tag -d v1",
        "git tag -f v1 main",
        "git add -A && git reset --hard",
        "git add -f .env && git reset --hard",
        "git add -A && git commit -qm all && git reset --hard HEAD~1",
        "git stash -u && git stash drop",
        "git rm -qf --cached app.py && git clean -fd",
    ],
)
def test_it_comes_back_after_a_collection(agent, command):
    before = agent.everything()
    agent.run(command)
    after = agent.everything()
    assert after != before
    agent.sh(COLLECT)
    taken_back = agent.undo().split()[-1]
    assert agent.everything() == before
    agent.sh("git fsck --no-dangling")
    agent.undo(taken_back)
    assert agent.everything() == after


def test_nothing_is_written_in_the_repository_before_the_undo(agent, machine):
    agent.user("fix the parser")
    before = tree(machine.project / ".git")
    agent.bash("git reset --hard HEAD~2 && git branch -D idea && git stash clear")
    assert tree(machine.project / ".git") == before
    agent.sh(f"git reset --hard HEAD~2 && git branch -D idea && git stash clear; {COLLECT}")
    agent.ran()
    before = tree(machine.project / ".git")
    assert "restore the branch idea" in agent.cli("undo", "--dry-run")
    assert "+run" in agent.cli("undo", "--diff")
    assert tree(machine.project / ".git") == before


def test_a_rebase_is_undone(agent):
    agent.sh("git stash -q")
    before = agent.everything()
    agent.run("git rebase idea")
    agent.sh(COLLECT)
    agent.undo()
    assert agent.everything() == before


def test_a_half_resolved_merge_comes_back(agent):
    agent.sh("git reset -q --hard && git stash apply -q 2; echo half >> app.py; git status -s | grep UU")
    before = agent.everything()
    agent.run("git reset --hard")
    agent.undo()
    assert agent.everything() == before


def test_a_later_commit_is_later_work(agent):
    agent.run("git reset --hard HEAD~1")
    agent.sh("echo later > later.py && git add later.py && git commit -qm later")
    later = agent.everything()
    assert "the branch topic" in agent.undo(code=1)
    assert agent.everything() == later
    agent.undo("--force")
    assert agent.sh("git log -1 --format=%s; cat app.py") == "two\nunsaved\n"
    agent.sh(COLLECT)
    agent.undo()
    assert agent.everything() == later


def test_commits_that_only_a_later_loss_took_are_found(agent):
    agent.sh("git branch spare idea")
    tip = agent.sh("git rev-parse idea")
    agent.run("git branch -D idea")
    first = agent.last_id()
    agent.run("git branch -D spare")
    agent.sh(COLLECT)
    agent.undo(first)
    assert agent.sh("git rev-parse idea") == tip


def test_the_repository_itself_comes_back(agent):
    before = agent.everything()
    agent.run("rm -rf .git")
    agent.undo()
    assert agent.everything() == before


def test_of_a_repository_too_large_to_copy_the_unpushed_commits_are_kept(agent, machine):
    machine.configure("undo: {maxGb: 0.001}")
    agent.sh("git init -q --bare ~/remote && git push -q ~/remote main && head -c 2000000 /dev/zero > .git/large")
    refs = agent.sh("git for-each-ref refs/heads refs/tags refs/stash")
    agent.run("rm -rf .git")
    assert "can't be undone: no copy of .git/large (it is larger than undo.maxGb)" in agent.reason
    assert "clone or fetch it again" in agent.undo()
    assert not (machine.project / ".git").exists()
    agent.sh("git init -qb new && git fetch -q ~/remote main:main")
    agent.undo()
    assert agent.sh("git for-each-ref refs/heads refs/tags refs/stash") == refs


def test_a_resolved_conflict_comes_back_after_the_merge_is_given_up(agent, machine):
    agent.sh("git commit -qam ours; git switch -qc theirs HEAD~; echo theirs > app.py; git commit -qam theirs")
    agent.sh("git merge -; echo resolved > app.py; git add app.py")
    assert agent.run("git merge --abort") == "allow"
    agent.undo(agent.last_id(), "app.py")
    assert (machine.project / "app.py").read_text() == "resolved\n"


def test_the_ignored_files_of_a_clean_worktree_come_back(agent, machine):
    agent.sh("git worktree add -q --detach ../side && echo KEY=1 > ../side/.env")
    assert agent.run("git worktree remove ../side") == "ask"
    agent.undo()
    assert (machine.home / "side/.env").read_text() == "KEY=1\n"


def test_a_worktree_comes_back_with_its_commits(agent, machine):
    agent.sh("git worktree add -q --detach ../side && cd ../side && git commit -qm side --allow-empty && echo x > x")
    before = tree(machine.home / "side")
    agent.run("git worktree remove --force ../side")
    agent.sh(COLLECT)
    agent.undo()
    assert tree(machine.home / "side") == before
    assert agent.sh("git -C ../side log -1 --format=%s") == "side\n"


@pytest.mark.parametrize("command", ["git push --force origin topic:shared", "git push origin --delete shared"])
def test_the_command_that_puts_a_remote_branch_back_works(agent, command):
    agent.sh("git init -q --bare ~/remote && git remote set-url origin ~/remote && git push -q origin idea:shared")
    tip = agent.sh("git rev-parse idea; git branch -qD idea").strip()
    agent.run(command)
    assert agent.reason.endswith("prints the command that puts back the tip as last fetched.")
    agent.sh(f"{COLLECT}; git -C ~/remote gc -q --prune=now")
    agent.sh(agent.undo().splitlines()[-1])
    assert agent.sh("git -C ~/remote rev-parse shared").strip() == tip


def test_a_file_that_was_left_to_git_survives_the_loss_of_its_commit(agent, machine):
    agent.run("rm run.sh")
    first = agent.last_id()
    agent.run("git reset --hard HEAD~1 && git stash clear")
    agent.sh(COLLECT)
    agent.undo(first)
    assert (machine.project / "run.sh").read_text() == "run\n"


SUBMODULE = "git clone -q . ~/part && git -c protocol.file.allow=always submodule -q add ~/part && git commit -qm part"


@pytest.mark.parametrize(
    ("setup", "command", "name"),
    [
        ("echo idea.py >> .git/info/exclude", "git checkout idea", "idea.py"),
        ("true", "git reset --hard idea", "idea.py"),
        ("git update-index --assume-unchanged run.sh", "git checkout -- run.sh", "run.sh"),
        (SUBMODULE, "git reset --hard --recurse-submodules", "part/app.py"),
        (SUBMODULE, "git submodule deinit -f part", "part/new.py"),
    ],
)
def test_what_git_destroys_on_the_side(agent, machine, setup, command, name):
    agent.sh(f"git reset -q --hard && {setup}")
    path = machine.write(name, "mine\n")
    agent.run(command)
    assert agent.reason.endswith("can be undone with `remit undo`.")
    assert not path.exists() or path.read_text() != "mine\n"
    agent.undo()
    assert path.read_text() == "mine\n"
