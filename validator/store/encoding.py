"""Effects and entries as the JSON that the database holds."""

from collections.abc import Mapping
from typing import Any

from ..effects.effect import Effect, Target
from ..intent.entries import Entry


def effect_to_json(effect: Effect) -> dict[str, Any]:
    """Without the text that it writes, which may be large or secret."""
    return {
        "kind": effect.kind,
        "targets": [[target.type, target.name, target.resolved] for target in effect.targets],
        "traits": sorted(effect.traits),
        "rule": effect.rule,
        "action": effect.action,
        "cwd": effect.cwd,
    } | ({"command": effect.command} if effect.command else {})


def effect_from_json(data: Mapping[str, Any]) -> Effect:
    targets = tuple(Target(*target) for target in data["targets"])
    traits, command = frozenset(data["traits"]), data.get("command", "")
    return Effect(data["kind"], targets, traits, data["rule"], data["action"], data["cwd"], command=command)


def entry_to_json(entry: Entry) -> dict[str, Any]:
    effect = effect_to_json(entry.effect) if entry.effect else None
    return {"kind": entry.kind, "text": entry.text, "about": entry.about, "trusted": entry.trusted, "effect": effect}


def entry_from_json(data: Mapping[str, Any]) -> Entry:
    effect = effect_from_json(data["effect"]) if data["effect"] else None
    return Entry(data["kind"], data["text"], data["about"], data["trusted"], effect)
