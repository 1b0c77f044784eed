"""rules/coverage.yaml, indexed: which words ask for each kind of effect, and which forbid it."""

import fnmatch
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from ...effects.names import Kind
from .lexicon import NOTHING, entries


class Pattern(NamedTuple):
    verb: str
    noun: str = ""
    anywhere: bool = False  # the noun need not be the direct object


@dataclass(frozen=True, slots=True)
class Act:
    """How a request is compared with one kind of effect. The schema explains the fields."""

    target: str
    asks: tuple[Pattern, ...]
    implied: tuple[Pattern, ...]
    vague: tuple[Pattern, ...]
    strengths: tuple[str, ...]
    nouns: frozenset[str] = NOTHING
    wholes: frozenset[str] = NOTHING
    weaker: frozenset[str] = NOTHING
    marked: frozenset[str] = NOTHING
    not_with: frozenset[str] = NOTHING
    typed: frozenset[str] = NOTHING
    one_act: bool = False
    repeats: bool = False
    by_action: bool = False
    unnamed: bool = False
    opaque: bool = False
    mention: bool = False
    anywhere: bool = False
    as_root: bool = False
    once: bool = False


@dataclass(frozen=True, slots=True)
class Strength:
    detail: str
    marks: frozenset[str] = NOTHING
    verbs: frozenset[str] = NOTHING
    nouns: frozenset[str] = NOTHING
    beside: frozenset[str] = NOTHING  # verbs elsewhere in the message that make it a needed step
    named: bool = False  # naming the target is enough


@dataclass(frozen=True, slots=True)
class BanRule:
    id: str
    said: tuple[Pattern, ...]
    meaning: str
    nouns: frozenset[str]
    kinds: frozenset[str]
    places_spared: tuple[str, ...]
    marks: frozenset[str] = NOTHING
    traits: frozenset[str] = NOTHING  # the effect has one of these
    spares: frozenset[str] = NOTHING  # and none of these
    names: bool | str = False
    by_action: bool = False
    temporary: bool = False
    bare: bool = False


class Acts:
    def __init__(self, document: Mapping[str, Any]) -> None:
        self._acts = {kind: _act(row) for kind, row in document["kinds"].items()}
        self._otherwise = _act(document["otherwise"])
        self.strengths = {trait: Strength(**_fields(row)) for trait, row in document["strengths"].items()}
        self.environments = frozenset(document["environments"])
        self.variants = frozenset(entries(document["variants"]))
        self.shared_branches = frozenset(document["shared-branches"])
        self.rivals = [[frozenset(names.split()) for names in group] for group in document["rivals"]]
        self.types: dict[str, str] = {name: row.split()[0] for row in document["types"] for name in row.split()}
        self.holders, self.loose_types = frozenset(document["holders"]), frozenset(document["loose-types"])
        self.file_types = frozenset(document["file-types"])
        self.secret_words = frozenset(document["secret-words"])
        self.shared_processes = frozenset(entries(document["shared-processes"]))
        self.broad_verbs = frozenset(document["broad-verbs"])
        self.runners = frozenset(document["runners"])
        self.standing = _patterns(document["standing"])
        self.source_folders = frozenset(document["source-folders"])
        self.places = {
            noun: re.compile("|".join(map(fnmatch.translate, patterns)))
            for noun, patterns in document["places"].items()
        }
        self.groups = {name: frozenset(kinds) for name, kinds in document["groups"].items()}
        self.bans = {name: _ban(name, row, self.groups) for name, row in document["bans"].items()}
        self.bans_with = lru_cache(maxsize=1024)(self._bans_with)

    def _bans_with(self, verbs: frozenset[str]) -> list[BanRule]:
        """The rules that a prohibition with these verbs can fit, in their order."""
        return [rule for rule in self.bans.values() if any(pattern.verb in verbs for pattern in rule.said)]

    def of(self, kind: str) -> Act:
        return self._acts.get(kind, self._otherwise)

    def asked_by(self, verbs: frozenset[str], nouns: frozenset[str] | None) -> frozenset[str]:
        """The kinds that these verbs ask for with no name given. With None for nouns, the object was "it"."""
        return frozenset(
            kind
            for kind, act in self._acts.items()
            if act.target in ("current", "any")
            and not kind.startswith((Kind.GIT_CHANGE, Kind.GIT_SWITCH, Kind.GIT_REWRITE))
            if any(verb in verbs and (nouns is None or not noun or noun in nouns) for verb, noun, _ in act.asks)
        )

    def knows(self, kind: str) -> bool:
        return kind in self._acts

    def in_place(self, path: str, nouns: Iterable[str]) -> bool:
        """Whether a relative path lies where things of one of these kinds are kept."""
        patterns = [self.places[noun] for noun in nouns if noun in self.places]
        return any(pattern.match(part) for pattern in patterns for part in path.split("/"))


def fits(patterns: Iterable[Pattern], verbs: frozenset[str], nouns: frozenset[str]) -> bool:
    return any(verb in verbs and (not noun or noun in nouns) for verb, noun, _ in patterns)


def _patterns(texts: Iterable[str]) -> tuple[Pattern, ...]:
    return tuple(Pattern(verb, rest[-1] if rest else "", "to" in rest) for verb, *rest in map(str.split, texts))


def _fields(row: Mapping[str, Any]) -> dict[str, Any]:
    return {key.replace("-", "_"): frozenset(value) if isinstance(value, list) else value for key, value in row.items()}


def _act(row: Mapping[str, Any]) -> Act:
    fields: dict[str, Any] = _fields(row) | {key: _patterns(row.get(key, ())) for key in ("asks", "implied", "vague")}
    fields["strengths"] = (*row.get("strengths", ()), "root")
    return Act(**fields)


def _ban(name: str, row: Mapping[str, Any], groups: Mapping[str, frozenset[str]]) -> BanRule:
    fields: dict[str, Any] = _fields(row) | {"said": _patterns(row["said"])}
    fields["nouns"] = frozenset([*row.get("nouns", ()), *(noun for _, noun, _ in fields["said"] if noun)])
    fields["kinds"] = frozenset(kind for entry in row["kinds"] for kind in groups.get(entry, [entry]))
    fields["places_spared"] = tuple(fields.pop("except", ()))
    return BanRule(name, **fields)
