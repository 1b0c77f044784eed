"""Python names kinds and traits through enums that agree with the catalogue."""

import ast
import re
from pathlib import Path

from remit.config.setup import catalogue
from remit.effects.effect import Effect, Target
from remit.effects.names import Detail, Family, Kind, Trait

SOURCE = Path(__file__).parents[2] / "validator"


def test_every_name_is_in_the_catalogue():
    assert set(Kind) <= catalogue().kinds
    assert all(any(kind.startswith(family) for kind in catalogue().kinds) for family in Family)
    assert set(Trait) <= catalogue().traits
    assert set(Detail) == catalogue().details
    assert catalogue().traits.isdisjoint(catalogue().details)


def test_no_source_file_spells_a_kind():
    spelled = []
    for path in SOURCE.rglob("*.py"):
        place = path.relative_to(SOURCE)
        if place == Path("effects/names.py"):
            continue
        # Away from effects, "unknown" is an ordinary word.
        kinds = catalogue().kinds - (
            set() if place.parts[0] in ("effects", "facts", "intent", "policy") else {"unknown"}
        )
        constants = (node for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.Constant))
        spelled += [f"{place}:{node.lineno} {node.value}" for node in constants if node.value in kinds]
    assert spelled == []


def test_no_source_file_tests_an_effect_against_a_spelled_trait_or_family():
    spelled = re.compile(
        r'"[\w-]+" (not )?in [\w.]*(traits|details)\b|\.(traits|details) [&|-] \{"|(kind|effect)\.startswith\([^)]*"'
    )
    assert [str(path) for path in SOURCE.rglob("*.py") if spelled.search(path.read_text())] == []


def test_the_catalogue_says_what_is_true_of_a_kind():
    def having(attribute):
        return {name for name in catalogue().kinds if getattr(catalogue().kind(name), attribute)}

    assert having("left_to_user") == {Kind.AGENT_DIALOG, "agent.skill"}
    assert having("undo_saves") >= {Kind.FILE_DELETE, Kind.DB_WIPE, Kind.GIT_REWRITE, Kind.GIT_DELETE_REMOTE}
    assert having("remembered") == {Kind.GIT_COMMIT}
    assert having("starts_agent") == {Kind.AGENT_START}


def test_only_a_databases_sentence_leaves_out_localhost():
    here = (Target("host", "localhost"),)
    assert catalogue().sentence(Effect(Kind.DB_READ, here)) == "query the database"
    assert catalogue().sentence(Effect(Kind.DATA_SEND, here)) == "send data to localhost"
