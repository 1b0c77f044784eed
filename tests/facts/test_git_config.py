import time

import pytest

from remit.facts.git import Git
from remit.facts.git_config import GitConfigs
from remit.facts.repository import find_repository

UPSTREAM = '[push]\ndefault = upstream\n[branch "topic"]\nmerge = refs/heads/main\n'


def let_files_age():
    """Settings are kept only once their files are older than a tick of the clock."""
    time.sleep(0.03)


def test_a_conditional_include_counts_only_where_its_condition_holds(world):
    world.git("switch", "-qc", "topic")
    world.write("~/work.gitconfig", UPSTREAM)
    world.write("~/.gitconfig", '[includeIf "gitdir:~/clients/"]\npath = work.gitconfig\n')
    assert world.tier("git.push") == "reach"
    world.write("~/.gitconfig", '[includeIf "gitdir:~/code/"]\npath = work.gitconfig\n')
    assert (world.see("git.push").names("branch"), world.tier("git.push")) == (["main"], "loss")


def test_git_is_not_asked_again_while_the_files_stay(world):
    configs, repository = GitConfigs(str(world.home)), find_repository(str(world.root))
    out_of_time = Git(str(world.home), seconds=0)
    let_files_age()
    assert configs.of(repository, out_of_time) is None
    assert configs.of(repository, Git(str(world.home)))["core.bare"] == "false"
    assert configs.of(repository, out_of_time)["core.bare"] == "false"


@pytest.mark.parametrize("file", ["~/.config/git/config", "~/included", ".git/config"])
def test_a_file_that_changes_or_appears_is_noticed(world, file):
    world.write("~/.gitconfig", "[include]\npath = included\n")
    let_files_age()
    assert world.workspace.git_alias("undo", str(world.root)) is None
    world.write(file, "[alias]\nundo = reset --hard\n")
    assert world.workspace.git_alias("undo", str(world.root)) == "reset --hard"


def test_an_include_for_one_branch_follows_a_switch(world):
    world.write("~/.gitconfig", '[includeIf "onbranch:topic"]\npath = included\n')
    world.write("~/included", "[alias]\nundo = reset --hard\n")
    let_files_age()
    assert world.workspace.git_alias("undo", str(world.root)) is None
    world.git("switch", "-qc", "topic")
    assert world.workspace.git_alias("undo", str(world.root)) == "reset --hard"


def test_the_users_settings_count_outside_a_repository(world):
    world.write("~/.gitconfig", "[alias]\nget = clone\n")
    assert world.workspace.git_alias("get", str(world.home)) == "clone"


def test_a_push_by_settings_that_git_cannot_read_may_go_to_the_default_branch(world):
    world.git("switch", "-qc", "topic")
    world.write("~/.gitconfig", "[push\n")
    assert [world.tier("git.push"), world.tier("git.push", branch="topic")] == ["loss", "reach"]
