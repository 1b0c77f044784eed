"""A misspelt class or kind would match nothing, and so would silently cover or forbid nothing."""

import re

import pytest

from remit.config.builtin import builtin_documents
from remit.config.folders import PACKAGE

DOCUMENTS = builtin_documents()
ENGLISH, COVERAGE, CATALOGUE = DOCUMENTS["words/en"], DOCUMENTS["coverage"], DOCUMENTS["catalogue"]
BUILT_IN_VERBS = {"any", "none", "wonder"}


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
    verbs = (
        {words[0] for words in patterns} | listed("verbs", "beside", "through", "homonyms") | set(COVERAGE["includes"])
    )
    nouns = (
        {words[-1] for words in patterns if words[1:]} | listed("nouns", "wholes", "except") | set(COVERAGE["places"])
    )
    kinds = listed("kinds").union(COVERAGE["kinds"], *COVERAGE["groups"].values())
    assert verbs - BUILT_IN_VERBS <= set(ENGLISH["verbs"])
    assert nouns.union(COVERAGE["code-nouns"], COVERAGE["text-nouns"]) <= set(ENGLISH["nouns"])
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


@pytest.mark.parametrize("key", ["hints", "roles", "verbs", "nouns", "marks"])
def test_the_code_looks_only_for_classes_that_the_lists_have(key):
    source = "".join(path.read_text() for path in (PACKAGE / "intent").rglob("*.py"))
    used = set(re.findall(rf'"([\w-]+)" (?:not )?in [\w.]+(?:\[[^\]]*\])?\.{key}\b', source))
    assert used
    assert used - BUILT_IN_VERBS - {"inside", "break", "colon", "quoted", "code"} <= set(ENGLISH[key])
