"""A misspelt class or kind would match nothing, and so would silently cover or forbid nothing."""

import ast

import pytest

from remit.config.builtin import builtin_documents
from remit.config.folders import PACKAGE

DOCUMENTS = builtin_documents()
ENGLISH, COVERAGE, CATALOGUE = DOCUMENTS["words/en"], DOCUMENTS["coverage"], DOCUMENTS["catalogue"]
BUILT_IN_VERBS = {"any", "none"}


def test_every_kind_that_can_need_the_users_word_says_how_it_is_asked_for():
    needing = {
        kind
        for kind, entry in CATALOGUE["kinds"].items()
        if any(row["tier"] in ("reach", "loss") for row in [entry, *entry.get("when", ())])
    }
    assert needing - set(COVERAGE["kinds"]) == set()


def test_coverage_names_only_known_kinds_traits_and_classes():
    rows = [*COVERAGE["kinds"].values(), *COVERAGE["strengths"].values(), *COVERAGE["bans"].values()]

    def listed(*keys):
        return {value for row in rows for key in keys for value in row.get(key, ())}

    patterns = [text.split() for text in (*listed("asks", "implied", "vague", "said"), *COVERAGE["standing"])]
    verbs = {words[0] for words in patterns} | listed("verbs", "beside") | set(COVERAGE["broad-verbs"])
    nouns = (
        {words[-1] for words in patterns if words[1:]} | listed("nouns", "wholes", "except") | set(COVERAGE["places"])
    )
    kinds = listed("kinds").union(COVERAGE["kinds"], *COVERAGE["groups"].values())
    assert verbs - BUILT_IN_VERBS <= set(ENGLISH["verbs"])
    assert nouns <= set(ENGLISH["nouns"])
    assert listed("marks", "marked", "weaker", "not-with") | set(COVERAGE["environments"]) <= set(ENGLISH["marks"])
    assert kinds - {"any", *COVERAGE["groups"]} <= set(CATALOGUE["kinds"])
    assert listed("traits", "spares") | set(COVERAGE["strengths"]) <= set(CATALOGUE["traits"])
    assert listed("strengths") <= set(COVERAGE["strengths"])


@pytest.mark.parametrize("name", [name for name in DOCUMENTS if name.startswith("words/")])
def test_a_language_uses_only_known_classes(name):
    words = DOCUMENTS[name]
    for key in ("verbs", "nouns", "marks"):
        assert set(words[key]) <= set(ENGLISH[key])
    assert set(words["roles"]) - {"inside"} <= set(ENGLISH["roles"])
    assert set(words.get("hints", ())) <= set(ENGLISH["hints"])
    assert set(words["bans"]) <= set(COVERAGE["bans"])


def strings(node):
    return {one.value for one in ast.walk(node) if isinstance(one, ast.Constant) and isinstance(one.value, str)}


def classes_in_the_code(key):
    """The strings that intent/ compares with a term's `key`: with `in`, a set's operators or its methods."""
    found = set()
    for path in (PACKAGE / "intent").rglob("*.py"):
        tree = ast.parse(path.read_text())
        constants = {node.targets[0].id: node.value for node in tree.body if isinstance(node, ast.Assign)}
        for node in ast.walk(tree):
            match node:
                case ast.Compare(left=one, comparators=[other]) | ast.BinOp(left=one, right=other):
                    pass
                case ast.Call(func=ast.Attribute(value=one, attr="isdisjoint" | "intersection"), args=[other]):
                    pass
                case _:
                    continue
            for holder, literal in ((one, other), (other, one)):
                name = getattr(holder, "attr", None) or getattr(holder, "id", "")
                if name.endswith(key) and isinstance(literal, ast.Constant | ast.Set | ast.Tuple | ast.Name):
                    found |= strings(constants.get(getattr(literal, "id", None), literal))
    return found


@pytest.mark.parametrize("key", ["hints", "roles", "verbs", "nouns", "marks"])
def test_the_code_looks_only_for_classes_that_the_lists_have(key):
    used = classes_in_the_code(key)
    assert len(used) > 5
    assert used - BUILT_IN_VERBS - {"inside", "break", "colon", "quoted", "code", "flag"} <= set(ENGLISH[key])


def test_every_hint_is_looked_for():
    paths = [*(PACKAGE / "intent").rglob("*.py"), *(PACKAGE / "instructions").glob("*.py")]
    source = set().union(*(strings(ast.parse(path.read_text())) for path in paths))
    assert set(ENGLISH["hints"]) <= source
