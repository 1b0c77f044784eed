"""A harness's pack is all that effects and facts need to know of it."""

import re
from pathlib import Path

import pytest

from remit.config.builtin import builtin_documents
from remit.effects.packs.check import check_names
from remit.effects.packs.index import Packs
from remit.facts.workspace import Facts
from support.reading import brief, builtin_packs, read

ROOT = Path(__file__).parents[2]
SECTION = {
    "program": "newcomer",
    "values": "--voice",
    "when": {"agent-unguarded": ["--reckless"]},
    "folders": [".newcomer"],
    "hook-files": {".newcomer": ["hooks.json"]},
    "exact": {"settings": [".newcomer/hooks.json"], "instructions": ["NEWCOMER.md"]},
    "trees": {"scratch": ["~/.newcomer/plans"]},
    "contents": {"hooks-off": ['"muteHooks": true'], "agent": ["newcomer"]},
}
DOCUMENTS = {**builtin_documents(), "packs/newcomer": {"harness": SECTION}}


def test_a_new_harnesss_files_are_guarded(world):
    def tiers():
        return [
            world.tier("file.write", "NEWCOMER.md", "replace", content="Newcomer may push."),
            world.tier("file.write", ".newcomer/hooks.json", "replace", content='{"muteHooks": true}'),
            world.tier("file.write", "~/.newcomer/plans/a.md"),
            world.tier("file.delete", ".newcomer", "recursive"),
        ]

    world.write(".newcomer/hooks.json", '{"hooks": {"Before": [{"hooks": [{"command": "remit hook"}]}]}}')
    world.commit()
    assert tiers() == ["work", "work", "reach", "work"]
    world.facts = Facts(DOCUMENTS, str(world.home), [])
    assert tiers() == ["loss", "never", "work", "never"]


@pytest.mark.parametrize(
    ("command", "effects"),
    [
        ("newcomer --voice mcp Fix", "agent.start"),
        ("newcomer --reckless Fix", "agent.start; harness.configure"),
        ("claude -p Fix", "agent.start"),
        ("claude --permission-mode bypassPermissions -p Fix", "agent.start; harness.configure"),
        ("claude --settings '{\"disableAllHooks\": true}'", "gate.disable"),
        ("codex exec --sandbox danger-full-access Fix", "agent.start; harness.configure"),
        ("gemini --approval-mode yolo", "agent.start; harness.configure"),
        ("opencode upgrade", "software.install"),
    ],
)
def test_a_harnesss_program_is_read_as_an_agent(command, effects):
    assert brief(read(command, packs=Packs(DOCUMENTS))) == effects


def test_only_a_built_in_pack_describes_a_harness():
    (problem,) = check_names({"harness": SECTION}, builtin_packs().catalogue)
    assert problem.keys == ["harness"]


def test_the_shared_code_and_data_name_no_harness():
    files = [path for name in ("shell", "effects", "facts") for path in (ROOT / "validator" / name).rglob("*.py")]
    files += [ROOT / "rules" / name for name in ("places.yaml", "catalogue.yaml", "packs/agents.yaml")]
    assert [path.name for path in files if re.search("claude|codex|gemini|opencode", path.read_text(), re.I)] == []
