"""An option that no pack knows is read both ways, and a subcommand under each of its spellings."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from remit.effects.catalogue import Tier
from remit.effects.packs.subcommands import Subcommands
from support.reading import brief, builtin_packs, read

# An option may stand between any two of these pieces.
GRAVE = [
    (["aws s3 sync --delete", "site", "s3://assets"], "resource.delete"),
    (["aws", "s3", "mv", "s3://a/x", "s3://b/x"], "resource.delete"),
    (["gsutil", "cp", "site", "gs://assets"], "resource.update"),
    (["rsync -a --delete", "site/", "box:/srv"], "resource.delete"),
    (["kubectl", "delete", "pod", "web"], "resource.delete"),
    (["helm", "uninstall", "web"], "resource.delete"),
    (["pnpm", "publish"], "package.publish"),
    (["docker", "volume", "rm", "data"], "resource.delete"),
    (["docker exec", "db", "dropdb shop"], "db.wipe"),
    (["uv run", "dropdb shop"], "db.wipe"),
    (["redis-cli", "flushall"], "db.wipe"),
]


@settings(derandomize=True, deadline=None, max_examples=100, database=None)
@given(st.data())
def test_an_unknown_option_hides_no_effect(data):
    pieces, kind = data.draw(st.sampled_from(GRAVE))
    pieces = list(pieces)
    last = len(pieces) - pieces[-1].startswith("dropdb")  # what follows an inner command is its own
    for option in data.draw(
        st.lists(st.sampled_from(["--novel", "--newer 7", "--newest on"]), max_size=3, unique=True)
    ):
        pieces.insert(data.draw(st.integers(1, last)), option)
    assert kind in {effect.kind for effect in read(" ".join(pieces))}, pieces


def test_with_too_many_ways_every_option_still_takes_a_value():
    options = " ".join(f"--novel-{number} on" for number in range(12))
    assert "package.publish" in brief(read(f"pnpm {options} publish"))


def test_the_other_reading_reaches_another_path():
    assert "file.delete . +recursive" in brief(read("rsync -a --delete /tmp/empty/ ./ --novel /tmp/x"))


@pytest.mark.parametrize(
    "command",
    [
        "systemctl --novel status web",
        "redis-cli --novel get cart",
        "sqlite3 -novel a.db 'select 1'",
        "uv run --novel pytest tests/",
        "python --novel tool.py",
        "sed -n 1,9p .workflow.yaml",
    ],
)
def test_a_reading_that_makes_no_sense_adds_nothing(command):
    effects = read(command)
    assert max(map(builtin_packs().catalogue.tier, effects)) <= Tier.WORK
    assert not any("guess" in effect.traits or effect.kind == "file.write" for effect in effects)


@pytest.mark.parametrize(
    ("word", "name"),
    [
        ("pub", "publish"),
        ("add", "install"),
        ("i", "install"),
        ("distTag", "dist-tag"),
        ("mi:fr", "migrate:fresh"),
        ("p", None),
        ("publish", None),
        ("push", None),
    ],
)
def test_the_full_name_of_a_subcommand(word, name):
    names = Subcommands("publish prune install init add=install i=install dist-tag migrate:fresh migrate:status")
    assert names.full_name(word) == name
