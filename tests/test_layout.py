"""The stages import in one direction, and the pure ones touch nothing."""

import ast
import tomllib
from pathlib import Path

import pytest

import remit

ROOT = Path(__file__).parent.parent
PURE = {
    "shell": {"errors"},
    "effects": {"errors", "shell"},
    "intent": {"errors", "effects"},
    "policy": {"errors", "effects", "intent"},
}
TOUCHES_THE_WORLD = {"glob", "http", "io", "os", "pathlib", "shutil", "socket", "sqlite3", "subprocess", "tempfile"}


def imports(stage):
    """The sibling stages, and the outside modules, that a stage imports."""
    siblings, outside = set(), set()
    for path in (ROOT / "validator" / stage).rglob("*.py"):
        depth = len(path.relative_to(ROOT / "validator" / stage).parts)
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                outside |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and (node.level == 0 or node.level > depth):
                (siblings if node.level else outside).add((node.module or node.names[0].name).partition(".")[0])
            elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "open":
                outside.add("io")
    return siblings, outside


@pytest.mark.parametrize("stage", PURE)
def test_a_pure_stage_imports_only_earlier_ones_and_does_no_io(stage):
    siblings, outside = imports(stage)
    assert siblings <= PURE[stage]
    assert not outside & TOUCHES_THE_WORLD


@pytest.mark.parametrize("stage", ["facts", "judge", "config", "store", "conversation", "understanding"])
def test_nothing_past_the_adapters_knows_a_harness(stage):
    assert not imports(stage)[0] & {"harnesses", "service", "cli"}


def test_the_wheel_lists_every_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = (path.parent.relative_to(ROOT / "validator") for path in (ROOT / "validator").rglob("__init__.py"))
    assert set(listed) == {".".join(["remit", *folder.parts]) for folder in found} | {
        "remit.hooks",
        "remit.models",
        "remit.rules",
    }


def test_the_public_names():
    assert remit.__all__ == ["EffectSummary", "Gate", "RemitError", "Verdict"]
    assert all(hasattr(remit, name) for name in remit.__all__)
