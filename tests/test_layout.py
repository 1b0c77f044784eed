"""The stages import in one direction, and the pure ones touch nothing."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest

import remit
from remit.harnesses.registry import HARNESSES

ROOT = Path(__file__).parent.parent
PURE = {
    "shell": {"errors"},
    "effects": {"errors", "shell"},
    "dialogue": {"effects"},
    "intent": {"errors", "effects", "dialogue"},
    "instructions": {"errors", "shell", "effects", "dialogue", "intent"},
    "policy": {"errors", "effects", "dialogue", "intent"},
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


def sources():
    package = ROOT / "validator"
    return {path.relative_to(package).as_posix(): ast.parse(path.read_text()) for path in package.rglob("*.py")}


def code_of(tree):
    """Without comments and docstrings, which may give a harness as an example."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value = ast.Constant("")
    return ast.unparse(tree)


@pytest.mark.parametrize("name", HARNESSES)
def test_a_harness_is_named_only_in_its_folder_and_the_registry(name):
    harness = HARNESSES[name]
    folder = harness.read.__module__.removeprefix("remit.").replace(".", "/")
    allowed = [f"{folder}/", "harnesses/registry.py"]
    if name == "opencode":
        # castlegate's block in opencode.json is one of remit's own settings files. It counts for every harness and
        # for the API, and settings are loaded below the adapters, which use them.
        allowed.append("config/castlegate.py")
    if name == "claude-code":
        allowed.append("harnesses/copilot/")  # Copilot CLI obeys Claude Code's settings
    names = "|".join(map(re.escape, [name, harness.program, *harness.variables]))
    words = re.compile(rf"(?<![a-z])(?:{names})(?![a-z])", re.IGNORECASE)
    outside = {path: tree for path, tree in sources().items() if not path.startswith(tuple(allowed))}
    assert [path for path, tree in outside.items() if words.search(code_of(tree))] == []


def test_no_class_name_is_defined_twice():
    nodes = (node for tree in sources().values() for node in ast.walk(tree))
    names = Counter(node.name.lstrip("_") for node in nodes if isinstance(node, ast.ClassDef))
    assert sorted(name for name, count in names.items() if count > 1) == []


def test_each_folder_of_the_source_has_its_tests():
    folders = {path.parent.name for path in (ROOT / "validator").glob("*/__init__.py")}
    assert [name for name in sorted(folders) if not any((ROOT / "tests" / name).glob("test_*.py"))] == []


def test_the_public_names():
    assert remit.__all__ == ["EffectSummary", "Gate", "RemitError", "Verdict"]
    assert all(hasattr(remit, name) for name in remit.__all__)
