"""The catalogue of effect kinds: the tier of an effect, and the effect as a sentence."""

import posixpath
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Literal, get_args

from .effect import Effect, Target
from .names import Trait

_NAMED_TARGETS = 4
_NAME_LENGTH = 80
_HERE = Target("host", "localhost")


TierName = Literal["look", "work", "reach", "loss", "never"]
_TIER_NAMES: tuple[TierName, ...] = get_args(TierName)


class Tier(IntEnum):
    LOOK = 0
    WORK = 1
    REACH = 2
    LOSS = 3
    NEVER = 4

    def __str__(self) -> str:
        return self.label

    @property
    def label(self) -> TierName:
        return _TIER_NAMES[self]

    @classmethod
    def named(cls, name: str) -> "Tier":
        return cls[name.upper()]


@dataclass(frozen=True, slots=True)
class KindInfo:
    """What is true of every effect of a kind. The head of rules/catalogue.yaml explains each field."""

    facts: Literal["files", "git", "processes", "databases", "resources", "packages"] | None
    carries_command: bool
    cumulative: bool
    follows_environment: bool
    hides_localhost: bool
    left_to_user: bool
    remembered: bool
    sends: Literal["text", "request"] | None
    starts_agent: bool
    undo_saves: Literal["files", "database", "git"] | None


@dataclass(frozen=True, slots=True)
class _Variant:
    traits: frozenset[str]
    tier: Tier
    sentence: str
    said: frozenset[str]  # the traits that a sentence of its own already speaks of


class Catalogue:
    def __init__(self, document: Mapping[str, Any]) -> None:
        self._variants = {kind: _variants(entry) for kind, entry in document["kinds"].items()}
        self._info = {kind: _info(entry) for kind, entry in document["kinds"].items()}
        self._floors = {trait: Tier.named(tier) for trait, tier in document["floors"].items()}
        self._phrases: Mapping[str, str] = document["phrases"]
        self.kinds = frozenset(self._variants)
        self.traits = frozenset(document["traits"])
        self.mild = frozenset(document["mild"])
        self.details = frozenset(document["details"])

    def kind(self, name: str) -> KindInfo:
        return self._info[name]

    def tier(self, effect: Effect) -> Tier:
        floors = (self._floors[trait] for trait in effect.traits if trait in self._floors)
        return max([self._variant(effect).tier, *floors])

    def sentence(self, effect: Effect, root: str = "", home: str = "") -> str:
        """The effect as an order, such as "force-push fix/a to origin". Reasons and the judge both use it."""
        variant = self._variant(effect)
        named = (one for one in effect.targets if one.type not in ("remote", "context"))
        shown = [_short(one, root, home) for one in named if one != _HERE or not self.kind(effect.kind).hides_localhost]
        if len(shown) > _NAMED_TARGETS:
            shown[_NAMED_TARGETS:] = [f"{len(shown) - _NAMED_TARGETS} more"]
        words = [variant.sentence.format(targets=", ".join(shown), action=effect.action)]
        words += [f"on {_short(target, root, home)}" for target in effect.targets if target.type == "remote"]
        contexts = [_short(target, root, home) for target in effect.targets if target.type == "context"]
        words += [f"in {context}" for context in contexts if context not in shown]
        said = variant.said | ({Trait.PRODUCTION} if {"in prod", "in production"} & set(words) else set())
        words += [phrase for trait, phrase in self._phrases.items() if trait in effect.traits - said]
        return " ".join(" ".join(words).replace("()", "").split()).replace(" )", ")").replace(" ,", ",")

    def _variant(self, effect: Effect) -> _Variant:
        return next(variant for variant in self._variants[effect.kind] if variant.traits <= effect.traits)


def _info(entry: Mapping[str, Any]) -> KindInfo:
    return KindInfo(
        facts=entry.get("facts"),
        carries_command=entry.get("carries-command", False),
        cumulative=entry.get("cumulative", False),
        follows_environment=entry.get("follows-environment", False),
        hides_localhost=entry.get("hides-localhost", False),
        left_to_user=entry.get("left-to-user", False),
        remembered=entry.get("remembered", False),
        sends=entry.get("sends"),
        starts_agent=entry.get("starts-agent", False),
        undo_saves=entry.get("undo-saves"),
    )


def _variants(entry: Mapping[str, Any]) -> list[_Variant]:
    variants = []
    for row in [*entry.get("when", ()), entry]:
        traits, tier = frozenset(row.get("traits", ())), Tier.named(row["tier"])
        said = traits if "sentence" in row else frozenset()
        variants.append(_Variant(traits, tier, row.get("sentence", entry["sentence"]), said))
    return variants


def _short(target: Target, root: str, home: str) -> str:
    name = target.name
    if target.type == "path":
        if root and (name + "/").startswith(root + "/"):
            name = posixpath.normpath("." + name[len(root) :])
        elif home and (name + "/").startswith(home + "/"):
            name = "~" + name[len(home) :]
    return name if len(name) <= _NAME_LENGTH else "…" + name[-_NAME_LENGTH:]
