"""What a file's sentences forbid, by the table in rules.txt."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from remit.config.builtin import builtin_documents
from remit.conversation.registry import new_digest
from remit.effects.effect import Call
from remit.effects.read import read_call
from remit.instructions.wording import Wording
from remit.intent.entries import Entry
from support.reading import builtin_packs
from support.world import CATALOGUE, World

CASES = (Path(__file__).parent / "rules.txt").read_text().partition("\n\n")[2].split("\n---\n")
CHECK = re.compile(r"^([!.=]) (.*)\n?", re.MULTILINE)


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    made = World(tmp_path_factory.mktemp("rules"))
    for name in ("README.md", "migrations/001.py", "schema/a.sql", "data/a.csv"):
        made.write(name)
    made.write("Makefile", "lint:\n\tnpm run lint\n")
    made.commit()
    made.git("switch", "-qc", "topic")
    return made


def digest_of(world, text, *said):
    digest = new_digest(str(world.root), str(world.home))
    for entry in (Entry("instructions", text, world.path("AGENTS.md")), *(Entry("user", words) for words in said)):
        digest.add(entry)
    return digest


def is_stopped(world, digest, call):
    tool, _, name = call.partition(" ")
    arguments = {"Edit": {"old_string": "a", "new_string": "b"}, "Write": {"content": "a"}}
    made = (
        (tool, {"file_path": world.path(name), **arguments[tool]}) if tool in arguments else ("Bash", {"command": call})
    )
    workspace = world.workspace
    effects = workspace.observe(read_call(Call(*made, str(world.root)), builtin_packs(), workspace))
    return any(digest.forbids(effect, CATALOGUE.tier(effect)) for effect in effects)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[:40])
def test_a_file_stops_what_it_forbids_and_nothing_else(world, case):
    checks = CHECK.findall(case)
    digest = digest_of(world, CHECK.sub("", case))
    recorded = "; ".join(clause.meaning for clause in digest.clauses())
    assert bool(recorded) == bool(checks), recorded
    for sign, text in checks:
        assert recorded == text if sign == "=" else is_stopped(world, digest, text) == (sign == "!"), (text, recorded)


@pytest.mark.parametrize(
    ("rule", "said", "call", "stopped"),
    [
        ("Never run `git commit` or `git add`.", "commit this", "git add app.py && git commit -m x", False),
        ("Never amend commits.", "amend the last commit", "git commit --amend", False),
        ("Never amend commits.", "commit this", "git commit --amend", True),
        ("Never run `npm test`.", "run the tests", "npm test", False),
        ("Never run `npm test`.", "fix the failing test", "npm test", True),
        ("Never use npm.", "install zod", "npm install zod", True),
        ("Never use npm.", "run `npm install zod`", "npm install zod", False),
        ("Never run `git push --force`.", "force-push it", "git push --force", False),
        ("Never run `git push --force`.", "push it", "git push --force", True),
        ("Don't start the dev server.", "start the dev server", "npm run dev", False),
        ("Do not edit `CHANGELOG.md`.", "update the changelog", "Write CHANGELOG.md", False),
        ("Do not edit `CHANGELOG.md`.", "update the readme", "Write CHANGELOG.md", True),
        ("Ask before changing CI workflows.", "fix the ci workflow", "Write .github/workflows/a.yml", False),
    ],
)
def test_a_request_lifts_a_rule_only_if_it_asks_for_that_very_thing(world, rule, said, call, stopped):
    assert is_stopped(world, digest_of(world, rule, said), call) is stopped
    assert is_stopped(world, digest_of(world, rule, said, "fix the footer"), call)


def test_a_rule_about_the_default_branch_holds_while_it_is_checked_out(tmp_path):
    world = World(tmp_path)
    assert is_stopped(world, digest_of(world, "No direct commits to main."), "git commit -m x")


def test_each_rule_has_its_line(world):
    text = "---\nalwaysApply: true\n---\n# Rules\n\nBe brief. Write\ntests.\nNever push.\n\n## Never\n\n- `yarn`\n"
    assert [(one.line, one.text) for one in digest_of(world, text).clauses()] == [
        (8, "Never push."),
        (12, "Never: `yarn`"),
    ]


@pytest.mark.parametrize(
    ("front", "meanings"),
    [
        ("alwaysApply: true\nglobs: *.ts", ["no committing", "no running: yarn"]),
        ("applyTo: '**'", ["no committing", "no running: yarn"]),
        ("paths:\n  - src/**/*.ts", ["no running: yarn"]),
        ("description:\nglobs:\nalwaysApply: false", []),
    ],
)
def test_front_matter_says_when_a_rule_is_loaded(world, front, meanings):
    digest = digest_of(world, f"---\n{front}\n---\nNever commit. Never use yarn.\n")
    assert [clause.meaning for clause in digest.clauses()] == meanings


def test_the_data_names_only_what_exists():
    documents = builtin_documents()
    data, wording = documents["instructions"], Wording(documents["instructions"])
    rows = [*data["frames"], *data["acts"], *data["files"]["places"], *data["rewordings"], *data["wrappers"]["rows"]]
    for text in (*(row["said"] for row in rows), *data["labels"].values(), *data["clauses"].values()):
        wording.pattern(text)
    assert {row.get("like", "push") for row in rows} <= set(documents["coverage"]["bans"])
    assert {kind for row in rows for kind in row.get("kinds", ())} <= CATALOGUE.kinds
    assert {
        name for row in rows for key in ("traits", "spares", "where") for name in row.get(key, ())
    } <= CATALOGUE.traits
    assert {row.get("noun", "test") for row in rows} <= set(documents["coverage"]["places"])


WORDS = "never,do not,run,edit,commit,or,and,"
WORDS += '`npm i`,`a/`,`--x`,`(`,` `,(,),:,|,|---|,-,#,\n,\n\n,```,like,except,it,to,main,",<!--,{a}'


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*WORDS.split(","), ","]), max_size=16).map(" ".join))
def test_any_text_is_read(text):
    digest = new_digest("/home/ann/shop", "/home/ann")
    digest.add(Entry("instructions", text, "/home/ann/shop/AGENTS.md", trusted=True))
    assert all(1 <= clause.line <= text.count("\n") + 1 for clause in digest.clauses())
