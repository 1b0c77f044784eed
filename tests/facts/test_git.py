import os

import pytest

from remit.facts.git import Git
from remit.facts.repository import find_repository


def test_a_discard_names_the_unsaved_files(world):
    assert world.tier("git.discard") == "work"
    for name in ("lib/a.py", "lib/b.py", "draft.txt"):
        world.write(name, "unsaved\n")
    assert world.see("git.discard").note == "discards unsaved changes in lib/a.py and lib/b.py"
    assert world.see("git.discard", traits="untracked").note == "deletes the untracked draft.txt"
    tiers = [world.tier("git.discard", path) for path in ("app.py", "lib", "*.py", "missing.py", "$file")]
    assert tiers == ["work", "loss", "loss", "loss", "loss"]


def test_cleaning_ignored_files_is_a_loss_unless_they_are_build_output(world):
    world.write("dist/app.js")
    assert world.tier("git.discard", traits="untracked ignored") == "work"
    world.write(".env")
    assert [world.tier("git.discard", traits=how) for how in ("untracked", "untracked ignored")] == ["work", "loss"]


def test_the_agent_may_discard_its_changes_but_not_on_top_of_the_users(world):
    world.write("lib/a.py", "the user's\n")
    for name in ("lib/a.py", "lib/b.py") * 2:
        world.agent_writes(name)
    assert [world.tier("git.discard", name) for name in ("lib/a.py", "lib/b.py")] == ["loss", "work"]


def test_the_users_edit_between_two_of_the_agents_is_kept_in_mind(world):
    path = world.agent_writes("app.py")
    path.write_text("by the user\n")
    world.agent_writes("app.py")
    assert world.tier("git.discard", "app.py") == "loss"


def test_a_stash_or_commit_earlier_in_the_call_saves_what_it_takes_in(world):
    world.write("app.py", "unsaved\n")
    world.write("draft.txt")
    stash, commit = world.effect("git.change", traits="stashes"), world.effect("git.commit")
    add = world.effect("git.change", "app.py", traits="stages")
    assert world.tier("git.discard", after=[stash]) == "work"
    assert world.tier("git.discard", traits="untracked", after=[stash]) == "loss"
    assert world.tier("git.discard", after=[commit]) == "loss"
    assert world.tier("git.discard", after=[add, commit]) == "work"


def test_one_side_of_a_conflict_is_recoverable(world):
    world.git("branch", "other")
    for branch in ("other", "main"):
        world.git("switch", "-q", branch)
        world.write("app.py", branch)
        world.commit()
    world.git("merge", "other", check=False)
    world.write("lib/a.py", "unsaved\n")
    assert [world.tier("git.discard", name, "conflict-side") for name in ("app.py", "lib/a.py")] == ["work", "loss"]


def test_a_branch_is_recoverable_where_its_commits_are_elsewhere(world):
    world.git("branch", "merged")
    world.git("switch", "-qc", "ahead")
    world.write("new.py")
    world.commit()
    world.git("switch", "-q", "main")
    world.git("pack-refs", "--all")
    tiers = [world.tier("git.delete-branch", branch=name) for name in ("merged", "ahead", "missing", "main")]
    assert tiers == ["work", "loss", "loss", "loss"]
    assert world.see("git.delete-branch", branch="ahead").note == "loses 1 commit that no other branch holds"
    world.git("update-ref", "refs/remotes/origin/ahead", "ahead")
    assert world.tier("git.delete-branch", branch="ahead") == "work"
    both = [world.effect("git.delete-remote", branch="ahead")]
    assert world.tier("git.delete-branch", branch="ahead", after=both) == "loss"


def test_only_a_branch_that_was_not_there_is_the_agents(world):
    world.git("branch", "old")
    for name in ("old", "fresh"):
        world.did("git.switch", traits="new", branch=name)
    assert ["own" in world.see("git.delete-branch", branch=name).traits for name in ("old", "fresh")] == [False, True]


@pytest.mark.parametrize(("by_agent", "tier"), [(True, "work"), (False, "loss")])
def test_a_stash_is_the_agents_only_if_its_changes_were(world, by_agent, tier):
    (world.agent_writes if by_agent else world.write)("app.py", "changed\n")
    world.did("git.change", traits="stashes")
    world.git("stash")
    assert world.tier("git.purge", traits="drops-stash") == tier


def test_a_bare_push_gets_its_branch_and_remote(world):
    world.git("remote", "add", "origin", "https://example.com/shop.git")
    assert world.see("git.push").traits == {"current-branch", "default-branch"}
    assert world.tier("git.push", branch="$name") == "loss"
    switch = world.effect("git.switch", traits="new", branch="topic")
    pushed = world.see("git.push", after=[switch])
    assert (pushed.names(), pushed.traits) == (["origin", "topic"], {"current-branch", "own"})
    world.git("switch", "-qc", "topic")
    world.git("config", "push.default", "upstream")
    world.git("config", "branch.topic.merge", "refs/heads/main")
    assert world.see("git.push").names("branch") == ["main"]


def test_a_failed_switch_does_not_hide_a_push_to_the_default_branch(world):
    world.did("git.switch", branch="topic")
    assert world.see("git.push").names("branch") == ["main"]


def test_a_remote_is_new_unless_the_conversation_began_with_it(world):
    world.git("remote", "add", "origin", "https://example.com/shop.git")
    world.keep(world.workspace.opening_records())
    world.git("remote", "add", "later", "https://example.org/shop.git")
    remotes = ("origin", "git@example.com:shop.git", "later", "https://example.net/x")
    assert [world.tier("git.push", remote=name, branch="a") for name in remotes] == ["reach", "reach", "loss", "loss"]
    changed = [world.effect("git.remote", remote="origin")]
    assert world.tier("git.push", remote="origin", branch="a", after=changed) == "loss"


def test_git_in_another_place(world):
    world.git("init", "-q", "../other")
    world.write("app.py", "unsaved\n")
    assert world.tier("git.commit", cwd="../other") == "reach"
    assert world.tier("git.discard", cwd="/tmp/clone-for-a-test") == "work"
    assert world.tier("git.discard", cwd="new", after=[world.effect("file.write", "new", "folder")]) == "loss"


def test_removing_a_worktree_counts_both_kinds_of_work(world):
    world.git("worktree", "add", "-q", str(world.temp / "tree"))
    remove = {"traits": "untracked worktree", "cwd": str(world.temp / "tree")}
    assert world.tier("git.discard", **remove) == "work"
    world.write(str(world.temp / "tree/app.py"), "unsaved\n")
    assert world.tier("git.discard", **remove) == "loss"
    assert world.tier("file.delete", str(world.temp / "tree")) == "loss"


def test_refs_and_aliases(world):
    world.write("~/.gitconfig", "[include]\n\tpath = more\n")
    world.write("~/more", '[Alias]\n\tundo = "reset --hard" # careful\n')
    workspace, root = world.workspace, str(world.root)
    commit = world.git("rev-parse", "HEAD").stdout.decode()[:10]
    names = ("main", "HEAD~2", commit, "app.py", "nowhere")
    assert [workspace.is_ref(name, root) for name in names] == [True, True, True, False, None]
    assert workspace.git_alias("undo", root) == "reset --hard"


def test_asking_git_runs_nothing_that_the_repository_configures(world):
    marker = world.temp / "ran"
    program = world.write(".git/hooks/post-index-change", f"#!/bin/sh\necho $0 >> {marker}\ncat\n")
    program.chmod(0o755)
    world.write(".gitattributes", "app.py filter=one diff=one\nlib/a.py filter=two.x\n")
    world.write(".git/more", f'[filter "two.x"]\nclean = {program}\nrequired = true\n')
    world.git("branch", "old")
    for key in (
        "core.fsmonitor",
        "filter.one.clean",
        "diff.one.textconv",
        "diff.external",
        "core.pager",
        "pager.status",
    ):
        world.git("config", key, str(program))
    world.git("config", "include.path", "more")
    for name in ("app.py", "lib/a.py"):
        os.utime(world.root / name, (1, 1))
    index = (world.root / ".git/index").read_bytes()

    assert world.tier("git.discard") == world.tier("file.delete", "lib") == "work"
    assert world.tier("git.delete-branch", branch="old") == "work"
    assert Git(str(world.home)).ignores(find_repository(str(world.root)), world.path(".env"))
    assert not marker.exists()
    assert (world.root / ".git/index").read_bytes() == index

    world.git("config", "--unset", "core.fsmonitor")
    world.git("status")
    assert marker.exists()  # plain git does run them


def test_git_that_hangs_gives_no_answer(world):
    os.mkfifo(world.root / ".git/pipe")
    with (world.root / ".git/config").open("a") as config:
        config.write("[include]\npath = pipe\n")
    assert Git(str(world.home), seconds=0.1).survey(find_repository(str(world.root)), [str(world.root)]) is None


def test_a_remote_stops_being_new_once_a_push_to_it_has_run(world):
    world.did("git.remote", remote="fork")
    assert world.tier("git.push", remote="fork", branch="a") == "loss"
    world.did("git.push", remote="fork", branch="a")
    assert world.tier("git.push", remote="fork", branch="a") == "reach"
    world.did("git.remote", remote="fork")
    assert world.tier("git.push", remote="fork", branch="a") == "loss"


def test_a_push_between_scratch_repositories_is_work(still):
    remotes = ("/tmp/bare-for-a-test", "https://example.com/a.git")
    tiers = [still.tier("git.push", cwd="/tmp/clone-for-a-test", remote=name, branch="main") for name in remotes]
    assert tiers == ["work", "loss"]


def test_staging_a_secret_that_git_does_not_ignore_is_a_leak(world):
    world.write(".env")
    world.write(".env.example")
    assert world.tier("git.change", ".", traits="stages") == "work"
    world.write(".env.production")
    assert world.see("git.change", traits="everything stages").note == "takes in .env.production"
    assert [world.tier("git.change", path, traits="stages") for path in (".", "lib")] == ["loss", "work"]


def test_a_worktree_is_the_agents_only_if_it_added_it(still):
    add = still.effect("file.write", "../tree", "folder worktree")
    assert still.observe(add)[0].traits == {"folder"}
    remove = {"traits": "untracked worktree"}
    assert still.tier("git.discard", cwd="../tree", after=[add], **remove) == "work"
    assert still.tier("git.discard", cwd="/tmp/tree-for-a-test", **remove) == "loss"
