"""Facts go by the details that packs set, so a user's pack for another tool earns them as the built-in ones do."""

import pytest
import yaml

from remit.config.builtin import builtin_documents
from remit.effects.effect import Call
from remit.effects.packs.check import check_names
from remit.effects.packs.index import Packs
from remit.effects.read import read_call

PACK = yaml.safe_load("""
programs:
  vcs:
    rules:
      - {id: track, command: track, effect: git.change, targets: {path: $@}, traits: [stages]}
      - {id: shelve, command: shelve, effect: git.change, traits: [stashes]}
      - {id: unshelve, command: unshelve, effect: git.change, traits: [unstashes]}
      - {id: forget, command: forget, effect: git.purge, traits: [drops-stash]}
      - {id: wipe, command: wipe, effect: git.discard}
      - {id: original, command: original, effect: git.read, reads: $1, traits: [indirect]}
      - {id: side, command: side, effect: file.write, targets: {path: $1}, traits: [folder, worktree]}
  box:
    rules:
      - {id: spawn, command: spawn|create, effect: container.run, targets: {resource: $1},
         traits: {creates: $command=spawn}}
      - {id: wake, command: wake, effect: container.run, targets: {resource: $1}}
      - {id: zap, command: zap, effect: resource.delete, targets: {resource: $1},
         traits: {local: true, holds-data: --disk}}
      - {id: newdb, command: newdb, effect: db.write, targets: {resource: $1}, traits: [creates-database]}
      - {id: point, command: point, effect: file.write, loads: $1, targets: {path: $2}, traits: [links]}
      - {id: shed, command: shed, effect: package.update, targets: {package: $1}, traits: [uninstalls]}
""")
PACKS = Packs(builtin_documents(), [PACK])


def observe(world, command):
    workspace = world.workspace
    return workspace.observe(read_call(Call("Bash", {"command": command}, str(world.root)), PACKS, workspace))


def test_a_pack_may_name_details():
    assert check_names(PACK, PACKS.catalogue) == []


def test_a_policy_may_not():
    policy = {"id": "no-staging", "effect": "git.change", "traits": ["stages"], "verdict": "deny"}
    (problem,) = check_names({"policies": [policy]}, PACKS.catalogue)
    assert "unknown trait 'stages'" in problem.message


@pytest.mark.parametrize(
    ("theirs", "built_in", "tier"),
    [
        ("vcs track .env.production", "git add .env.production", "loss"),
        ("vcs track app.py", "git add app.py", "work"),
        ("vcs wipe", "git reset --hard", "loss"),
        ("vcs shelve && vcs wipe", "git stash && git reset --hard", "work"),
        ("vcs shelve; vcs unshelve; vcs wipe", "git stash; git stash pop; git reset --hard", "loss"),
        (
            "vcs track app.py && git commit -m a && vcs wipe",
            "git add app.py && git commit -m a && git reset --hard",
            "work",
        ),
        ("vcs original app.py; echo > app.py", "git show HEAD:app.py; echo > app.py", "loss"),
        ("vcs side ../topic", "git worktree add ../topic", "work"),
        ("box spawn web; box zap web", "docker run --name web nginx; docker rm web", "work"),
        ("box create web; box zap web", "docker create --name web nginx; docker rm web", "work"),
        ("box wake web; box zap web", "docker start web; docker rm web", "loss"),
        ("box spawn web; box zap --disk web", "docker volume create web; docker volume rm web", "loss"),
        ("box newdb trial; dropdb trial", "createdb trial; dropdb trial", "work"),
        ("box point . /tmp/l; echo > /tmp/l/.remit.yaml", "ln -s . /tmp/l; echo > /tmp/l/.remit.yaml", "never"),
        ("box shed remit", "pip uninstall remit", "never"),
    ],
)
def test_the_last_effect_gets_the_same_tier(world, theirs, built_in, tier):
    world.write("app.py", "unsaved\n")
    world.write(".env.production")
    for command in (theirs, built_in):
        assert str(PACKS.catalogue.tier(observe(world, command)[-1])) == tier, command


def test_a_stash_of_the_agents_own_changes_can_be_dropped(world):
    world.agent_writes("app.py")
    assert "recoverable" not in observe(world, "vcs forget")[-1].traits
    assert "recoverable" in observe(world, "vcs shelve; vcs forget")[-1].traits


def test_a_detail_is_no_trait_of_the_effect(still):
    (effect,) = observe(still, "git add app.py")
    assert (effect.traits, effect.details) == (set(), {"stages"})
