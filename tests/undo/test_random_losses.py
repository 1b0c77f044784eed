"""Random destructive commands on random trees: after undoing them, all is as it was."""

import os
import random
import shlex

import pytest

from support.losses import COLLECT

SEEDS = int(os.environ.get("REMIT_TEST_TREES", 6))
FOLDERS = ["", "src/", "src/deep er/", "docs/", "private/"]
NAMES = ["a.py", "b.txt", "c d.md", "-e", "é.env", "f.db"]


def scatter(chance, top, files):
    for _ in range(files):
        path = top / chance.choice(FOLDERS) / chance.choice(NAMES)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        match chance.choice(["text", "text", "text", "large", "link", "none"]):
            case "link":
                path.symlink_to("nowhere-" + chance.choice(NAMES))
            case "none":
                pass
            case size:
                path.write_bytes(chance.randbytes(200_000 if size == "large" else chance.randrange(40)))
                path.chmod(chance.choice([0o644, 0o755]))


def build(chance, agent):
    """Commits, a branch, stashes, and staged, unsaved, untracked and ignored files."""
    project = agent.machine.project
    agent.machine.write(".git/info/exclude", "private/\n*.env\n")
    commit = "git add -A && git commit -qm more --allow-empty"
    for step in (commit, f"git switch -qc side && {commit} && git switch -q topic", commit, commit):
        scatter(chance, project, 5)
        agent.sh(step)
    for step in ("echo 1 >> app.py; git stash -q", "echo 2 >> app.py; git stash -q", "git add -A", "true"):
        scatter(chance, project, 4)
        agent.sh(step)
    scatter(chance, project.parent / "outside", 8)
    agent.sh("find . -name .git -prune -o -type d -empty -exec touch {}/kept \\;")  # git itself drops empty folders


def draw(chance, project):
    paths = [path for top in (project, project.parent / "outside") for path in sorted(top.rglob("*"))]
    paths = [path for path in paths if ".git" not in path.parts]
    plain = [path for path in paths if path.is_file() and not path.is_symlink()]
    path, one, other = (shlex.quote(str(chance.choice(some))) for some in (paths, plain, plain))
    return chance.choice(
        [
            f"rm -rf {path}",
            f"rm -rf {path} {one}",
            f"rm -f {chance.choice(['*.py', 'src/*', '../outside/*.txt'])}",
            f"find . ../outside -name {shlex.quote(chance.choice(NAMES))} -delete",
            f"echo new > {one} && echo new > .env",
            f"truncate -s 0 {one} && rm {other}",
            f"cp {one} {other} && rm {one}",
            f"git reset --hard {chance.choice(['', 'HEAD~1', 'HEAD~2', 'side'])}",
            f"git clean {chance.choice(['-f', '-fd', '-fdx', '-fdX'])}",
            "git reset --hard && git clean -fdx",
            f"git checkout {chance.choice(['', 'HEAD'])} -- {chance.choice(['.', 'src'])}",
            "git checkout -f side",
            f"git stash {chance.choice(['drop', 'drop 1', 'clear'])}",
            "git branch -D side",
            "git commit --amend -qm other --allow-empty",
        ]
    )


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_tree_the_index_and_the_refs_are_as_they_were(agent, machine, seed):
    chance, outside = random.Random(seed), machine.home / "outside"
    build(chance, agent)
    done = []
    for _ in range(4):
        before, command = agent.everything(outside), draw(chance, machine.project)
        agent.run(command, check=False)
        if agent.everything(outside) != before:
            done.append((command, agent.last_id(), before))
    agent.sh(COLLECT)
    assert done
    for command, verdict, before in reversed(done):
        agent.undo(verdict)
        assert agent.everything(outside) == before, command
    agent.sh("git fsck --no-dangling")
